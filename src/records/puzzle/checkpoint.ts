import * as v from 'valibot';
import { CountSchema, parseJson } from '../fields/fields';
import type { SlicedJob } from '../fields/slices';
import { deduplicateEntries, getLogEvents, MistakeSchema, RatingSchema, type LogEntry } from './log-entries';
import { applyLogEventsInSlices, compareEvents, INITIAL_PROGRESS, type PuzzleProgress } from './progress';

/** A stored checkpoint needs no migration: one of another version is ignored, and the log is read again. */
const VERSION = 2;

/** Cached aggregate of the log segments in `files`. */
export interface AttemptLogCheckpoint {
  readonly files: readonly string[];
  /** The numbers of distinct entries and of invalid lines in `files`. */
  readonly entryCount: number;
  readonly damagedCount: number;
  readonly last: Pick<LogEntry, 'at' | 'id'>;
  readonly progress: PuzzleProgress;
}

export const EMPTY_CHECKPOINT: AttemptLogCheckpoint = {
  files: [],
  entryCount: 0,
  damagedCount: 0,
  last: { at: 0, id: '' },
  progress: INITIAL_PROGRESS,
};

/** The entries of each file, by file name. An invalid line is `undefined`. */
export type LogFiles = ReadonlyMap<string, readonly (LogEntry | undefined)[]>;

/** Returns the distinct entries of `files`, oldest first. */
export function* collectSortedEntries(files: LogFiles): SlicedJob<LogEntry[]> {
  const lines = ([] as (LogEntry | undefined)[]).concat(...files.values());
  const entries = yield* deduplicateEntries(lines.filter((entry) => entry !== undefined));
  return entries.sort(compareEvents);
}

/** Whether all entries of `files` follow `last`. The rating depends on the order of attempts. */
export const canExtendCheckpoint = ({ last }: AttemptLogCheckpoint, files: LogFiles): boolean =>
  files.values().every((lines) => lines.every((entry) => !entry || compareEvents(last, entry) < 0));

export function* extendCheckpoint(checkpoint: AttemptLogCheckpoint, files: LogFiles): SlicedJob<AttemptLogCheckpoint> {
  const entries = yield* collectSortedEntries(files);
  const { at, id } = entries.at(-1) ?? checkpoint.last;
  return {
    files: [...checkpoint.files, ...files.keys()],
    entryCount: checkpoint.entryCount + entries.length,
    damagedCount: files
      .values()
      .reduce((sum, lines) => sum + lines.filter((entry) => !entry).length, checkpoint.damagedCount),
    last: { at, id },
    progress: yield* applyLogEventsInSlices(checkpoint.progress, getLogEvents(entries)),
  };
}

const createMapSchema = <T>(valueSchema: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.array(v.tuple([v.string(), valueSchema])),
    v.transform((pairs) => new Map(pairs)),
  );
const createPositiveSchema = (max: number) => v.pipe(v.number(), v.gtValue(0), v.maxValue(max));

const CheckpointSchema = v.object({
  version: v.literal(VERSION),
  files: v.array(v.string()),
  entries: CountSchema,
  damaged: CountSchema,
  last: v.object({ at: CountSchema, id: v.string() }),
  progress: v.object({
    rating: RatingSchema,
    solved: CountSchema,
    strength: v.object({
      rating: RatingSchema,
      deviation: createPositiveSchema(1000),
      volatility: createPositiveSchema(1),
    }),
    ratings: v.array(RatingSchema),
    tries: createMapSchema(
      v.object({ count: CountSchema, triedOn: v.array(v.string()), solvedOn: v.array(v.string()) }),
    ),
    themes: createMapSchema(v.object({ tried: CountSchema, solved: CountSchema })),
    lessons: createMapSchema(
      v.object({
        mistake: MistakeSchema,
        scheduledOn: v.number(),
        due: v.number(),
        solves: CountSchema,
        wasSolved: v.boolean(),
        seenAt: CountSchema,
      }),
    ),
    learnt: v.pipe(
      v.array(v.string()),
      v.transform((ids) => new Set(ids)),
    ),
  }),
});

export function serializeCheckpoint({ files, entryCount, damagedCount, last, progress }: AttemptLogCheckpoint): string {
  const { rating, solved, strength, ratings } = progress;
  const [tries, themes] = [[...progress.attemptsByPuzzle], [...progress.themes]];
  const [lessons, learnt] = [[...progress.scheduledMistakes], [...progress.masteredMistakeIds]];
  const stored = { rating, solved, strength, ratings, tries, themes, lessons, learnt };
  return JSON.stringify({
    version: VERSION,
    files,
    entries: entryCount,
    damaged: damagedCount,
    last,
    progress: stored,
  });
}

export function parseCheckpoint(text: string): AttemptLogCheckpoint | undefined {
  const parsed = v.safeParse(CheckpointSchema, parseJson(text), { abortEarly: true });
  if (!parsed.success) return undefined;
  const { files, entries: entryCount, damaged: damagedCount, last, progress } = parsed.output;
  const {
    rating,
    solved,
    strength,
    ratings,
    tries: attemptsByPuzzle,
    themes,
    lessons: scheduledMistakes,
    learnt: masteredMistakeIds,
  } = progress;
  return {
    files,
    entryCount,
    damagedCount,
    last,
    progress: { rating, solved, strength, ratings, attemptsByPuzzle, themes, scheduledMistakes, masteredMistakeIds },
  };
}
