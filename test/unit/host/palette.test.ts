import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { contributes } from '../../../package.json';
import { buildEditorView } from '../../../src/core/table/editor-view';
import { COMMANDS } from '../../../src/host/commands';
import { HeadlessComputer, type HeadlessWindow } from '../../support/headless';
import { PALETTE_STATES } from '../../support/palette-states';

/**
 * The first five need an argument or a keyboard cursor, the next two are for scripts, and the last opens the palette.
 */
const UNLISTED_COMMANDS = [
  'pick',
  'moveCursor',
  'activate',
  'nameCards',
  'callBack',
  'solve',
  'watchCoach',
  'showAllCommands',
];

const getWhenClause = (name: string) =>
  contributes.menus.commandPalette.find(({ command }) => command === `klondike.${name}`)?.when;

function isListed({ session }: HeadlessWindow, name: string): boolean {
  const { context } = buildEditorView(session.store.state);
  const evaluateTerm = (term: string) => {
    const [, negation, key, value] = /^(!?)(?:klondike\.)?(\w+)(?: == (\w+))?$/.exec(term);
    return (value ? context[key] === value : Boolean(context[key])) !== (negation === '!');
  };
  return (
    getWhenClause(name)
      ?.split(' || ')
      .some((clause) => clause.split(' && ').every(evaluateTerm)) ?? true
  );
}

describe('the palette', () => {
  it('hides for good only the commands that a player cannot use from it', () => {
    assert.deepEqual(
      new Set(Object.keys(COMMANDS).filter((name) => getWhenClause(name) === 'false')),
      new Set(UNLISTED_COMMANDS),
    );
  });

  it('always has the ways to play, the settings, the history and the export', () => {
    for (const name of ['resume', 'newGame', 'dailyDeal', 'openSettings', 'browseHistory', 'exportStatistics'])
      assert.equal(getWhenClause(name), undefined, name);
  });

  for (const [state, steps] of Object.entries(PALETTE_STATES)) {
    it(`lists every command that can act on ${state}`, async () => {
      const window = await new HeadlessComputer().open();
      for (const [name, argument] of steps) await window.run(name, argument);
      const getSnapshot = () => [
        window.session.store.state.openRounds,
        window.session.store.state.mode,
        window.clipboard,
      ];
      const hiddenCommands = Object.keys(COMMANDS).filter(
        (name) => !UNLISTED_COMMANDS.includes(name) && !isListed(window, name),
      );
      for (const name of hiddenCommands) {
        const before = getSnapshot();
        await window.run(name);
        assert.ok(isDeepStrictEqual(getSnapshot(), before), `${name} acted, but is not listed.`);
      }
    });
  }
});
