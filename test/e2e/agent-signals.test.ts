import assert from 'node:assert/strict';
import { shareEditor } from '../support/editor/shared';
import { waitUntil } from '../support/wait-until';

/** Prints each line of its input with escape sequences expanded, and never ends by itself. */
const STAND_IN_COMMAND = `sh -c 'stty -echo; while read -r line; do printf "$line"; done'`;
const SILENT_OUTPUT = String.raw`\033]0;title\007\033]9;4;1;50\007\033]8;;file:///a\007link\033]8;;\007`;
const SIGNALS = [
  [String.raw`Allow?\007`, 'It rang the terminal’s bell.'],
  [String.raw`\033]9;<b>Approve</b>\007`, '<b>Approve</b>'],
  [String.raw`\033]777;notify;Agent;done\033\134`, 'Agent: done'],
];

describe('an agent in a terminal', () => {
  const shared = shareEditor();
  const isPaused = async () => (await shared.window.run('describe')).paused;
  const printInTerminal = (text: string) =>
    shared.window.host.evaluate((_, line) => (globalThis as any).agentTerminal.sendText(line), text);

  /** Resolves once the extension host has received `text`, and so the extension has scanned it. */
  const printAndWait = (text: string) =>
    shared.window.host.evaluate(async (_, line) => {
      const { agentTerminal, agentExecution } = globalThis as any;
      const stream = agentExecution.read();
      agentTerminal.sendText(`${line}END`);
      for await (const chunk of stream) if (chunk.includes('END')) break;
    }, text);

  const startCommand = (commandLine: string, options: object) =>
    shared.window.host.evaluate(
      (vscode, [command, terminalOptions]) =>
        new Promise<void>((resolve) => {
          const terminal = vscode.window.createTerminal(terminalOptions);
          const integrationListener = vscode.window.onDidChangeTerminalShellIntegration((event) => {
            if (event.terminal !== terminal) return;
            integrationListener.dispose();
            event.shellIntegration.executeCommand(command);
          });
          vscode.window.onDidStartTerminalShellExecution((event) => {
            if (event.terminal !== terminal) return;
            resolve(void Object.assign(globalThis, { agentTerminal: terminal, agentExecution: event.execution }));
          });
          if (!(terminalOptions as any).hideFromUser) terminal.show();
        }),
      [commandLine, options],
    );

  beforeEach(async () => {
    await shared.window.openTextEditor();
    await startCommand(STAND_IN_COMMAND, { name: 'agent' });
    await shared.window.execute('workbench.action.closePanel');
    await shared.window.deal({ deal: 1 }, 's');
    await shared.window.table.waitForFocus();
  });
  afterEach(async () => {
    await shared.window.host.evaluate((vscode) => vscode.window.terminals.forEach((terminal) => terminal.dispose()));
    await shared.window.run('moveToEditor');
    for (const part of ['closeAllEditors', 'closePanel', 'closeSidebar'])
      await shared.window.execute(`workbench.action.${part}`);
  });

  for (const move of ['moveToEditor', 'moveToSideBar']) {
    it(`pauses the game when it rings, and not for a title, a link or typing, after ${move}`, async () => {
      const { window } = shared;
      await window.run(move);
      for (const [output, text] of SIGNALS) {
        await window.table.waitForFocus();
        await printAndWait(SILENT_OUTPUT);
        assert.equal(await isPaused(), false);
        await printInTerminal(output);
        await window.table.assertText('.call p', text);
        await window.page.keyboard.press('j');
        await window.page.locator('.terminal :focus').waitFor({ state: 'attached' });
        await window.table.assertText('h2', 'Paused');
        await printAndWait(String.raw`\007`);
        await window.table.assertText('h2', 'Paused');
        await window.run('resume');
      }
    });
  }

  it('can be muted from the notice', async () => {
    const { table } = shared.window;
    await printInTerminal(String.raw`\007`);
    await (await table.waitForFrame()).getByRole('button', { name: 'Mute it' }).click();
    await waitUntil(async () => assert.equal(await isPaused(), false));
    await shared.window.run('goToWork');
    await printAndWait(String.raw`\033]9;again\007`);
    assert.equal(await isPaused(), false);
  });

  it('does not pause the game with its own commands, in a hidden terminal', async () => {
    await startCommand(String.raw`sh -c 'read line; printf "\007"; exit 1'`, { name: 'tool', hideFromUser: true });
    await shared.window.host.evaluate(
      (vscode) =>
        new Promise((resolve) => {
          vscode.window.onDidEndTerminalShellExecution(() => resolve(undefined));
          (globalThis as any).agentTerminal.sendText('');
        }),
    );
    assert.equal(await isPaused(), false);
  });
});
