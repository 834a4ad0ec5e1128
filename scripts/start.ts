// npm start: builds the extension and opens an editor with it loaded.
import { execFileSync, execSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { resolve } from 'node:path';
import { chooseEditor } from './editor/editor-choice';
import { findDesktopEditor, findOnPath } from './editor/programs';
import { installExtension, startServer } from './editor/server';

const NEXT_STEP_MESSAGE = 'Press F1 and run "Klondike: New Game".';

function openDesktopEditor(program: string): void {
  execSync('npm run -s build', { stdio: 'inherit' });
  console.log(`Opening VS Code. ${NEXT_STEP_MESSAGE}`);
  const args = ['--new-window', `--extensionDevelopmentPath=${resolve('.')}`];
  // Windows starts a .cmd file only through a shell.
  if (program.endsWith('.cmd'))
    execSync([program, ...args].map((argument) => `"${argument}"`).join(' '), { stdio: 'inherit' });
  else execFileSync(program, args, { stdio: 'inherit' });
}

async function serveEditor(reason: string): Promise<void> {
  console.log(`${reason}, so code-server will serve an editor.`);
  execSync('npm run -s package', { stdio: 'inherit' });
  const profileDirectory = resolve('.vscode-test', 'start');
  await installExtension(profileDirectory, resolve('klondike.vsix'));
  const password = randomBytes(9).toString('base64url');
  const { address } = await startServer(profileDirectory, [], { PASSWORD: password });
  console.log(
    `\nOpen ${address}/ and sign in with the password ${password}\n${NEXT_STEP_MESSAGE} Ctrl+C stops the server.`,
  );
}

async function main(): Promise<void> {
  const choice = chooseEditor(process, [
    findOnPath('code'),
    findOnPath('code-insiders'),
    findOnPath('codium'),
    findDesktopEditor(),
  ]);
  if (choice.kind === 'none') throw new Error(choice.advice);
  if (choice.kind === 'desktop') openDesktopEditor(choice.program);
  else await serveEditor(choice.reason);
}

main().catch((error) => {
  console.error(error.message);
  process.exit(1);
});
