import assert from 'node:assert/strict';
import { BellScanner } from '../../../src/core/work/bell-scanner';

/** Returns the last notification's text, `''` for a bell, or `undefined`, for output that is split into `chunks`. */
function scanChunks(chunks: string[]): string | undefined {
  const scanner = new BellScanner();
  const texts = chunks.map((chunk) => scanner.scanChunk(chunk)).filter((text) => text !== undefined);
  return texts.findLast(Boolean) ?? texts[0];
}

describe('the scan of terminal output', () => {
  for (const [title, output, expected] of [
    ['a bell', 'Allow?\x07', ''],
    ['OSC 9', '\x1b]9;Approve; or not\x07', 'Approve; or not'],
    ['OSC 9 with a string terminator', '\x1b]9;3 files changed\x1b\\', '3 files changed'],
    ['OSC 777', '\x1b]777;notify;Codex;a;b\x07', 'Codex: a;b'],
    ['a notification and then a bell', '\x1b]9;done\x07\x07', 'done'],
    ['a bell after a title', '\x1b]0;title\x07\x07', ''],
    ['a bell after a link', '\x1b]8;;file:///a\x1b\\a\x1b]8;;\x1b\\\x07', ''],
    ['a bell after an unterminated title', '\x1b]0;title\x1b[0m\x07', ''],
    ['plain and coloured text', 'a ]9;b\x1b[31mc\x1b[0m\n', undefined],
    ['a title', '\x1b]0;9;title\x07', undefined],
    ['a link', '\x1b]8;;file:///a\x07a\x1b]8;;\x07', undefined],
    ['progress', '\x1b]9;4;1;50\x07\x1b]9;4\x07', undefined],
    ['a working directory', '\x1b]9;9;C:\\src\x07', undefined],
    ['shell integration', '\x1b]633;C\x07\x1b]777;precmd\x07', undefined],
    ['an aborted notification', '\x1b]9;text\x18', undefined],
  ] as const) {
    it(`gives ${JSON.stringify(expected)} for ${title}, wherever the chunks are split`, () => {
      assert.equal(scanChunks(output.split('')), expected);
      for (let index = 0; index <= output.length; index++)
        assert.equal(scanChunks([output.slice(0, index), output.slice(index)]), expected, `split at ${index}`);
    });
  }

  it('truncates a long sequence and still finds its end', () => {
    const chunks = Array.from({ length: 100 }, () => 'a'.repeat(10_000));
    assert.equal(scanChunks(['\x1b]1337;File=', ...chunks, '\x07']), undefined);
    assert.equal(scanChunks(['\x1b]9;', ...chunks, '\x07']), 'a'.repeat(1998));
  });
});
