import type { Deal } from '../engine/layout';
import { MAX_DEAL } from '../engine/shuffle';
import type { Rules } from '../engine/variant';
import { getRuleSet, getGameType } from '.';
import { getBankDeals, GRADES, type Grade } from './bank';

/** Which deals a new game picks from. */
export const DEAL_POOLS = ['winnable', ...GRADES, 'any'] as const;
export type DealPool = (typeof DEAL_POOLS)[number];

/** For each rule set and grade, the deal that was picked last. */
export type DealCursors = Readonly<Record<string, number>>;

function getProvedDeals(rules: Rules) {
  const bank = getGameType(rules).getWinnableBank?.(rules);
  return bank ? getBankDeals(bank) : [];
}

/** Returns the grade of `deal`, or `undefined` if it is not in the deal bank for `rules`. */
export const getDealGrade = (rules: Rules, deal: Deal): Grade | undefined =>
  getProvedDeals(rules).find((entry) => entry.deal === deal)?.grade;

export const getWinnableDeals = (rules: Rules, grade: Grade): number[] =>
  getProvedDeals(rules)
    .filter((entry) => entry.grade === grade)
    .map(({ deal }) => deal);

/**
 * Picks a deal from `pool`; `random` is in [0, 1). Each grade's deals are taken in order from a random start, so that
 * none repeats before all have been used. Without a deal bank, picks any deal.
 */
export function pickDeal(
  rules: Rules,
  pool: DealPool,
  cursors: DealCursors,
  random: number,
): { deal: number; bookmark?: DealCursors } {
  const scaledRandom = random * GRADES.length;
  const grade = pool === 'winnable' ? GRADES[Math.floor(scaledRandom)] : GRADES.find((candidate) => candidate === pool);
  const deals = grade ? getWinnableDeals(rules, grade) : [];
  const cursorKey = [...Object.values(getRuleSet(rules)), grade].join(' ');
  const lastDeal = cursors[cursorKey];
  const deal =
    lastDeal === undefined
      ? deals[Math.floor((scaledRandom % 1) * deals.length)]
      : (deals.find((candidate) => candidate > lastDeal) ?? deals[0]);
  return deal ? { deal, bookmark: { [cursorKey]: deal } } : { deal: 1 + Math.floor(random * MAX_DEAL) };
}
