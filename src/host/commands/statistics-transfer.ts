import { CANCELLED, DONE, type CommandResult } from '../../core/transaction';
import type { LogEntry } from '../../records/puzzle/log-entries';
import { verifyRecords, verifyMistakes } from '../../records/export/verification';
import { joinSentences, t } from '../../language/message';
import {
  CancellationError,
  ignoreCancellation,
  runSlicedJob,
  scaleProgress,
  type ProgressCallback,
} from '../progress-callback';
import { parseFileArgument } from './arguments';
import { defineCommand, type CommandTable, type CommandContext } from './command';
import type { ChosenFile } from './dialogs';

/** The progress fractions at which an import finishes reading and replaying. */
const IMPORT_READ_PROGRESS = 0.15;
const IMPORT_REPLAY_PROGRESS = 0.85;
/** The progress fraction at which an export finishes reading the attempt log. */
const EXPORT_LOG_READ_PROGRESS = 0.1;

/** Imported lazily: its decoders build lookup tables on load, which would delay startup. */
const loadExportModule = () => import('../../records/export/export-file');

/** Commands that export and import the history and the attempt log. */
export const transferCommands: CommandTable = {
  exportStatistics: defineCommand({
    getTitle: () => t`Export Statistics…`,
    argument: parseFileArgument,
    async run(context, argument) {
      const chosenFile = argument ?? (await context.dialogs.pickFile('save', t`Export Statistics`));
      if (!chosenFile) return CANCELLED;
      return runCancellable(context, t`Klondike: exporting statistics`, (onProgress) =>
        exportStatistics(chosenFile, context, onProgress),
      );
    },
  }),
  importStatistics: defineCommand({
    getTitle: () => t`Import Statistics…`,
    argument: parseFileArgument,
    async run(context, argument) {
      const chosenFile = argument ?? (await context.dialogs.pickFile('open', t`Import Statistics`));
      if (!chosenFile) return CANCELLED;
      return runCancellable(context, t`Klondike: importing statistics`, (onProgress) =>
        importStatistics(chosenFile, context, onProgress),
      );
    },
  }),
};

const runCancellable = (
  { dialogs }: CommandContext,
  title: string,
  job: (onProgress: ProgressCallback) => Promise<CommandResult>,
) =>
  dialogs.runWithProgress(title, job).catch((error: unknown) => {
    if (error instanceof CancellationError) return CANCELLED;
    throw error;
  });

async function exportStatistics(
  chosenFile: ChosenFile,
  { session, dialogs, dispatch }: CommandContext,
  onProgress: ProgressCallback,
): Promise<CommandResult> {
  await session.flush();
  const { games: records, foreign, lostCount: lostGameCount } = await session.storage.statistics.prepareExport();
  const { entries: puzzles, lostCount } = await session.storage.puzzles.readContents(
    scaleProgress(onProgress, 0, EXPORT_LOG_READ_PROGRESS),
  );
  const { serializeExport } = await loadExportModule();
  const serialized = await runSlicedJob(
    serializeExport(records, foreign, puzzles),
    scaleProgress(onProgress, EXPORT_LOG_READ_PROGRESS, 1),
  );
  if (!serialized.ok) return dispatch({ type: 'refused', reason: serialized.reason });
  const { bytes, omittedCount } = serialized.value;
  await chosenFile.write(bytes);
  const [exportedCount, missingCount] = [records.length - omittedCount, lostGameCount + omittedCount];
  dialogs.showInformation(
    joinSentences(
      t`Exported {count, plural, one {# game} other {# games}}. ${{ count: exportedCount }}`,
      puzzles.length > 0 && t`The file also has your progress in puzzles.`,
      foreign.length > 0 &&
        t`Also in the file, for a newer version of Klondike: {count, plural, one {# game} other {# games}}. ${{ count: foreign.length }}`,
      missingCount > 0 &&
        t`History records or files that could not be read, and are left out: {missing}. ${{ missing: missingCount }}`,
      lostCount > 0 && t`Puzzle attempts that could not be read, and are left out: {count}. ${{ count: lostCount }}`,
    ),
  );
  return { ...DONE, games: exportedCount, unreadable: missingCount + lostCount + foreign.length };
}

