import type { MoveInfo } from './solutions';

/** Scores `move` as a player without lookahead would. Higher is more attractive. */
export function computeHeuristicScore(move: MoveInfo): number {
  const { card, target, from, to } = move;
  const scoreIf = (condition: unknown, score: number) => (condition ? score : 0);
  return (
    1.5 * Math.max(-1, Math.min(1, move.gain)) +
    scoreIf(move.revealsCard, 1) +
    scoreIf(move.emptiesColumn, 0.3) +
    scoreIf(card && to !== 'column' && to !== 'cell', 0.7) +
    scoreIf(to === 'column' && target, from === 'waste' || from === 'cell' ? 0.7 : 0.3) +
    scoreIf(to === 'column' && target?.suit === card.suit, 0.3) -
    scoreIf(from === 'foundation', 1.5) -
    scoreIf(move.splitsRun && to !== 'foundation', 0.8)
  );
}
