import { isWon, getPlayedMoves, playMoves, type Game } from '../../engine/game';
import { formatMoves } from '../../engine/notation';
import type { ReviewFindings } from '../../records/review/findings';
import type { Assessment } from '../../solver/findings';
import { toRequestGame, type RemoteSolver } from '../../solver/requests';

/** Approximate time limit of one request, so that results show incrementally and cancelling loses little. */
const SLICE_MS = 250;
/** Following hints cannot loop. This limit guards against a coach that violates that invariant. */
const MAX_COACH_MOVES = 2000;

/** Runs the coach's long jobs as a series of time-limited requests. */
export class CoachRunner {
  /** Cached so that a cancelled or repeated review resumes from its last assessment. */
  private lastReview?: { readonly game: Game; readonly assessments: readonly Assessment[] };

  constructor(private readonly solver: RemoteSolver) {}

  async reviewGame(
    game: Game,
    signal: AbortSignal,
    onProgress: (findings: ReviewFindings) => void,
  ): Promise<ReviewFindings | undefined> {
    for (let assessments = this.getCachedAssessments(game); ;) {
      const slice = await this.solver.sendRequest(
        { type: 'assess', ...toRequestGame(game), from: assessments.length, limitMs: SLICE_MS },
        signal,
      );
      if (!slice) return undefined;
      assessments = [...assessments, ...slice.assessments];
      this.lastReview = { game, assessments };
      if (slice.finalChance !== undefined) return { ...slice, assessments };
      onProgress({ assessments });
    }
  }

  /** Returns the game that results from following the hints from `initialGame`. */
  async playHints(initialGame: Game, signal: AbortSignal): Promise<Game | undefined> {
    let game = initialGame;
    for (let hasEnded = isWon(game); !hasEnded && game.cursor - initialGame.cursor < MAX_COACH_MOVES;) {
      const slice = await this.solver.sendRequest(
        { type: 'follow', ...toRequestGame(game), limitMs: SLICE_MS },
        signal,
      );
      const played = slice && playMoves(game, slice.moves);
      if (!slice || !played?.ok) return undefined;
      [game, hasEnded] = [played.value, slice.hasEnded];
    }
    return game;
  }

  clearCache(): void {
    this.lastReview = undefined;
  }

  private getCachedAssessments(game: Game): readonly Assessment[] {
    const { lastReview } = this;
    const length = Math.min(game.cursor, lastReview?.assessments.length ?? 0);
    const getPrefixKey = (source: Game) =>
      JSON.stringify([source.rules, source.deal, source.isDuel, formatMoves(getPlayedMoves(source).slice(0, length))]);
    return lastReview && getPrefixKey(lastReview.game) === getPrefixKey(game)
      ? lastReview.assessments.slice(0, length)
      : [];
  }
}
