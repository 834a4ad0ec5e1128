import assert from 'node:assert/strict';
import { findCommandForKey } from '../../../src/host/commands/default-keys';
import { toKeybinding, toEntrySymbol } from '../../../webview/shared/key-names';

const getKeybinding = (key: string, code: string, modifiers = {}) =>
  toKeybinding({ key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...modifiers });

describe('a key that comes before the keybindings are live', () => {
  it('is named as its keybinding is, in any layout', () => {
    assert.deepEqual(
      [
        getKeybinding('N', 'KeyN', { shiftKey: true }),
        getKeybinding('z', 'KeyZ', { metaKey: true }),
        getKeybinding('ArrowLeft', 'ArrowLeft'),
        getKeybinding(' ', 'Space'),
        getKeybinding('&', 'Digit1'),
        getKeybinding('w', 'KeyZ'),
        getKeybinding('в', 'KeyD'),
        getKeybinding(',', 'KeyM'),
      ],
      ['shift+n', 'ctrl+z', 'left', 'space', '1', 'w', 'd', ','],
    );
  });

  it('runs the command that its keybinding would', () => {
    const getCommandName = (key: string, context = {}) => findCommandForKey(key, context)?.name;
    assert.deepEqual(findCommandForKey('3', {}).args, '3');
    assert.equal(getCommandName('j', { picksByRank: true }), 'pick');
    assert.equal(getCommandName('j', { picksByRank: true, called: true }), 'goToWork');
    assert.equal(getCommandName('n'), undefined);
    assert.equal(getCommandName('n', { ended: true }), 'nextGame');
  });
});

describe('a key on the set-up table', () => {
  const getEntrySymbol = (key: string, code: string, modifiers = {}) =>
    toEntrySymbol({ key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...modifiers });

  it('types the same with Shift, on AZERTY and in Cyrillic', () => {
    const shift = { shiftKey: true };
    assert.deepEqual(
      [
        getEntrySymbol('H', 'KeyH', shift),
        getEntrySymbol('è', 'Digit7'),
        getEntrySymbol('7', 'Digit7', shift),
        getEntrySymbol('р', 'KeyH'),
      ],
      ['h', '7', '7', 'h'],
    );
    assert.deepEqual(
      [getEntrySymbol('=', 'Equal'), getEntrySymbol('+', 'Equal', shift), getEntrySymbol(',', 'Comma')],
      ['+', '+', '<'],
    );
  });

  it('leaves chords, Tab and the function keys to the editor', () => {
    const symbols = [
      getEntrySymbol('s', 'KeyS', { ctrlKey: true }),
      getEntrySymbol('Tab', 'Tab'),
      getEntrySymbol('F1', 'F1'),
    ];
    assert.deepEqual(symbols, [undefined, undefined, undefined]);
  });
});