async function importStatistics(
  chosenFile: ChosenFile,
  { session, dialogs, dispatch }: CommandContext,
  onProgress: ProgressCallback,
): Promise<CommandResult> {
  const { MAX_EXPORT_BYTES, parseExport, TOO_LARGE_TO_IMPORT } = await loadExportModule();
  const isTooLarge = (await chosenFile.getSize()) > MAX_EXPORT_BYTES;
  const parsed = isTooLarge
    ? TOO_LARGE_TO_IMPORT
    : await runSlicedJob(parseExport(await chosenFile.read()), scaleProgress(onProgress, 0, IMPORT_READ_PROGRESS));
  if (!parsed.ok) return dispatch({ type: 'refused', reason: parsed.reason });
  const { records, foreign, puzzles, damaged, incomplete } = parsed.value;
  const { history, statistics } = session.storage;
  const { recordIndex } = await history.readContents();
  const { verified, rejectedCount } = await runSlicedJob(
    verifyRecords(records, recordIndex),
    scaleProgress(onProgress, IMPORT_READ_PROGRESS, IMPORT_REPLAY_PROGRESS),
  );
  const playable = await runSlicedJob(
    verifyMistakes(puzzles),
    scaleProgress(onProgress, IMPORT_REPLAY_PROGRESS, IMPORT_REPLAY_PROGRESS),
  );
  const unplayableCount = puzzles.length - playable.length;
  const addedCount = await statistics.importRecords(
    verified,
    foreign,
    scaleProgress(onProgress, IMPORT_REPLAY_PROGRESS, 1),
  );
  // A cancelled import adds nothing, so one that has added games must finish.
  const onMergeProgress = scaleProgress(
    addedCount + foreign.length > 0 ? ignoreCancellation(onProgress) : onProgress,
    IMPORT_REPLAY_PROGRESS,
    1,
  );
  const addedEntries = await session.storage.puzzles.merge(playable, onMergeProgress);
  if (addedEntries.length > 0) await statistics.tryPublishSummary();
  const duplicateCount = records.length - rejectedCount - addedCount;
  dialogs.showInformation(
    joinSentences(
      t`Imported {count, plural, one {# game} other {# games}}. ${{ count: addedCount }}`,
      duplicateCount > 0 &&
        t`Already here: {count, plural, one {# game} other {# games}}. ${{ count: duplicateCount }}`,
      addedEntries.length > 0 &&
        t`Added {attempts, plural, one {# attempt} other {# attempts}} at puzzles, and {mistakes, plural, one {# mistake} other {# mistakes}} to try again. ${{ attempts: countEntries(addedEntries, 'attempt'), mistakes: countEntries(addedEntries, 'mistake') }}`,
      damaged + unplayableCount > 0 &&
        t`Could not read {count, plural, one {# record} other {# records}}. ${{ count: damaged + unplayableCount }}`,
      rejectedCount > 0 &&
        t`Left out, because the moves do not give the result claimed: {count, plural, one {# game} other {# games}}. ${{ count: rejectedCount }}`,
      foreign.length > 0 &&
        t`Kept for a newer version of Klondike, and not counted: {count, plural, one {# game} other {# games}}. ${{ count: foreign.length }}`,
      incomplete && t`The file was cut short, so games may be missing.`,
    ),
  );
  return {
    ...DONE,
    added: addedCount,
    unreadable: damaged + unplayableCount + rejectedCount + foreign.length,
    ...(incomplete && { incomplete }),
  };
}

const countEntries = (entries: readonly LogEntry[], type: string): number =>
  entries.filter(({ event }) => event?.type === type).length;
