import type { PlayerIntent } from '../../core/intent';
import { getCurrentRound, type State } from '../../core/state';
import { getDisplayedRound } from '../../core/table/displayed-round';
import { ok, err } from '../../engine/result';
import { GAME_OPTION_VALUES } from '../../games/options';
import { t } from '../../language/message';
import {
  selectDailyPuzzles,
  listDueMistakes,
  listMistakesByKind,
  selectNextPuzzle,
} from '../../records/puzzle/selection';
import type { Mistake } from '../../records/puzzle/log-events';
import type { PuzzleProgress } from '../../records/puzzle/progress';
import { isProvisional } from '../../records/puzzle/rating';
import { THEMES_BY_MISTAKE_KIND } from '../../records/puzzle/weaknesses';
import { deserializeDeal, replayStoredMoves } from '../../records/fields/stored-moves';
import { THEMES, type Catalogue, type PuzzleListing, type Theme } from '../../records/puzzle/puzzle';
import { getPuzzleActivity } from '../../records/rounds/activity';
import { MISTAKE_KINDS } from '../../records/review/result';
import type { PuzzleSeries } from '../../records/puzzle/activity';
import { getDailyPuzzleState } from '../../records/daily/agenda';
import { MAX_MESSAGE_LENGTH } from '../../sharing/message';
import { findPuzzleIds } from '../../sharing/puzzle-text';
import type { Session } from '../session';
import { createOptionsSchema } from './arguments';
import { defineCommand, defineIntentCommands, type ArgumentSchema, type CommandTable } from './command';

export type PuzzleRequest = PuzzleSeries & { readonly id?: string };

const SERIES_OPTION_VALUES = {
  game: GAME_OPTION_VALUES.game ?? [],
  theme: THEMES,
  mistake: ['due', ...MISTAKE_KINDS],
  daily: [true, false],
};

/** Accepts a request object or the text of a shared puzzle. */
const parsePuzzleRequest: ArgumentSchema<PuzzleRequest> = (argument) => {
  if (typeof argument === 'string') return ok({ id: argument });
  const { id, ...rest } = Object(argument) as { id?: unknown };
  if ('deal' in rest)
    return err({ code: 'unknownOption', name: 'deal', names: ['id', ...Object.keys(SERIES_OPTION_VALUES)] });
  const series = createOptionsSchema(SERIES_OPTION_VALUES)(id === undefined ? argument : rest);
  if (id === undefined || !series.ok) return series;
  return typeof id === 'string' ? ok({ ...series.value, id }) : err({ code: 'needsPuzzleId' });
};

/**
 * Creates the intent for the puzzle or mistake `id`, or else the next in `series`. Falls back to catalogue puzzles when
 * no mistake remains.
 */
export async function createPuzzleIntent(
  session: Session,
  state: State,
  { id, ...series }: PuzzleRequest,
): Promise<PlayerIntent> {
  if (id !== undefined && id.length > MAX_MESSAGE_LENGTH)
    return { type: 'refused', reason: { code: 'pastedTooLong', limit: MAX_MESSAGE_LENGTH } };
  if (series.daily) await session.editor.ensureTimeZone();
  const [catalogue, progress] = await Promise.all([session.getCatalogue(), session.storage.puzzles.readProgress()]);
  const excludedId = getPuzzleActivity(getCurrentRound(state))?.problem.id;
  const mistakes =
    id === undefined
      ? selectMistakes(session, progress, series, excludedId)
      : [progress.scheduledMistakes.get(id)?.mistake];
  for (const mistake of mistakes) {
    const game = mistake && replayStoredMoves(mistake.rules, deserializeDeal(mistake), mistake.moves);
    if (!mistake || !game?.cursor) continue;
    session.presentedPuzzleIds.add(mistake.id);
    return { type: 'puzzle', problem: { id: mistake.id, game, moveIndex: game.cursor - 1 }, series };
  }
  const ids =
    id === undefined
      ? [selectNextListing(session, catalogue, progress, series, excludedId)?.id ?? '']
      : findPuzzleIds(id);
  const problem = ids.map((puzzleId) => catalogue.getPuzzle(puzzleId)).find(Boolean);
  if (!problem) {
    const reason =
      id === undefined ? ({ code: 'noPuzzleFits' } as const) : ({ code: 'noSuchPuzzle', id: ids[0] ?? id } as const);
    return { type: 'refused', reason };
  }
  session.presentedPuzzleIds.add(problem.id);
  return {
    type: 'puzzle',
    problem,
    series,
    rating: { before: progress.rating, isProvisional: isProvisional(progress.strength) },
  };
}

/** Skips ids in `session.presentedPuzzleIds`, so that a series filtered by a kind of `mistake` terminates. */
function selectMistakes(
  session: Session,
  progress: PuzzleProgress,
  { mistake }: PuzzleSeries,
  excludedId?: string,
): Mistake[] {
  if (mistake === 'due')
    return listDueMistakes(progress, session.editor.getToday()).filter(({ id }) => id !== excludedId);
  return mistake ? listMistakesByKind(progress, mistake).filter(({ id }) => !session.presentedPuzzleIds.has(id)) : [];
}

function selectNextListing(
  { editor, presentedPuzzleIds }: Session,
  { listings }: Catalogue,
  progress: PuzzleProgress,
  series: PuzzleSeries,
  excludedId?: string,
): PuzzleListing | undefined {
  if (series.daily) {
    const today = editor.getToday();
    const dailies = selectDailyPuzzles(listings, today);
    return dailies.find(({ id }) => getDailyPuzzleState({ progress, today }, today, id) === 'waiting') ?? dailies[0];
  }
  const themes: readonly Theme[] =
    series.mistake && series.mistake !== 'due' ? THEMES_BY_MISTAKE_KIND[series.mistake] : THEMES;
  const matchingListings = listings.filter(({ theme }) => themes.includes(theme));
  const selectListing = (candidates: readonly PuzzleListing[]) =>
    selectNextPuzzle(candidates, progress, { ...series, excludedId }, editor.random());
  return (
    selectListing(matchingListings.filter(({ id }) => !presentedPuzzleIds.has(id))) ?? selectListing(matchingListings)
  );
}

/** Returns the displayed puzzle's series, or `undefined` if it was opened from a review. */
export function getDisplayedSeries(state: State): PuzzleSeries | undefined {
  const puzzleActivity = getPuzzleActivity(getDisplayedRound(state));
  return puzzleActivity?.sourceReview ? undefined : puzzleActivity?.series;
}

export const puzzleCommands: CommandTable = {
  puzzle: defineCommand({
    getTitle: () => t`Puzzle`,
    argument: parsePuzzleRequest,
    run: ({ session, dispatch }, request = {}) => dispatch((state) => createPuzzleIntent(session, state, request)),
  }),
  ...defineIntentCommands({
    showAnswer: { getTitle: () => t`Show the Answer`, when: 'solving' },
  }),
};
