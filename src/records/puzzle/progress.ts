import { runJob, visitInSlices, type SlicedJob } from '../fields/slices';
import type { PlayerRating } from './activity';
import type { Attempt, LogEvent } from './log-events';
import { isProvisional, INITIAL_GLICKO_RATING, updateGlickoRating, type GlickoRating } from './rating';
import { rescheduleMistake, scheduleMistake, type ScheduledMistake } from './mistake-schedule';

const MAX_RATING_HISTORY_LENGTH = 100;
/** More than one, so that a date from a wrong clock does not replace a correct one. */
const MAX_DATE_COUNT = 3;

/** The attempts at one catalogue puzzle. Checkpoints store it with these field names. */
export interface AttemptHistory {
  readonly count: number;
  /** The distinct dates of the latest attempts, and of the latest that solved it. */
  readonly triedOn: readonly string[];
  readonly solvedOn: readonly string[];
}

/** The rated attempts at one theme. Checkpoints store it with these field names. */
export interface ThemeTally {
  readonly tried: number;
  readonly solved: number;
}

/** The state derived from the attempt log. Later events can be applied incrementally. */
export interface PuzzleProgress {
  /** `strength.rating`, rounded to an integer. */
  readonly rating: number;
  /** The number of distinct catalogue puzzles solved. */
  readonly solved: number;
  readonly strength: GlickoRating;
  /** The rating after each of the latest rated attempts. */
  readonly ratings: readonly number[];
  readonly attemptsByPuzzle: ReadonlyMap<string, AttemptHistory>;
  readonly themes: ReadonlyMap<string, ThemeTally>;
  /** Keyed by mistake id. */
  readonly scheduledMistakes: ReadonlyMap<string, ScheduledMistake>;
  readonly masteredMistakeIds: ReadonlySet<string>;
}

export const INITIAL_PROGRESS: PuzzleProgress = {
  rating: INITIAL_GLICKO_RATING.rating,
  solved: 0,
  strength: INITIAL_GLICKO_RATING,
  ratings: [],
  attemptsByPuzzle: new Map(),
  themes: new Map(),
  scheduledMistakes: new Map(),
  masteredMistakeIds: new Set(),
};

export const getRatingChange = (before: PuzzleProgress, after = before): Required<PlayerRating> => ({
  before: before.rating,
  after: after.rating,
  isProvisional: isProvisional(after.strength),
});

const appendDate = (dates: readonly string[], date: string): string[] =>
  [...dates.filter((other) => other !== date), date].slice(-MAX_DATE_COUNT);

export const hasMistake = ({ scheduledMistakes, masteredMistakeIds }: PuzzleProgress, id: string): boolean =>
  scheduledMistakes.has(id) || masteredMistakeIds.has(id);

/** Orders events by timestamp and then id, so that all windows and machines derive the same rating. */
export const compareEvents = (a: Pick<LogEvent, 'at' | 'id'>, b: Pick<LogEvent, 'at' | 'id'>): number =>
  a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);

/** Applies `events`, which may be unsorted, to `before`. */
export const applyLogEvents = (before: PuzzleProgress, events: readonly LogEvent[]): PuzzleProgress =>
  runJob(applyLogEventsInSlices(before, events));

/** The sliced form of `applyLogEvents`. */
export function* applyLogEventsInSlices(
  before: PuzzleProgress,
  events: readonly LogEvent[],
): SlicedJob<PuzzleProgress> {
  if (events.length === 0) return before;
  let { strength, solved } = before;
  const ratings = [...before.ratings];
  const [attemptsByPuzzle, themes] = [new Map(before.attemptsByPuzzle), new Map(before.themes)];
  const [scheduledMistakes, masteredMistakeIds] = [
    new Map(before.scheduledMistakes),
    new Set(before.masteredMistakeIds),
  ];

  function applyMistakeAttempt(attempt: Attempt): void {
    const scheduled = scheduledMistakes.get(attempt.puzzle);
    if (!scheduled) return;
    const next = rescheduleMistake(scheduled, attempt);
    if (next) scheduledMistakes.set(attempt.puzzle, next);
    else if (scheduledMistakes.delete(attempt.puzzle)) masteredMistakeIds.add(attempt.puzzle);
  }

  function applyPuzzleAttempt({ puzzle, date, theme, solved: isSolved }: Attempt, rating: number): void {
    const { count = 0, triedOn = [], solvedOn = [] } = attemptsByPuzzle.get(puzzle) ?? {};
    attemptsByPuzzle.set(puzzle, {
      count: count + 1,
      triedOn: appendDate(triedOn, date),
      solvedOn: isSolved ? appendDate(solvedOn, date) : solvedOn,
    });
    if (isSolved && solvedOn.length === 0) solved++;
    if (count > 0) return;
    strength = updateGlickoRating(strength, rating, isSolved);
    ratings.push(Math.round(strength.rating));
    if (theme === undefined) return;
    const tally = themes.get(theme) ?? { tried: 0, solved: 0 };
    themes.set(theme, { tried: tally.tried + 1, solved: tally.solved + Number(isSolved) });
  }

  yield* visitInSlices(events.toSorted(compareEvents), (event) => {
    if (event.type === 'mistake') {
      if (!scheduledMistakes.has(event.id) && !masteredMistakeIds.has(event.id))
        scheduledMistakes.set(event.id, scheduleMistake(event));
    } else if (event.rating === undefined) applyMistakeAttempt(event);
    else applyPuzzleAttempt(event, event.rating);
  });
  const rating = Math.round(strength.rating);
  return {
    rating,
    solved,
    strength,
    ratings: ratings.slice(-MAX_RATING_HISTORY_LENGTH),
    attemptsByPuzzle,
    themes,
    scheduledMistakes,
    masteredMistakeIds,
  };
}
