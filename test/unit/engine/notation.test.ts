import assert from 'node:assert/strict';
import { MAX_MOVES_IN_GAME, playMoves } from '../../../src/engine/game';
import { parseMoves, formatMoves } from '../../../src/engine/notation';
import { resolveRules } from '../../../src/games';
import { parseDealText, formatDealText } from '../../../src/sharing/deal-text';
import { dealGame, getRefusalText, unwrap } from '../../support/games';

const parseKlondikeMoves = (text: string) => parseMoves(dealGame(1).variant.notation, text);

describe('the move notation', () => {
  it('takes any letter case, and spaces, commas or line ends between moves', () => {
    assert.equal(formatMoves(unwrap(parseKlondikeMoves(' S,W3\r\n3H\tFh4, 26VA '))), 's w3 3f fh4 26va');
  });

  it('names the word that is not a move', () => {
    for (const word of ['3', '3w', 'f3', '12v0', 'sf', '123'])
      assert.match(getRefusalText(parseKlondikeMoves(`s ${word}`)), RegExp(`^“${word}” is not`));
    assert.match(getRefusalText(parseKlondikeMoves(' , ')), /No move was given/);
  });

  it('quotes text so that it cannot become a link', () => {
    assert.doesNotMatch(getRefusalText(parseKlondikeMoves('[a](command:b)')), /\]\(/);
  });

  it('refuses more than 20,000 moves in a call, and 50,000 in a game', () => {
    assert.equal(unwrap(parseKlondikeMoves('s '.repeat(20_000))).length, 20_000);
    assert.match(getRefusalText(parseKlondikeMoves('s '.repeat(20_001))), /20,000 moves/);
    assert.match(getRefusalText(parseKlondikeMoves('x'.repeat(5_000_000))), /too long/);
    assert.match(getRefusalText(playMoves(dealGame(1), Array(MAX_MOVES_IN_GAME + 1).fill('s'))), /at most 50,000/);
  });
});

describe('a deal as text', () => {
  it('is understood as a number, however it is typed', () => {
    for (const text of [
      '11982',
      '#11982',
      '11,982',
      ' # 11 982 ',
      '11.982',
      'Deal #11,982',
      '`11982`',
      '\uFEFF１１９８２\r\n',
    ]) {
      assert.deepEqual(unwrap(parseDealText(text)), { deal: 11982 }, text);
    }
  });

  it('is found, with its rules, inside a message', () => {
    const rules = resolveRules({ draw: 3, scoring: 'vegas', open: true });
    const text = formatDealText(rules, 617);
    assert.equal(text, 'Klondike #617, draw 3, 3 passes, vegas scoring, open cards');
    const choice = unwrap(parseDealText(`> Won in 2:10! "${text.replace(', 3', ',\r\n> 3')}" Try it.`));
    assert.deepEqual([choice.deal, resolveRules(choice)], [617, rules]);
  });

  it('is refused with the cause', () => {
    for (const text of ['0', '2147483648'])
      assert.match(getRefusalText(parseDealText(text)), /from 1 to 2,147,483,647/);
    for (const text of ['-5', '1.5', '12,34', 'six', 'Klondike #1.5'])
      assert.match(getRefusalText(parseDealText(text)), /is not a deal/);
    assert.equal(getRefusalText(parseDealText('Klondike #1, draw 2')), 'The option “draw” must be 1 or 3.');
    assert.match(getRefusalText(parseDealText('1'.repeat(2001))), /limit is 2,000 characters/);
  });
});
