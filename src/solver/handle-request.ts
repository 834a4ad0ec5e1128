import { isWon, getPlayedMoves, playMoves, getCurrentPosition, startGame, type Game } from '../engine/game';
import { getKnowledge } from '../engine/knowledge';
import type { Move } from '../engine/notation';
import type { Rules } from '../engine/variant';
import { getAdvice, assessMove, computeWinChance, followHints, computeExpectedValue } from './coach/advise';
import { findLossCause } from './coach/loss-cause';
import type { Coach } from './coach/coach';
import { findLineToGoal } from './puzzle/goal-search';
import type { SolverResponses, SolverRequest } from './requests';
import type { TimeoutCheck, Solution, Solver } from './solver';

/**
 * Imports a solver by its directory name, `game`, so no second list of games exists. The bundler includes every match.
 */
export const loadSolver = async ({ game }: Rules): Promise<Solver> =>
  ((await import(`./${game}/index.ts`)) as { solver: Solver }).solver;

export async function handleSolverRequest(
  request: SolverRequest,
  now: () => number,
): Promise<SolverResponses[keyof SolverResponses]> {
  const solver = await loadSolver(request.rules);
  if (request.type === 'rival') return solver.generateRivalMoves?.(request.rules, request.deal, request.strength) ?? [];
  const game = playMoves(startGame(solver.createVariant(request.rules), request.deal), request.moves);
  if (!game.ok) throw new Error(game.reason.code);
  const requestedGame = { ...game.value, isDuel: request.isDuel };
  const coach = (request.isDuel && solver.duelCoach) || solver.coach;
  if (request.type === 'hint') {
    const choices = getAdvice(coach, requestedGame);
    return {
      choices,
      stuck: choices.length === 0 && solver.isStuck?.(request.rules, getKnowledge(requestedGame).position),
    };
  }
  if (request.type === 'reach')
    return (
      findLineToGoal(solver, requestedGame, getCurrentPosition(requestedGame), request.goal, request.movesLeft) !==
      undefined
    );
  const deadline = now() + request.limitMs;
  const isTimedOut = () => now() > deadline;
  switch (request.type) {
    case 'solve':
      return findVerifiedSolution(solver, requestedGame, isTimedOut);
    case 'blame':
      return findLossCause(solver, requestedGame, requestedGame.cursor - 1, isTimedOut);
    case 'assess':
      return assessMoves(coach, requestedGame, request.from, isTimedOut);
    case 'follow': {
      const { game: finalGame, hasEnded } = followHints(coach, requestedGame, isTimedOut);
      return { moves: getPlayedMoves(finalGame).slice(requestedGame.cursor), hasEnded };
    }
  }
}

function assessMoves(
  coach: Coach,
  game: Game,
  startIndex: number,
  isTimedOut: TimeoutCheck,
): SolverResponses['assess'] {
  const assessments = [];
  for (let index = startIndex; index < game.cursor; index++) {
    if (index > startIndex && isTimedOut()) return { assessments };
    assessments.push(assessMove(coach, game, index));
  }
  return { assessments, finalChance: computeWinChance(coach, game), finalValue: computeExpectedValue(coach, game) };
}

/**
 * A solver restates the rules for speed, so it can be wrong. Returns `unknown` if its line does not win on the engine.
 */
export function findVerifiedSolution(solver: Solver, game: Game, isTimedOut: TimeoutCheck): Solution {
  const isWinningLine = (moves: readonly Move[]) => {
    const result = playMoves(game, moves);
    return result.ok && isWon(result.value);
  };
  const solution = solver.solve(game.rules, getCurrentPosition(game), isTimedOut);
  if (solution.verdict !== 'winnable') return solution;
  if (!isWinningLine(solution.moves)) return { verdict: 'unknown' };
  const shortened = solver.shortenSolution?.(game.rules, getCurrentPosition(game), solution.moves);
  return shortened && isWinningLine(shortened) ? { verdict: 'winnable', moves: shortened } : solution;
}
