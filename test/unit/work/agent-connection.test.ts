import { parse } from 'jsonc-parser';
import assert from 'node:assert/strict';
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { createAgentFiles } from '../../../src/host/platform/node-agent-files';
import { addHooks, hasHooks, removeHooks } from '../../../src/host/work/agent-config';
import { AGENT_IDS } from '../../../src/host/work/agent-hooks';
import { HeadlessComputer, type HeadlessWindow } from '../../support/headless';
import { TemporaryHome } from '../../support/temporary-home';

const CONFIG_PATHS = {
  claude: '.claude/settings.json',
  copilot: '.copilot/hooks/klondike.json',
  codex: '.codex/hooks.json',
  cursor: '.cursor/hooks.json',
};
const OWN_ENTRY = '{ "hooks": [{ "type": "command", "command": "echo x > ~/.klondike/calls/script-call" }] }';
const VALID_CONFIGS = [
  '',
  ' \n',
  '{}',
  '{\n}\n',
  '{ "version": 1, "hooks": {} }',
  '{"model":"x"}',
  '\uFEFF{\r\n\t"model": "x" // note\r\n}\r\n',
  '// header\n{\n    "a": [1,2], /* b, */\n    "c": "😀",\n    // footer\n}\n',
  '{ // only a comment\n}',
  '{\n  "hooks": { /* none */ },\n  "z": 1\n}',
  '{\n  "hooks": {\n    "Stop": [],\n    "stop": [ ],\n    "agentStop": [\n      // none\n    ]\n  }\n}',
  `{\n  "hooks": {\n    "Stop": [\n      ${OWN_ENTRY} // mine\n    ],\n    "stop": [${OWN_ENTRY},],\n  },\n}`,
];

