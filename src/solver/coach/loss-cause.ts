import type { Card } from '../../engine/cards';
import { getCurrentPosition, withCursor, type Game } from '../../engine/game';
import { getKnowledge } from '../../engine/knowledge';
import { mapCards } from '../../engine/unseen';
import { tryApplyMove } from '../../engine/play';
import { getPile, getPileIds } from '../../engine/position';
import type { LossCause } from '../findings';
import type { TimeoutCheck, Solver } from '../solver';
import { assessMove } from './advise';

const SWAPS_PER_CARD = 5;
/** Bounds a trial's search deterministically: it stops after this many deadline checks. */
const MAX_DEADLINE_CHECKS = 12;

/** Classifies the turn at `index`, after which the game was unwinnable, as a mistake or bad luck. */
export function findLossCause(solver: Solver, game: Game, index: number, isTimedOut: TimeoutCheck): LossCause {
  const assessment = assessMove(solver.coach, game, index);
  const before = withCursor(game, index);
  const { unseen } = getKnowledge(before);
  if (assessment.grade !== 'good' || unseen.size <= 1) return { kind: 'mistake', assessment };

  const position = getCurrentPosition(before);
  // Sorts by depth, so that a tie selects the card that is closest to being revealed.
  const unseenCards = getPileIds(position)
    .flatMap((id) =>
      getPile(position, id).cards.map((card, level) => ({ card, depth: getPile(position, id).faceDown - level })),
    )
    .filter(({ card }) => unseen.has(card.id))
    .sort((a, b) => a.depth - b.depth)
    .map(({ card }) => card);
  const isWinnableAfterSwap = (first: Card, second: Card) => {
    const swapped = mapCards(position, (card) => (card === first ? second : card === second ? first : card));
    const played = tryApplyMove(game.variant, swapped, game.turns[index]!.move);
    let checkCount = 0;
    return (
      played.ok &&
      solver.solve(game.rules, played.value.position, () => ++checkCount > MAX_DEADLINE_CHECKS).verdict === 'winnable'
    );
  };

  // Each swap that makes the game winnable scores 1 for both cards. The card with the highest score is reported.
  const scores = new Map(unseenCards.map((card) => [card, 0]));
  for (let round = 1; round <= SWAPS_PER_CARD; round++) {
    const stride = Math.ceil((round * unseenCards.length) / (2 * SWAPS_PER_CARD + 1));
    for (const [cardIndex, card] of unseenCards.entries()) {
      const pair = [card, unseenCards[(cardIndex + stride) % unseenCards.length]!] as const;
      if (!isTimedOut() && isWinnableAfterSwap(...pair))
        for (const swappedCard of pair) scores.set(swappedCard, scores.get(swappedCard)! + 1);
    }
  }
  const [card, score] = [...scores].reduce((best, next) => (next[1] > best[1] ? next : best));
  return score > 0 ? { kind: 'luck', card: card.id } : { kind: 'luck' };
}
