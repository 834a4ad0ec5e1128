import { getStatus } from '../../engine/game';
import { DAILY_GAMES } from '../../games';
import { selectDailyPuzzles, listDueMistakes } from '../puzzle/selection';
import type { PuzzleProgress } from '../puzzle/progress';
import type { PuzzleListing } from '../puzzle/puzzle';
import { getDaily, getPuzzleActivity } from '../rounds/activity';
import { isUnfinished, type Round } from '../rounds/round';
import type { OpenRounds } from '../rounds/open-rounds';
import { isMistakeProblem } from '../puzzle/activity';
import { hasWonDaily, type DailyResults } from './results';

/** One item of a day's agenda. A deal's `id` is its game's id. */
export interface AgendaItem {
  readonly kind: 'deal' | 'puzzle' | 'mistake';
  readonly id: string;
  readonly state: 'waiting' | 'begun' | 'missed' | 'done';
}

export interface AgendaInput {
  readonly today: string;
  readonly results: DailyResults;
  readonly openRounds: OpenRounds;
  readonly listings: readonly PuzzleListing[];
  readonly progress: PuzzleProgress;
}

/** Returns the deals and puzzles of `date`, and the due mistakes if `date` is today. */
export function buildAgenda(input: AgendaInput, date = input.today): AgendaItem[] {
  const { today, listings, progress } = input;
  const mistakes = date === today ? listDueMistakes(progress, today) : [];
  return [
    ...DAILY_GAMES.map(({ id }): AgendaItem => ({ kind: 'deal', id, state: getDailyDealState(input, date, id) })),
    ...selectDailyPuzzles(listings, date).map(({ id }): AgendaItem => ({
      kind: 'puzzle',
      id,
      state: getDailyPuzzleState(input, date, id),
    })),
    ...mistakes.map(({ id }): AgendaItem => ({ kind: 'mistake', id, state: 'waiting' })),
  ];
}

/** Returns the window's unfinished round of the daily deal for `date` and `game`, if any. */
export const findStartedDaily = ({ rounds }: OpenRounds, date: string, game: string): Round | undefined =>
  rounds.find((round) => getDaily(round)?.date === date && round.game.rules.game === game && isUnfinished(round));

function getDailyDealState({ results, openRounds }: AgendaInput, date: string, game: string): AgendaItem['state'] {
  if (hasWonDaily(results, date, game)) return 'done';
  const started = findStartedDaily(openRounds, date, game);
  if (started) return getStatus(started.game) === 'stuck' ? 'missed' : 'begun';
  return results[date]?.games[game] === false ? 'missed' : 'waiting';
}

/** Only attempts from `date` to `today` count: an earlier one was not at the daily puzzle, and a later date is wrong. */
export function getDailyPuzzleState(
  { progress, today }: Pick<AgendaInput, 'progress' | 'today'>,
  date: string,
  id: string,
): AgendaItem['state'] {
  const { triedOn = [], solvedOn = [] } = progress.attemptsByPuzzle.get(id) ?? {};
  const isInRange = (attemptDate: string) => attemptDate >= date && attemptDate <= today;
  if (solvedOn.some(isInRange)) return 'done';
  return triedOn.some(isInRange) ? 'missed' : 'waiting';
}

export const isAgendaItemPending = ({ state }: Pick<AgendaItem, 'state'>): boolean =>
  state === 'waiting' || state === 'begun';

/** Returns the pending items in cyclic order, starting after the item of `round`. */
export function listNextAgendaItems(agenda: readonly AgendaItem[], round: Round | undefined): AgendaItem[] {
  const problem = getPuzzleActivity(round)?.problem;
  const kind = problem ? (isMistakeProblem(problem) ? 'mistake' : 'puzzle') : 'deal';
  const id = problem ? problem.id : getDaily(round) && round?.game.rules.game;
  const currentIndex = agenda.findIndex((item) => item.kind === kind && item.id === id);
  // A mistake is removed from the agenda once it is attempted.
  const start = Math.max(0, currentIndex >= 0 ? currentIndex : agenda.findIndex((item) => item.kind === kind));
  return [...agenda.slice(start), ...agenda.slice(0, start)].filter(
    (item) => isAgendaItemPending(item) && item !== agenda[currentIndex],
  );
}