describe('connecting a coding agent', () => {
  let home: TemporaryHome;
  let window: HeadlessWindow;
  const readText = (file: string) => readFileSync(file, 'utf8');
  const CLAUDE = { agent: 'claude' };

  beforeEach(async () => {
    home = new TemporaryHome();
    window = await new HeadlessComputer().open();
    window.agentFiles = home.files;
  });
  afterEach(() => home.remove());

  for (const agent of AGENT_IDS) {
    it(`creates the file of ${agent}, and deletes it on disconnecting`, async () => {
      const file = join(home.path, CONFIG_PATHS[agent]);
      assert.deepEqual(await window.run('connectAgent', { agent }), { ok: true, file });
      assert.equal(readText(file), `${JSON.stringify(JSON.parse(readText(file)), undefined, 2)}\n`);
      assert.deepEqual(await window.run('disconnectAgent', { agent }), { ok: true, file });
      assert.equal(existsSync(file), false);
    });

    it(`only inserts text for ${agent}, once, and restores each file exactly`, async () => {
      for (const original of VALID_CONFIGS) {
        const file = home.writeFile(CONFIG_PATHS[agent], original);
        await window.runOk('connectAgent', { agent });
        const connected = readText(file);
        assert.ok(hasHooks(connected, agent, false), connected);
        let offset = 0;
        for (const token of original.match(/\/\/.*|\/\*.*?\*\/|"[^"]*"/g) ?? [])
          assert.ok((offset = connected.indexOf(token, offset)) >= 0, `${token} is missing from ${connected}`);
        await window.runOk('connectAgent', { agent });
        assert.equal(readText(file), connected);
        await window.runOk('disconnectAgent', { agent });
        assert.equal(readText(file), original);
        await window.runOk('disconnectAgent', { agent });
        assert.equal(readText(file), original);
      }
      assert.deepEqual(readdirSync(join(home.path, '.klondike')), []);
    });

    it(`adds and removes the Windows hooks of ${agent}`, () => {
      const connected = addHooks(undefined, agent, true);
      assert.match(connected, /powershell.*New-Item/s);
      assert.equal(removeHooks(connected, agent), undefined);
    });
  }

  it('keeps the edits made while connected', async () => {
    const file = home.writeFile(CONFIG_PATHS.claude, '{}');
    await window.runOk('connectAgent', CLAUDE);
    const config = JSON.parse(readText(file));
    const handler = { type: 'command', command: 'true' };
    config.hooks.Stop[0].hooks.push(handler);
    writeFileSync(file, JSON.stringify({ ...config, model: 'x' }).replace('"Notification":', '$& // mine\n'));
    await window.runOk('disconnectAgent', CLAUDE);
    assert.match(readText(file), /\/\/ mine\n/);
    assert.deepEqual(parse(readText(file)), { hooks: { Notification: [], Stop: [{ hooks: [handler] }] }, model: 'x' });
  });

  it('replaces outdated hooks', async () => {
    const expected = addHooks('{\n  "model": "x"\n}', 'claude', false);
    const file = home.writeFile(CONFIG_PATHS.claude, expected.replace('umask 077; ', ''));
    await window.runOk('connectAgent', CLAUDE);
    assert.equal(readText(file), expected);
  });

  it('refuses a malformed file, and names the line', async () => {
    const configs = [
      '{\n"a": }',
      '{\n"hooks": []}',
      '{"hooks": {\n"Stop": {}}}',
      '{"hooks": {},\n"hooks": {}}',
      '{}\nx',
    ];
    for (const original of configs) {
      const file = home.writeFile(CONFIG_PATHS.claude, original);
      assert.match((await window.run('connectAgent', CLAUDE)).reason, /settings\.json .* line 2\./, original);
      assert.equal(readText(file), original);
    }
  });

  it('refuses a file that is not UTF-8', async () => {
    const bytes = Buffer.from('{"a": "é"}', 'latin1');
    const file = home.writeFile(CONFIG_PATHS.claude, bytes);
    assert.match((await window.run('connectAgent', CLAUDE)).reason, /settings\.json.*utf-8/);
    assert.deepEqual(readFileSync(file), bytes);
    window.errors.length = 0;
  });

  it('refuses a bad argument, and the web host', async () => {
    for (const argument of ['claude', {}, { agent: 'constructor' }])
      assert.match((await window.run('connectAgent', argument)).reason, /claude, copilot, codex or cursor/);
    window.agentFiles = undefined;
    assert.match((await window.run('connectAgent', CLAUDE)).reason, /browser/);
    assert.deepEqual(readdirSync(home.path), []);
  });

  it('keeps a symlink and the mode of its target', async () => {
    const target = home.writeFile('dotfiles/claude.json', '{"a": 1}');
    chmodSync(target, 0o664);
    const link = join(home.createDirectory('.claude'), 'settings.json');
    symlinkSync('../dotfiles/claude.json', link);
    await window.runOk('connectAgent', CLAUDE);
    assert.ok(lstatSync(link).isSymbolicLink() && hasHooks(readText(target), 'claude', false));
    assert.equal(statSync(target).mode & 0o777, 0o664);
    assert.deepEqual(readdirSync(join(home.path, 'dotfiles')), ['claude.json']);
  });

  it('follows the variable that moves the configuration directory', async () => {
    window.agentFiles = createAgentFiles(home.path, { CODEX_HOME: join(home.path, 'other') });
    assert.equal((await window.run('connectAgent', { agent: 'codex' })).file, join(home.path, 'other/hooks.json'));
  });

  it('without an argument, writes only the previewed text, and only if it is accepted', async () => {
    const file = home.writeFile(CONFIG_PATHS.claude, '{}');
    window.choose = (rows) => rows.find(({ label }) => label === 'Claude Code');
    window.confirmFileChange = async () => false;
    assert.equal((await window.run('connectAgent')).ok, false);
    assert.equal(readText(file), '{}');

    window.confirmFileChange = async () => (writeFileSync(file, '{"a": 1}'), true);
    assert.match((await window.run('connectAgent')).reason, /changed after the preview/);

    let preview: string[];
    window.confirmFileChange = async (...texts) => ((preview = texts), true);
    await window.runOk('connectAgent');
    assert.deepEqual(preview, [file, '{"a": 1}', readText(file)]);
  });
});
