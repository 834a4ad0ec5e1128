// Accepts the desktop editor's test flags, and runs the same tests in code-server.
import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createNoBuiltInExtensionsFlag } from '../../scripts/editor/server';
import { launchBrowser, SMALL_VIEWPORT } from '../support/editor/browser';
import { startTestServer } from '../support/editor/server';
import { LEAN_SETTINGS, QUIET_SETTINGS, writeSettings } from '../support/editor/settings';

const REPORTER_LINE_PATTERN = /^\s*(✔|✖|\d+ passed)/;

const getFlagValue = (name: string) =>
  process.argv.find((argument) => argument.startsWith(`--${name}=`)).slice(name.length + 3);

/** Runs in the page. The newest editor ignores `extensionTestsPath` without this option. */
function enableTestDriver(): void {
  document.addEventListener('readystatechange', () => {
    const element = document.getElementById('vscode-workbench-web-configuration');
    if (!element) return;
    const settings = JSON.parse(element.dataset.settings);
    settings.developmentOptions = { ...settings.developmentOptions, enableSmokeTestDriver: true };
    element.dataset.settings = JSON.stringify(settings);
  });
}

async function main(): Promise<number> {
  const profile = getFlagValue('user-data-dir');
  mkdirSync(join(profile, 'folder'), { recursive: true });
  const isWeb = basename(getFlagValue('extensionDevelopmentPath')) === 'web';
  // The web host gets a virtual workspace, as it mostly has in use: `tmp:` is the editor's in-memory file system.
  const workspace = isWeb ? 'tmp:/' : join(profile, 'folder');
  writeSettings(profile, { ...QUIET_SETTINGS, ...LEAN_SETTINGS });
  const server = await startTestServer(profile, ['--disable-workspace-trust', createNoBuiltInExtensionsFlag(profile)]);
  // In the web host the browser runs the solver, which needs its optimising compiler.
  const context = await launchBrowser(profile, server, { reducedMotion: true, isBrief: !isWeb });
  const page = await context.newPage();
  await page.addInitScript(enableTestDriver);
  await page.setViewportSize(SMALL_VIEWPORT);
  const toRemoteEntry = (name: string) => [
    name,
    `vscode-remote://${new URL(server.address).host}${getFlagValue(name)}`,
  ];
  const payload = JSON.stringify([toRemoteEntry('extensionDevelopmentPath'), toRemoteEntry('extensionTestsPath')]);

  const exitCode = await new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error('The suite did not finish in ten minutes.')), 600_000).unref();
    Promise.all([
      page.exposeFunction('codeAutomationLog', (type: string, args: unknown[]) => {
        if (type === 'error' || REPORTER_LINE_PATTERN.test(String(args[0]))) console.log(...args);
      }),
      page.exposeFunction('codeAutomationExit', resolve),
    ])
      .then(() => page.goto(`${server.address}/?folder=${workspace}&payload=${encodeURIComponent(payload)}`))
      .catch(reject);
  });
  await context.close();
  await server.stop();
  return exitCode;
}

main().then(process.exit, (error) => {
  console.error(error);
  process.exit(1);
});
