import { getStepCard, sumHeights, countBits, TO_FOUNDATION } from './bits';
import type { BitBoard } from './board';
import { generatePlays } from './plays';

const BEAM_WIDTH = 60;
export const REFILL_PENALTY_POINTS = 100;

/** The objective function for lines that do not win. */
export interface LineScorer {
  readonly initialScore: number;
  /**
   * Returns the score after `play` and normalization, which add `foundationGain` cards. `board` is from before `play`.
   */
  scorePlay(score: number, board: BitBoard, play: number, foundationGain: number): number;
  /** Estimates the score still obtainable from `board`. */
  estimateRemaining(board: BitBoard): number;
}

/** Maximizes foundation cards, then cards revealed or played from the stock, and then minimizes draws. */
export const FOUNDATION_SCORER: LineScorer = {
  initialScore: 0,
  scorePlay(score, board, play, foundationGain) {
    const card = getStepCard(play);
    const progress = board.isInStock(card) ? 1 - board.countDrawsTo(card) / 100 : board.revealsCard(card) ? 1 : -0.01;
    return score + 100 * foundationGain + progress;
  },
  estimateRemaining: (board) =>
    (board.layout.hasUnlimitedPasses
      ? 0
      : 25 * (board.countUndrawnCards() + board.refillsLeft * countBits(board.stockSlots))) -
    60 * board.countUnmovedCards(),
};

/** Returns 5 points for each card that `play` takes off a foundation, and 5 if a stock card cannot go via a column. */
export function computeForgonePoints(board: BitBoard, play: number): number {
  const card = getStepCard(play);
  const skipsColumn =
    play & TO_FOUNDATION && board.isInStock(card) && !(board.getPlaceableKinds(board.getExposedKinds()) & (1 << card));
  return 5 * (board.countTakenBackCards(play) + (skipsColumn ? 1 : 0));
}

/** Maximizes points in draw 1. */
export const createPointsScorer = (initialScore: number): LineScorer => ({
  initialScore,
  scorePlay(score, board, play, foundationGain) {
    const card = getStepCard(play);
    const scoreAfterRefill = board.needsRefill(card) ? Math.max(0, score - REFILL_PENALTY_POINTS) : score;
    const gain = board.isInStock(card) || board.revealsCard(card) ? 5 : -0.01;
    return scoreAfterRefill + 10 * foundationGain + gain - computeForgonePoints(board, play);
  },
  estimateRemaining: (board) => 4 * board.countUndrawnCards() - 4 * board.countUnmovedCards(),
});

interface BeamNode {
  readonly plays: readonly number[];
  readonly score: number;
  readonly estimate: number;
  readonly snapshot: Int32Array;
}

export interface PartialLine {
  readonly plays: readonly number[];
  /** The number of foundation cards after `plays` and normalization. */
  readonly foundationCount: number;
}

/** Beam-searches the normalized `board` for the highest-scoring line. With `avoidsReveals`, no play reveals a card. */
export function findBestPartialLine(board: BitBoard, scorer: LineScorer, avoidsReveals = false): PartialLine {
  const root: BeamNode = { plays: [], score: scorer.initialScore, estimate: 0, snapshot: board.createSnapshot() };
  let best = root;
  for (let beam = [root]; beam.length > 0;) {
    const children = new Map<string, BeamNode>();
    for (const { plays, score: parentScore, snapshot } of beam) {
      board.restore(snapshot, 0);
      const foundationCount = sumHeights(board.heights);
      for (const play of generatePlays(board, false)) {
        if (avoidsReveals && board.revealsCard(getStepCard(play))) continue;
        board.applyPlay(play);
        board.normalize();
        const key = [
          board.columnSizes,
          board.heights,
          board.stockSlots,
          board.countUndrawnCards(),
          board.refillsLeft,
        ].join();
        const [childSnapshot, gain, remainingEstimate] = [
          board.createSnapshot(),
          sumHeights(board.heights) - foundationCount,
          scorer.estimateRemaining(board),
        ];
        board.restore(snapshot, 0);
        const score = scorer.scorePlay(parentScore, board, play, gain);
        if (score <= (children.get(key)?.score ?? -Infinity)) continue;
        const child = { plays: [...plays, play], score, estimate: score + remainingEstimate, snapshot: childSnapshot };
        children.set(key, child);
        if (score > best.score) best = child;
      }
    }
    beam = [...children.values()].sort((a, b) => b.estimate - a.estimate).slice(0, BEAM_WIDTH);
  }
  board.restore(best.snapshot, 0);
  const foundationCount = sumHeights(board.heights);
  board.restore(root.snapshot, 0);
  return { plays: best.plays, foundationCount };
}
