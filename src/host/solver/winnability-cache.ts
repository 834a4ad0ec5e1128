import {
  getPlayedMoves,
  playMoves,
  getPositionAt,
  getCurrentPosition,
  withCursor,
  getStatus,
  type Game,
} from '../../engine/game';
import { serializeLayout } from '../../engine/layout';
import type { Position } from '../../engine/position';
import type { Solution } from '../../solver/solver';
import { findLoss, type Loss } from '../../solver/loss';
import { SerialTaskQueue } from '../serial-task-queue';
import { toRequestGame, type RemoteSolver } from '../../solver/requests';

const SEARCH_LIMIT_MS = 10_000;
const PROBE_LIMIT_MS = 5_000;
const MAX_CACHED_POSITIONS = 5_000;
const UNKNOWN: Solution = { verdict: 'unknown' };

/**
 * Solves positions and caches the verdicts. A winning line is cached at each of its positions: solving again after
 * every move could advise moving a card to the foundation and back indefinitely.
 */
export class WinnabilityCache {
  private readonly solutions = new Map<string, Solution>();
  private readonly searchQueue = new SerialTaskQueue();

  constructor(private readonly solver: RemoteSolver) {}

  /** Returns the solution if it is cached or the game has ended. */
  getCachedSolution(game: Game): Solution | undefined {
    const status = getStatus(game);
    if (status === 'playing') return this.solutions.get(getCacheKey(game, getCurrentPosition(game)));
    return status === 'won' ? { verdict: 'winnable', moves: [] } : { verdict: 'unwinnable' };
  }

  async solve(game: Game, signal: AbortSignal, limitMs = SEARCH_LIMIT_MS): Promise<Solution> {
    // Checks the cache again once dequeued, because the previous search may have solved this position.
    return (
      this.getCachedSolution(game) ??
      this.searchQueue.run(() => this.getCachedSolution(game) ?? this.search(game, signal, limitMs))
    );
  }

  /** Finds the move, up to `game.cursor`, that made the game unwinnable. */
  locateLoss(game: Game, signal: AbortSignal): Promise<Loss> {
    return findLoss(
      game.cursor,
      async (moveCount) => (await this.solve(withCursor(game, moveCount), signal, PROBE_LIMIT_MS)).verdict,
    );
  }

  clear(): void {
    this.solutions.clear();
  }

  private async search(game: Game, signal: AbortSignal, limitMs: number): Promise<Solution> {
    if (signal.aborted) return UNKNOWN;
    const solution = await this.solver.sendRequest({ type: 'solve', ...toRequestGame(game), limitMs }, signal);
    if (this.solutions.size > MAX_CACHED_POSITIONS) this.solutions.clear();
    if (solution?.verdict === 'unwinnable') this.solutions.set(getCacheKey(game, getCurrentPosition(game)), solution);
    if (solution?.verdict !== 'winnable') return solution ?? UNKNOWN;

    const line = playMoves(game, solution.moves);
    if (!line.ok) return UNKNOWN;
    const moves = getPlayedMoves(line.value);
    for (let cursor = game.cursor; cursor < moves.length; cursor++) {
      this.solutions.set(getCacheKey(game, getPositionAt(line.value, cursor)), {
        verdict: 'winnable',
        moves: moves.slice(cursor),
      });
    }
    return this.getCachedSolution(game) ?? UNKNOWN;
  }
}

const getCacheKey = ({ variant }: Game, position: Position): string =>
  JSON.stringify([variant.rules, variant.getStockRemaining?.(position), serializeLayout(variant, position.piles)]);
