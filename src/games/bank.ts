import { toEpochDay } from '../engine/calendar';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** Deals proved winnable, from `first` on. `grades` encodes each as an optional skip count and its grade's initial. */
export interface DealBank {
  readonly first: number;
  readonly grades: string;
}

export interface GradedDeal {
  readonly deal: number;
  readonly grade: Grade;
}

const decodedBanks = new WeakMap<DealBank, readonly GradedDeal[]>();

export const parseGradeInitial = (initial: string | undefined): Grade =>
  GRADES.find((grade) => grade[0] === initial) ?? 'medium';

/** Decodes `bank`, in ascending deal order. */
export function getBankDeals(bank: DealBank): readonly GradedDeal[] {
  let deal = bank.first - 1;
  const deals =
    decodedBanks.get(bank) ??
    Array.from(bank.grades.matchAll(/(\d*)(\D)/g), ([, skipped, initial]) => ({
      deal: (deal += Number(skipped) + 1),
      grade: parseGradeInitial(initial),
    }));
  decodedBanks.set(bank, deals);
  return deals;
}

export const FIRST_DAILY_DATE = '2026-01-01';

/** Returns the index of `date` in a table of `dayCount` daily deals, which wraps in both directions. */
export const getDailyIndex = (date: string, dayCount: number): number =>
  (((toEpochDay(date) - toEpochDay(FIRST_DAILY_DATE)) % dayCount) + dayCount) % dayCount;

/** `bank` must never change, since every release must map a date to the same deal. */
export function getDailyDeal(bank: DealBank, date: string): GradedDeal {
  const deals = getBankDeals(bank);
  return deals[getDailyIndex(date, deals.length)] as GradedDeal;
}
