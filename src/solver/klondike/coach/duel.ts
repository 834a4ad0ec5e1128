import { sumBy } from '../../../engine/math';
import { formatMove } from '../../../engine/notation';
import { tryApplyMove, type PlayedMove } from '../../../engine/play';
import { areAllOnFoundations, getPile, getPileIds, type Position } from '../../../engine/position';
import { createKlondikeVariant, type KlondikeRules } from '../../../games/klondike/rules';
import type { Coach, Observation } from '../../coach/coach';
import { MemoCache } from '../../coach/memo-cache';
import { countPlayActions, findCheapestWin } from '../beam';
import { getStepCard } from '../bits';
import { BitBoard } from '../board';
import { PASS_LIMITS, computeDuelRank, replayDuelLine, truncateAtHighestRank } from '../duel-turn';
import { findBestPartialLine, REFILL_PENALTY_POINTS, computeForgonePoints, createPointsScorer } from '../partial-line';
import { expandStepsToMoves } from '../line';
import { findRouteToMaxHeights, expandPlaysToSteps } from '../route';
import { removeRoundTrips } from '../shorten';
import { searchForWin } from '../solve';
import { createCanonicalBoard } from './analysis';
import { evaluateKlondikePosition } from './evaluate-position';
import { computeKlondikeMoveCost } from './move-cost';

const MAX_PROBES = 40;
/** The probe budget for proving that a move costs a refill or the win. */
const MAX_LOSS_PROOF_PROBES = 600;
const BEAM_WIDTH = 40;
/** The beam search can miss the best line by about this many points. */
const ERROR_MARGIN_POINTS = 25;

/** The best line found for the rest of a duel turn. */
interface DuelLine {
  readonly moves: readonly PlayedMove[];
  readonly endPosition: Position;
}

const duelLineCache = new MemoCache<DuelLine>(300);

/** The coach for a duel turn, in which every card is known. It plays to finish, and then for points. */
export const duelCoach: Coach<KlondikeRules> = {
  evaluatePosition(rules, observation) {
    const winEvaluation = evaluateKlondikePosition(rules, observation);
    const { moves, endPosition } = getCurrentDuelLine(rules, observation);
    const [chance, isExact] = areAllOnFoundations(endPosition)
      ? [1, true]
      : [winEvaluation.chance, winEvaluation.isExact];
    const revealIndex = moves.findIndex(
      ({ position }) => countFaceDownCards(position) < countFaceDownCards(observation.position),
    );
    const line = moves.slice(0, revealIndex < 0 ? undefined : revealIndex + 1).map(({ move }) => move);
    const expectedValue = { objective: 'points', value: endPosition.points } as const;
    const choices = line.length > 0 ? [{ line, chance, expectedValue }] : [];
    return { chance, isExact, choices, expectedValue, hasTrap: winEvaluation.choices.length > 1 };
  },

  computeMoveCost(rules, observation, move) {
    const { position, recentMoves } = observation;
    const played = tryApplyMove(createKlondikeVariant(rules), position, move);
    if (!played.ok) throw new Error(played.reason.code);
    const next = played.value.position;
    const bestEnd = getCurrentDuelLine(rules, observation).endPosition;
    const actualEnd = getCurrentDuelLine(rules, {
      ...observation,
      position: next,
      recentMoves: [...recentMoves, { position, move: played.value.move }],
    }).endPosition;
    const winCost = areAllOnFoundations(actualEnd)
      ? { cost: 0, error: 0 }
      : computeKlondikeMoveCost(rules, observation, move);
    // A worse search result proves nothing, so a lost win or an extra refill is charged only once it is proved.
    const passes = PASS_LIMITS[bestEnd.refills - next.refills];
    const isProved = areAllOnFoundations(actualEnd)
      ? actualEnd.refills <= bestEnd.refills ||
        !passes ||
        searchWithPassLimit(rules, next, passes, MAX_LOSS_PROOF_PROBES).outcome === 'lost'
      : !areAllOnFoundations(bestEnd) || winCost.cost === 1;
    const cost = bestEnd.points - actualEnd.points;
    return { ...winCost, inStake: { cost: isProved && cost > ERROR_MARGIN_POINTS ? cost : 0, error: 0 } };
  },
};

const countFaceDownCards = (position: Position): number =>
  sumBy(getPileIds(position), (id) => (id === 's' ? 0 : getPile(position, id).faceDown));

/** Reuses a line while the player follows it, until it reveals a card, so hints cannot oscillate or loop. */
function getCurrentDuelLine(rules: KlondikeRules, { position, recentMoves }: Observation): DuelLine {
  const entriesSinceReveal = recentMoves.filter(
    (entry) => countFaceDownCards(entry.position) === countFaceDownCards(position),
  );
  let followedLine: DuelLine | undefined;
  for (const entry of entriesSinceReveal) {
    const { moves, endPosition } = followedLine ?? findBestDuelLine(rules, entry.position);
    followedLine =
      moves[0] && formatMove(moves[0].move) === formatMove(entry.move)
        ? { moves: moves.slice(1), endPosition }
        : undefined;
  }
  return followedLine ?? findBestDuelLine(rules, position);
}

function findBestDuelLine(rules: KlondikeRules, position: Position): DuelLine {
  return duelLineCache.getOrCompute(JSON.stringify(position), () => {
    const plays =
      findWinWithFewestRefills(rules, position) ??
      findBestPartialLine(createCanonicalBoard(rules, position), createPointsScorer(position.points)).plays;
    const board = new BitBoard(rules, position);
    const steps = [...expandPlaysToSteps(board, plays), ...findRouteToMaxHeights(board)];
    const line = expandStepsToMoves(rules, position, removeRoundTrips(new BitBoard(rules, position), steps));
    const moves = truncateAtHighestRank(replayDuelLine(createKlondikeVariant(rules), position, line, true));
    const endPosition = moves.at(-1)?.position ?? position;
    return computeDuelRank(endPosition) > computeDuelRank(position)
      ? { moves, endPosition }
      : { moves: [], endPosition: position };
  });
}

function findWinWithFewestRefills(rules: KlondikeRules, position: Position): readonly number[] | undefined {
  const unlimitedResult = searchWithPassLimit(rules, position, 'unlimited', MAX_PROBES);
  if (unlimitedResult.outcome === 'lost') return undefined;
  for (const passes of [...PASS_LIMITS, 'unlimited'] as const) {
    const { outcome, line } =
      passes === 'unlimited' ? unlimitedResult : searchWithPassLimit(rules, position, passes, MAX_PROBES);
    if (outcome !== 'won') continue;
    return findCheapestWin(
      new BitBoard({ ...rules, passes }, { ...position, refills: 0 }),
      line,
      BEAM_WIDTH,
      computeDuelPlayCost,
    );
  }
  return undefined;
}

/** Searches for a win, counting the current pass as the first of `passes`. */
function searchWithPassLimit(
  rules: KlondikeRules,
  position: Position,
  passes: KlondikeRules['passes'],
  maxProbes: number,
) {
  let probesLeft = maxProbes;
  return searchForWin({ ...rules, passes }, { ...position, refills: 0 }, () => --probesLeft <= 0);
}

const computeDuelPlayCost = (board: BitBoard, play: number): number =>
  countPlayActions(board, play) +
  (computeForgonePoints(board, play) + (board.needsRefill(getStepCard(play)) ? REFILL_PENALTY_POINTS : 0)) / 2;
