import { isWon, getCurrentPosition, getPlayedTurns, type Game } from '../../engine/game';
import { t } from '../../language/message';
import type { ReviewView } from '../../protocol/review';
import { computeEvaluationSeries, MAX_OBJECTIVE_VALUES } from '../../records/review/evaluation-series';
import type { ReviewFindings } from '../../records/review/findings';
import { getDuel } from '../../records/rounds/activity';
import type { Round } from '../../records/rounds/round';
import { getDuelSideNames } from '../duel/messages';

interface DuelOpponent {
  readonly name: string;
  readonly turn: Game;
}

/** Returns the opposing side, if `game` is one of the two turns of the duel in `round`. */
export function findDuelOpponent(game: Game, round: Round | undefined): DuelOpponent | undefined {
  const rival = getDuel(round)?.rival;
  if (!round || !rival || rival.pending || !game.isDuel) return undefined;
  const sideIndex = [round.game, rival.game].findIndex((turn) => getCurrentPosition(turn) === getCurrentPosition(game));
  return sideIndex < 0
    ? undefined
    : { name: getDuelSideNames(rival)[1 - sideIndex] ?? '', turn: sideIndex === 0 ? rival.game : round.game };
}

export const buildRivalSeries = ({ name, turn }: DuelOpponent): ReviewView['rival'] => ({
  name: t`{name}: {points}{isWon, select, true {, finished} other {}} ${{ name, points: getCurrentPosition(turn).points, isWon: isWon(turn) }}`,
  heights: [0, ...getPlayedTurns(turn).map(({ position }) => position.points / MAX_OBJECTIVE_VALUES.points)],
});

/** Returns a message if the move at `moveIndex` made the opponent's result unreachable. */
export function formatDuelLoss(
  game: Game,
  findings: ReviewFindings,
  moveIndex: number,
  { turn }: DuelOpponent,
): string | undefined {
  const [move, swing] = [findings.assessments[moveIndex], computeEvaluationSeries(game, findings)[moveIndex]];
  if (!move || !swing || move.grade === 'good') return undefined;
  const { points } = getCurrentPosition(turn);
  const matchesOpponent = (finishes: boolean, ownPoints: number) =>
    finishes === isWon(turn) ? ownPoints >= points : finishes;
  return matchesOpponent(move.chance === 1, swing.before) &&
    !matchesOpponent(move.chance - move.cost === 1, swing.after)
    ? t`This is where the duel was lost: the other side {isWon, select, true {finished with} other {scored}} {points, plural, one {# point} other {# points}}. ${{ isWon: isWon(turn), points }}`
    : undefined;
}
