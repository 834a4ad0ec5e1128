import type { ReactiveElement } from 'lit';
import type { TableView } from '../../src/protocol/table';
import type { Board } from '../board/board';
import { playSound } from '../board/sounds';
import { prefersReducedMotion } from '../shared/theme';

/** Plays the sound and the cascade when the game on the table is won. */
export class CelebrationController {
  /** True while the last cards animate to the foundations. The result is hidden until they finish. */
  isWaitingForCards = false;
  private abortController?: AbortController;

  constructor(private readonly host: ReactiveElement & { readonly board: Board | null }) {
    // The cascade's canvas has a fixed size.
    window.addEventListener('resize', () => this.abortController?.abort());
  }

  /** Starts the celebration on the winning move, and aborts it when `view` no longer shows that won game. */
  onViewChange(previousView: TableView | undefined, view: TableView): void {
    if (!view.won || view.gameId !== previousView?.gameId) this.abortController?.abort();
    else if (!previousView.won) void this.play(view.appearance.sound);
  }

  /** Ends the animations, so that the result is shown immediately. */
  skip(): void {
    if (this.isWaitingForCards) this.host.board?.animator.finish();
    this.abortController?.abort();
  }

  private async play(withSound: boolean): Promise<void> {
    const { host } = this;
    const { signal } = (this.abortController = new AbortController());
    this.isWaitingForCards = true;
    await host.updateComplete;
    await host.board?.updateComplete;
    await host.board?.animator.waitUntilFinished();
    this.isWaitingForCards = false;
    host.requestUpdate();
    if (withSound && !signal.aborted) playSound('win');
    if (!prefersReducedMotion()) await host.board?.playWinAnimation(signal);
  }
}
