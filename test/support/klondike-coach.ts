import { getKnowledge, type Knowledge } from '../../src/engine/knowledge';
import { isWon, playMoves, type Game } from '../../src/engine/game';
import type { KlondikeRules } from '../../src/games/klondike/rules';
import type { PositionEvaluation } from '../../src/solver/coach/coach';
import { klondikeCoach } from '../../src/solver/klondike/coach';
import { unwrap } from './games';
import { measureCpuTime } from './solver-runs';

const MAX_MOVES = 2000;

/** Leaves `recentMoves` empty: it is slow to compute, and the Klondike coach does not read it. */
export const toObservation = (knowledge: Knowledge) => ({ ...knowledge, recentMoves: [] });

/** Plays the coach's first choice until there is none. Calls `onEvaluation` with each result and its CPU ms. */
export function playCoachMoves(
  start: Game,
  onEvaluation: (evaluation: PositionEvaluation, knowledge: Knowledge, ms: number, game: Game) => void = () => {},
): { game: Game; won: boolean } {
  for (let game = start; game.cursor < start.cursor + MAX_MOVES;) {
    const knowledge = getKnowledge(game);
    const { result, ms } = measureCpuTime(() =>
      klondikeCoach.evaluatePosition(game.rules as KlondikeRules, toObservation(knowledge)),
    );
    const move = result.choices[0]?.line[0];
    if (!move) return { game, won: isWon(game) };
    onEvaluation(result, knowledge, ms, game);
    game = unwrap(playMoves(game, [move]));
  }
  throw new Error(`The hints for deal ${start.deal} do not terminate.`);
}
