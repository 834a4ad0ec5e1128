import assert from 'node:assert/strict';
import { isWon, getPlayedMoves } from '../../../src/engine/game';
import { parseFreeCellSolution } from '../../../src/games/freecell/solutions';
import { readData } from '../../support/data';
import { dealGame, getRefusalText, unwrap } from '../../support/games';

const readSample = (name: string) => readData(`pasted/${name}.txt`);
const playSolution = (deal: number, text: string) => parseFreeCellSolution(dealGame(deal, { game: 'freecell' }), text);

describe('the search over a solution’s conventions', () => {
  for (const name of [
    'solution-665-short-run',
    'solution-606313-safe-cards',
    'solution-6240-dots',
    'solution-10916159-last-word',
    'freecell-736-board-and-moves',
  ]) {
    it(`wins with ${name}`, () => {
      assert.ok(isWon(unwrap(playSolution(Number(/\d+/.exec(name)), readSample(name)))));
    });
  }

  const text = readSample('solution-665-short-run');
  const tokens = text.trim().split(/\s+/);
  const FORMATS = {
    'an ordinal on each line': tokens.map((word, index) => `${index + 1}. ${word}`).join('\n'),
    'ordinals within a line': tokens.map((word, index) => `${index + 1}) ${word}`).join(' '),
    'a full stop after each move': tokens.map((word) => `${word}.`).join('\n'),
    'hyphens between moves': tokens.join('-'),
    'words before and after the moves': `Solution ${text.trim()} and the rest goes up!`,
    'a signature': `${text}\n-- \n12 34 56`,
  };
  for (const [format, formatted] of Object.entries(FORMATS)) {
    it(`finds the same moves with ${format}`, () => {
      assert.deepEqual(
        getPlayedMoves(unwrap(playSolution(665, formatted))),
        getPlayedMoves(unwrap(playSolution(665, text))),
      );
    });
  }

  it('reports the move at which every convention has failed', () => {
    assert.match(getRefusalText(playSolution(665, text.replace('1a 12', '1a 1a'))), /^Move 42 \(1a\)/);
  });
});
