import { getPositionAt, type Game } from '../../engine/game';
import { getKnowledge, isRevealingTurn } from '../../engine/knowledge';
import { maskUnseenCards } from '../../engine/unseen';
import type { Observation } from './coach';

const MAX_RECENT_MOVES = 200;

export function createObservation(game: Game): Observation {
  const knowledge = getKnowledge(game);
  let recentMoves: Observation['recentMoves'] | undefined;
  return {
    ...knowledge,
    // Computed lazily: in a long game it costs more than most evaluations, and few of them read it.
    get recentMoves() {
      return (recentMoves ??= getRecentMoves(game, knowledge.unseen));
    },
  };
}

function getRecentMoves(game: Game, unseen: Observation['unseen']): Observation['recentMoves'] {
  let start = game.cursor;
  while (start > 0 && game.cursor - start < MAX_RECENT_MOVES && !isRevealingTurn(game, start - 1)) start--;
  return game.turns
    .slice(start, game.cursor)
    .map(({ move }, index) => ({ position: maskUnseenCards(getPositionAt(game, start + index), unseen), move }));
}
