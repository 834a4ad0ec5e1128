import type { SlicedJob } from '../records/fields/slices';

/**
 * Reports the completed `fraction` (0 to 1) of a job and yields to the event loop. Rejects with `CancellationError` to
 * abort the job.
 */
export type ProgressCallback = (fraction: number) => Promise<void>;

export class CancellationError extends Error {}

export const IGNORE_PROGRESS: ProgressCallback = () => Promise.resolve();

/** Maps a subtask's progress from [0, 1] to [`from`, `to`]. */
export const scaleProgress =
  (onProgress: ProgressCallback, from: number, to: number): ProgressCallback =>
  (fraction) =>
    onProgress(from + fraction * (to - from));

export async function runSlicedJob<T>(job: SlicedJob<T>, onProgress: ProgressCallback): Promise<T> {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
    await onProgress(slice.value);
  }
}

/** Suppresses `CancellationError`, for a job that has written part of its result and must finish. */
export const ignoreCancellation =
  (onProgress: ProgressCallback): ProgressCallback =>
  (fraction) =>
    onProgress(fraction).catch((error: unknown) => {
      if (!(error instanceof CancellationError)) throw error;
    });
