import * as vscode from 'vscode';
import type { Platform } from '../platform/platform';
import { SolverClient } from './client';

/** The hint worker starts after the deal animation, and its idle timeout outlasts a player's thinking time. */
const WARM_UP_DELAY_MS = 1400;
const HINT_IDLE_TIMEOUT_MS = 600_000;

/** The three solver workers. They are kept alive only while the table is visible. */
export class SolverWorkers implements vscode.Disposable {
  readonly solvers: Record<'quickSolver' | 'deepSolver' | 'reviewSolver', SolverClient>;
  private warmUpTimer?: ReturnType<typeof setTimeout>;

  constructor(platform: Platform, extensionUri: vscode.Uri) {
    const script = vscode.Uri.joinPath(extensionUri, 'dist', 'worker.js');
    const createSolver = (idleTimeoutMs?: number) =>
      new SolverClient((listener) => platform.startThread(script, listener), idleTimeoutMs);
    this.solvers = {
      quickSolver: createSolver(HINT_IDLE_TIMEOUT_MS),
      deepSolver: createSolver(),
      reviewSolver: createSolver(),
    };
  }

  /** Calls `warmUp` after `WARM_UP_DELAY_MS`, once each time the table becomes visible. */
  scheduleWarmUp(warmUp: () => void): void {
    this.warmUpTimer ??= setTimeout(warmUp, WARM_UP_DELAY_MS);
  }

  stopIdleWorkers(): void {
    clearTimeout(this.warmUpTimer);
    this.warmUpTimer = undefined;
    for (const solver of Object.values(this.solvers)) solver.stopIfIdle();
  }

  dispose(): void {
    clearTimeout(this.warmUpTimer);
    for (const solver of Object.values(this.solvers)) solver.dispose();
  }
}
