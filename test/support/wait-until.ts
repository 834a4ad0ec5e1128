/** Polls `check` until it stops throwing, and returns its result. After `timeoutMs`, rethrows its last error. */
export async function waitUntil<T>(check: () => T | Promise<T>, timeoutMs = 45_000): Promise<T> {
  const start = Date.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const elapsedMs = Date.now() - start;
      if (elapsedMs > timeoutMs) throw error;
      // Back off, because polling competes for CPU time with the awaited work.
      await new Promise((resolve) => setTimeout(resolve, Math.min(20 + elapsedMs / 8, 500)));
    }
  }
}
