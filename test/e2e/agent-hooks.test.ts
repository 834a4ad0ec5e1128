import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { shareEditor } from '../support/editor/shared';
import { StandInAgent } from '../support/stand-in-agent';
import { waitUntil } from '../support/wait-until';

const SETTINGS = '{\n  // My model.\n  "model": "small"\n}\n';
const TURN_COUNT = 2;

describe('an agent with hooks', () => {
  const shared = shareEditor();
  const getSettingsPath = () => join(shared.editor.homeDirectory, '.claude', 'settings.json');
  const createAgent = (workspace = 'first') =>
    new StandInAgent(shared.editor.homeDirectory, 'claude', shared.editor.createWorkspace(workspace));
  afterEach(async () => {
    await shared.window.run('moveToEditor');
    for (const part of ['closeAllEditors', 'closeSidebar']) await shared.window.execute(`workbench.action.${part}`);
  });

  it('is connected once the player has seen the change, and disconnected without a trace', async () => {
    const { window } = shared;
    mkdirSync(join(shared.editor.homeDirectory, '.claude'));
    writeFileSync(getSettingsPath(), SETTINGS);
    const pendingResult = window.run('connectAgent');
    await window.chooseRow('Claude Code');
    await window.page.locator('.monaco-diff-editor', { hasText: 'UserPromptSubmit' }).waitFor();
    assert.equal(readFileSync(getSettingsPath(), 'utf8'), SETTINGS);
    await window.chooseRow('Apply the change');
    assert.deepEqual(await pendingResult, { ok: true, file: getSettingsPath() });
    assert.equal(await createAgent().emit('finished'), 1);
    await window.run('disconnectAgent', { agent: 'claude' });
    assert.equal(readFileSync(getSettingsPath(), 'utf8'), SETTINGS);
  });

  for (const move of ['moveToEditor', 'moveToSideBar']) {
    it(`calls the player back when it asks and when it finishes, after ${move}`, async () => {
      const { window } = shared;
      const { table } = window;
      const agent = createAgent();
      assert.ok(existsSync((await window.run('connectAgent', { agent: 'claude' })).file));
      await window.openTextEditor();
      await window.deal({ deal: 1 }, 's');
      await window.run(move);
      for (let turn = 0; turn < TURN_COUNT; turn++) {
        await table.waitForFocus();
        await createAgent('other').emit('input');
        for (const event of ['working', 'toolFinished', 'idle'] as const) await agent.emit(event);
        await table.assertText('.awaited', /^agent working/);
        await agent.emit('input');
        await table.assertText('h2', 'Needs your answer');
        await window.page.keyboard.press('j');
        await table.waitUntilHidden();
        await agent.emit('toolFinished');
        await window.run('toggle');
        await table.waitForFocus();
        await waitUntil(async () => assert.equal((await window.run('describe')).paused, false));
        await agent.emit('finished');
        await table.assertText('h2', 'Claude Code finished');
        await window.page.keyboard.press('p');
        await waitUntil(async () => assert.equal((await window.run('describe')).paused, false));
      }
    });
  }
});
