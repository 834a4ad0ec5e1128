import axe from 'axe-core';
import assert from 'node:assert/strict';
import type { Frame } from 'playwright-core';

export async function assertAccessible(frame: Frame, description: string): Promise<void> {
  await frame.evaluate(axe.source);
  const { violations } = await frame.evaluate(() => (globalThis as any).axe.run(document, { iframes: false }));
  const summaries = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  assert.deepEqual(summaries, [], description);
}
