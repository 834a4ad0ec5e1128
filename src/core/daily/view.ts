import { withCursor } from '../../engine/game';
import { createGame, resolveRules, getGameName, getGameType } from '../../games';
import { formatCaption } from '../../language/format';
import { t } from '../../language/message';
import type { DayCard, TodayView } from '../../protocol/daily';
import {
  buildAgenda,
  findStartedDaily,
  isAgendaItemPending,
  type AgendaInput,
  type AgendaItem,
} from '../../records/daily/agenda';
import { computeDailyStreaks } from '../../records/daily/results';
import { deserializeDeal, replayStoredMoves } from '../../records/fields/stored-moves';
import type { Catalogue } from '../../records/puzzle/puzzle';
import { formatPuzzleGoal } from '../puzzle/goal-text';
import { buildStaticPileViews } from '../table/piles';
import { formatDealGrade } from '../text/captions';

const MAX_MISTAKE_CARDS = 3;

export type TodayViewInput = AgendaInput & Pick<Catalogue, 'getPuzzle'>;

/** Builds the page for `date`: today, or a past day selected in the calendar. */
export function buildTodayView(input: TodayViewInput, date = input.today): TodayView {
  const { today, results, progress } = input;
  const agenda = buildAgenda(input, date);
  const filterByKind = (kind: AgendaItem['kind']) => agenda.filter((item) => item.kind === kind);
  const deals = filterByKind('deal').flatMap((item) => buildDealCard(input, date, item));
  const puzzles = filterByKind('puzzle').flatMap((item) => buildPuzzleCard(input, item));
  const mistakes = filterByKind('mistake')
    .slice(0, MAX_MISTAKE_CARDS)
    .flatMap((item) => buildMistakeCard(input, item));
  const cards = [...deals, ...puzzles, ...mistakes];
  const next = cards.find(({ state }) => state === 'begun') ?? cards.find(isAgendaItemPending);
  const dueCount = filterByKind('mistake').length;
  return {
    today,
    date,
    deals,
    puzzles,
    mistakes,
    due: dueCount,
    notYetDue: progress.scheduledMistakes.size - dueCount,
    next: next && { label: formatNextLabel(next), opens: next.opens },
    streak: computeDailyStreaks(results, today),
    results,
  };
}

function formatNextLabel({ opens, state, title: game }: DayCard): string {
  if (opens.type === 'puzzle') return opens.daily ? t`Solve the next puzzle` : t`Try a mistake again`;
  return state === 'begun' ? t`Go on with {game} ${{ game }}` : t`Play {game} ${{ game }}`;
}

function buildDealCard({ openRounds }: TodayViewInput, date: string, { id, state }: AgendaItem): DayCard[] {
  const rules = resolveRules({ game: id });
  const daily = getGameType(rules).getDailyDeal?.(date);
  if (!daily) return [];
  const game = findStartedDaily(openRounds, date, id)?.game ?? createGame(rules, daily.deal);
  return [
    {
      title: getGameName(game.rules),
      note: formatDealGrade(daily.grade),
      state,
      stateName: { waiting: '', begun: t`Begun`, missed: t`Tried`, done: t`Won` }[state],
      piles: buildStaticPileViews(game),
      opens: { type: 'dailyDeal', game: id, date },
    },
  ];
}

function buildPuzzleCard(input: TodayViewInput, { id, state }: AgendaItem): DayCard[] {
  const puzzle = input.getPuzzle(id);
  if (!puzzle) return [];
  return [
    {
      title: formatPuzzleGoal(puzzle),
      note: formatCaption(getGameName(puzzle.start.rules), t`rated {rating} ${{ rating: String(puzzle.rating) }}`),
      state,
      stateName: { waiting: '', begun: '', missed: t`Tried`, done: t`Solved` }[state],
      piles: buildStaticPileViews(puzzle.start),
      opens: { type: 'puzzle', id, daily: true },
    },
  ];
}

/** Omits the kind of mistake, which would reveal the answer. */
function buildMistakeCard({ progress }: TodayViewInput, { id, state }: AgendaItem): DayCard[] {
  const mistake = progress.scheduledMistakes.get(id)?.mistake;
  const game = mistake && replayStoredMoves(mistake.rules, deserializeDeal(mistake), mistake.moves);
  if (!game?.cursor) return [];
  return [
    {
      title: t`Find a better move`,
      note: formatCaption(getGameName(game.rules), t`move {index} ${{ index: game.cursor }}`),
      state,
      stateName: '',
      piles: buildStaticPileViews(withCursor(game, game.cursor - 1)),
      opens: { type: 'puzzle', id, mistake: 'due' },
    },
  ];
}
