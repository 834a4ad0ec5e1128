import { toEpochDay } from '../../engine/calendar';
import type { Attempt, Mistake } from './log-events';

/** Days until a mistake is due again, indexed by its number of earlier `solves`. */
const RETRY_INTERVAL_DAYS = [3, 7, 14, 30];

/** A mistake that is not yet mastered. Checkpoints store it with these field names. */
export interface ScheduledMistake {
  readonly mistake: Mistake;
  /** Epoch days: of the event that set `due`, and the first on which the mistake is due. */
  readonly scheduledOn: number;
  readonly due: number;
  /** The number of due attempts that solved it, and whether the last one did. */
  readonly solves: number;
  readonly wasSolved: boolean;
  /** Logical timestamp of the latest attempt, or else of the mistake. */
  readonly seenAt: number;
}

export const scheduleMistake = (mistake: Mistake): ScheduledMistake => ({
  mistake,
  scheduledOn: toEpochDay(mistake.date),
  due: toEpochDay(mistake.date) + 1,
  solves: 0,
  wasSolved: false,
  seenAt: mistake.at,
});

/** If `day` is before `scheduledOn`, one of them is from a wrong clock. Then `due` is unreliable, and is ignored. */
export const isMistakeDue = ({ scheduledOn, due }: ScheduledMistake, day: number): boolean =>
  day >= due || day < scheduledOn;

/** Returns `undefined` after two consecutive solves. An attempt before the due day only updates `seenAt`. */
export function rescheduleMistake(
  scheduled: ScheduledMistake,
  { at, date, solved }: Attempt,
): ScheduledMistake | undefined {
  const day = toEpochDay(date);
  if (!isMistakeDue(scheduled, day)) return { ...scheduled, seenAt: at };
  if (!solved) return { ...scheduled, seenAt: at, scheduledOn: day, due: day + 1, wasSolved: false };
  if (scheduled.wasSolved) return undefined;
  const intervalDays = RETRY_INTERVAL_DAYS[scheduled.solves] ?? Math.max(...RETRY_INTERVAL_DAYS);
  return {
    ...scheduled,
    seenAt: at,
    scheduledOn: day,
    due: day + intervalDays,
    solves: scheduled.solves + 1,
    wasSolved: true,
  };
}
