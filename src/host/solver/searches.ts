import type { LossAnalysis } from '../../core/hint/state';
import type { SearchResults, SearchPurpose, Search } from '../../core/searches';
import { playMoves, withCursor, type Game } from '../../engine/game';
import { getGameType } from '../../games';
import type { ReviewFindings } from '../../records/review/findings';
import { toRequestGame, type RemoteSolver } from '../../solver/requests';
import { CoachRunner } from './coach-runner';
import { WinnabilityCache } from './winnability-cache';

const BLAME_LIMIT_MS = 3000;

/** Runs the core's searches. Hints, verdicts and reviews use separate solvers, so none blocks another. */
export class SearchRunner {
  private readonly winnability: WinnabilityCache;
  private readonly coach: CoachRunner;
  private readonly abortControllers = new Map<Search, AbortController>();

  constructor(
    private readonly quickSolver: RemoteSolver,
    private readonly deepSolver: RemoteSolver,
    reviewSolver: RemoteSolver,
    /** Resolves once the end-of-game animation has had time to finish. */
    private readonly waitForEndAnimation: () => Promise<unknown>,
  ) {
    this.winnability = new WinnabilityCache(deepSolver);
    this.coach = new CoachRunner(reviewSolver);
  }

  /** Runs `search`. If cancelled, it resolves early with its partial result. */
  async runSearch(
    search: Search,
    onProgress: (findings: ReviewFindings) => void,
  ): Promise<SearchResults[SearchPurpose] | undefined> {
    const controller = new AbortController();
    this.abortControllers.set(search, controller);
    try {
      return await this.routeSearch(search, controller.signal, onProgress);
    } finally {
      this.abortControllers.delete(search);
    }
  }

  cancel(search: Search): void {
    this.abortControllers.get(search)?.abort();
  }

  /** Starts the hint worker and triggers JIT compilation, so that the first hint is as fast as later ones. */
  async warmUp({ rules }: Game): Promise<void> {
    if (getGameType(rules).hasSolver) await this.quickSolver.sendRequest({ type: 'hint', rules, deal: 1, moves: [] });
  }

  clearCaches(): void {
    this.winnability.clear();
    this.coach.clearCache();
  }

  private async routeSearch(
    { purpose, game, strength = 'club', goal, movesLeft = 0 }: Search,
    signal: AbortSignal,
    onProgress: (findings: ReviewFindings) => void,
  ): Promise<SearchResults[SearchPurpose] | undefined> {
    switch (purpose) {
      case 'hint':
        return this.quickSolver.sendRequest({ type: 'hint', ...toRequestGame(game) }, signal);
      case 'rival': {
        const moves = await this.quickSolver.sendRequest(
          { type: 'rival', rules: game.rules, deal: Number(game.deal), strength },
          signal,
        );
        const played = moves && playMoves(game, moves);
        return played?.ok ? played.value : undefined;
      }
      case 'reach':
        return goal && this.quickSolver.sendRequest({ type: 'reach', ...toRequestGame(game), goal, movesLeft }, signal);
      case 'attempt':
      case 'betterMove':
        return (
          await this.quickSolver.sendRequest(
            { type: 'assess', ...toRequestGame(game), from: game.cursor - 1, limitMs: 0 },
            signal,
          )
        )?.assessments[0];
      case 'review':
        return this.coach.reviewGame(game, signal, onProgress);
      case 'accuracy':
        await this.waitForEndAnimation();
        return signal.aborted ? undefined : this.coach.reviewGame(game, signal, () => undefined);
      case 'coach':
      case 'coachDeal':
        return this.coach.playHints(game, signal);
      case 'loss':
      case 'rewind':
        return this.findLoss(game, signal);
      default:
        return this.winnability.solve(game, signal);
    }
  }

  private async findLoss(game: Game, signal: AbortSignal): Promise<LossAnalysis> {
    const loss = await this.winnability.locateLoss(game, signal);
    if (loss.kind !== 'found') return { loss };
    const solution = await this.winnability.solve(withCursor(game, loss.lastWinnable), signal);
    const request = {
      type: 'blame',
      ...toRequestGame(withCursor(game, loss.lastWinnable + 1)),
      limitMs: BLAME_LIMIT_MS,
    } as const;
    const blame = loss.proved ? await this.deepSolver.sendRequest(request, signal) : undefined;
    // Prefers the coach's move, which is more instructive, if it also keeps the game winnable.
    const coachMove = blame?.kind === 'mistake' ? blame.assessment.better?.move : undefined;
    const afterCoachMove = coachMove && playMoves(withCursor(game, loss.lastWinnable), [coachMove]);
    const keepsWin =
      afterCoachMove?.ok && (await this.winnability.solve(afterCoachMove.value, signal)).verdict === 'winnable';
    return {
      loss,
      blame,
      better: keepsWin ? coachMove : solution.verdict === 'winnable' ? solution.moves[0] : undefined,
    };
  }
}
