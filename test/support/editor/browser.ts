import { join } from 'node:path';
import { chromium, type BrowserContext } from 'playwright-core';
import type { TestServer } from './server';
import { ensureBrowser } from '../../../scripts/editor/programs';

export const VIEWPORT = { width: 1280, height: 800 };

/** For long tests. Without a GPU, rendering cost grows with the viewport. */
export const SMALL_VIEWPORT = { width: 900, height: 560 };

/** Disables JIT optimization and reduces garbage collection, which do not pay off in short-lived pages. */
const SHORT_LIVED_V8_FLAGS =
  '--js-flags=--no-maglev --no-turbofan --no-flush-bytecode --min-semi-space-size=32 --initial-old-space-size=600';

/** Launches a persistent browser context under `profile`, because the browser stores `globalState`. */
export async function launchBrowser(
  profile: string,
  server: TestServer,
  { reducedMotion = false, language = '', isBrief = false } = {},
): Promise<BrowserContext> {
  const context = await chromium.launchPersistentContext(join(profile, 'browser'), {
    executablePath: await ensureBrowser(),
    viewport: VIEWPORT,
    reducedMotion: reducedMotion ? 'reduce' : 'no-preference',
    hasTouch: true,
    permissions: ['clipboard-read', 'clipboard-write'],
    args: ['--disable-gpu', '--disable-quic', ...(isBrief ? [SHORT_LIVED_V8_FLAGS] : [])],
  });
  context.setDefaultTimeout(30_000);
  await context.addCookies([server.sessionCookie]);
  // Simulates a language pack: this global determines the language reported to extensions.
  if (language) await context.addInitScript(`globalThis._VSCODE_NLS_LANGUAGE = '${language}'`);
  return context;
}
