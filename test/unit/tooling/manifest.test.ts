import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { contributes } from '../../../package.json';
import { generateFiles } from '../../../scripts/manifest/files';
import { WALKTHROUGH } from '../../../scripts/manifest/walkthrough';
import { buildEditorView } from '../../../src/core/table/editor-view';
import { COMMANDS } from '../../../src/host/commands';
import { PAGE_COMMANDS } from '../../../src/protocol/commands';
import { createState } from '../../support/core';

const commandIds = contributes.commands.map(({ command }) => command);

describe('the manifest', () => {
  it('is, with its text and the docs’ tables, what `npm run manifest` writes', async () => {
    for (const [path, text] of Object.entries(await generateFiles()))
      assert.equal(readFileSync(path, 'utf8'), text, path);
  });

  it('has each command that takes an argument in the docs’ table of arguments', () => {
    const [, section] = readFileSync('docs/commands.md', 'utf8').split('## Arguments and results');
    const missing = Object.keys(COMMANDS).filter((name) => COMMANDS[name].argument && !section.includes(`\`${name}\``));
    assert.deepEqual(missing, []);
  });

  it('reads only context keys that the table sets', () => {
    const definedKeys = [...Object.keys(buildEditorView(createState()).context), 'inView'];
    const referencedKeys = contributes.menus.commandPalette.flatMap(
      ({ when }) => when.match(/(?<=klondike\.)\w+/g) ?? [],
    );
    assert.deepEqual(
      referencedKeys.filter((name) => !definedKeys.includes(name)),
      [],
    );
  });

  it('has every command that a page can ask for', () => {
    assert.deepEqual(
      PAGE_COMMANDS.filter((name) => !commandIds.includes(`klondike.${name}`)),
      [],
    );
  });

  it('binds each key once, and but for one chord only while the table has the focus', () => {
    const keybindings = contributes.keybindings.filter(({ command }) => !/toggle|runCommands/.test(command));
    // Three keys have two bindings. J: go to the work that paused the game, else pick a jack. Y: play on from a replay,
    // else play the hint. N: after a daily deal, start the next daily challenge, else start the next game.
    const commands = new Map<string, string>();
    for (const { key, when, command } of keybindings) {
      const name = /!klondike\.(called$|replaying$|onDailyDeal)/.test(when) ? `${key} in play` : key;
      assert.equal(commands.get(name) ?? command, command, name);
      commands.set(name, command);
      for (const clause of when.split(' || ')) assert.match(clause, /^klondike\.tableFocused && /);
    }
  });

  it('binds no key that deals over a game in play', () => {
    for (const { command, when } of contributes.keybindings.filter(({ command }) =>
      /new|next(?=Game)|daily|duel|restart/i.test(command),
    )) {
      assert.ok(
        when.split(' || ').every((clause) => clause.endsWith('klondike.ended')),
        command,
      );
    }
  });

  it('has a walkthrough whose pages and commands exist', () => {
    for (const { media, description } of WALKTHROUGH.steps) {
      assert.ok(existsSync(media.markdown));
      for (const [, command] of description.matchAll(/\(command:(?:toSide:)?(.*?)\)/g))
        assert.ok(commandIds.includes(command));
    }
  });
});

describe('the docs', () => {
  it('link only to files that exist', () => {
    for (const file of ['README.md', ...readdirSync('docs').map((name) => join('docs', name))]) {
      for (const [, target] of readFileSync(file, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)) {
        assert.ok(existsSync(join(dirname(file), target)), `${file} links to ${target}`);
      }
    }
  });
});
