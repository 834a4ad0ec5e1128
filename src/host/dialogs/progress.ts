import * as vscode from 'vscode';
import { formatPercent } from '../../language/format';
import { yieldToEventLoop } from '../event-loop';
import { CancellationError, type ProgressCallback } from '../progress-callback';

const NOTIFICATION_DELAY_MS = 600;

type ProgressBar = vscode.Progress<{ message: string; increment: number }>;

/** Shows a cancellable notification if `completion` is still pending after `NOTIFICATION_DELAY_MS`. */
export function showProgress(
  title: string,
  completion: Promise<unknown>,
  onCancel: () => void,
  onShown?: (bar: ProgressBar) => void,
): void {
  const settled = completion.catch(() => undefined);
  const timer = setTimeout(() => {
    const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
    void vscode.window.withProgress(options, (bar, token) => {
      onShown?.(bar);
      token.onCancellationRequested(onCancel);
      return settled;
    });
  }, NOTIFICATION_DELAY_MS);
  void settled.then(() => clearTimeout(timer));
}

/** Runs `job`, and shows its percentage in a cancellable notification. */
export function runWithProgress<T>(title: string, job: (onProgress: ProgressCallback) => Promise<T>): Promise<T> {
  let bar: ProgressBar | undefined;
  let shownPercent = 0;
  let isCancelled = false;
  const completion = job(async (fraction) => {
    const increment = Math.floor(fraction * 100) - shownPercent;
    if (bar && increment > 0) {
      shownPercent += increment;
      bar.report({ increment, message: formatPercent(shownPercent, 100) });
    }
    await yieldToEventLoop();
    if (isCancelled) throw new CancellationError();
  });
  showProgress(
    title,
    completion,
    () => (isCancelled = true),
    (shownBar) => (bar = shownBar),
  );
  return completion;
}
