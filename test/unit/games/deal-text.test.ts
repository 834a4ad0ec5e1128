import assert from 'node:assert/strict';
import { resolveRules } from '../../../src/games';
import { parseDealText, formatDealText } from '../../../src/sharing/deal-text';
import { sanitizeText } from '../../../src/language/format';
import { getRefusalText, unwrap } from '../../support/games';

const DRAW_1 = 'Klondike #617, draw 1, unlimited passes, standard scoring';
const DRAW_3 = 'Klondike #617, draw 3, unlimited passes, standard scoring';
const VEGAS = 'Klondike #617, draw 3, 3 passes, vegas scoring';

const INPUTS_BY_EXPECTED_DEAL: Record<string, string[]> = {
  'FreeCell #617': [
    'I lost at Klondike 3 times today. Try FreeCell #617',
    'FreeCell #617\n120 moves is my best',
    'FreeCell #617 120 moves is my best',
    'FreeCell #617, 120 moves',
    '[10:32] Ann#1234: **FreeCell** *#617*',
    'PR #88 is merged, so try free-cell \\#617!',
    '#617 in FreeCell',
    'FreeCell is fun, try #617',
    'FreeCell 617 is hard',
    'FreeCell no. 617',
    'FreeCell — 617',
    'FreeCell deal six hundred and seventeen',
    'Try FreeCell\n> #617',
    'FreeCell #617. My shirt can be any colour.',
    '[FreeCell #617](https://example.com/spider#3)',
    '> FreeCell #617\n\nI won FreeCell #617!',
    '#freecell 617',
  ],
  'FreeCell #11982, any colour': [
    '_Try FreeCell #11982, any colour_',
    "'FreeCell #11,982 (any color)'",
    'Any-colour FreeCell #11 982',
    'FreeCell #11.982, any\r\n> colour',
    '__FreeCell #11_982__ with any colour',
  ],
  'Spider #7, 2 suits': [
    '#klondike\n10:32 AM\nSpider #7, 2 suits',
    '#klondike 10:32 AM Spider #7, 2 suits',
    'Klondike 12/26/2026 Spider #7 2 suits',
    'Spider 2 suits #7',
    'two-suit Spider #7',
    'Spider (two suits), deal 7',
    'Spider #7. Two suits.',
    'Spider seven, two suits',
    'Spider #7 😀 :smile: 2 suits',
    'Spider #7\n2 suits',
    'Spider #7, 2 suits. I never win with four suits.',
    'I hate 4 suits.\nSpider #7, 2 suits\nBob: 1 suit is for children',
  ],
  'Spider #7, 4 suits': ['Spider #7, four suits', 'Spider #7, suits: 4', 'Spider #7 is brutal with 4 suits'],
  [DRAW_1]: [
    'Klondike #617. I was in Vegas last week.',
    'Klondike #617\nVegas was great',
    'Klondike #617, draw one',
    'Klondike #617, turn 3 is where I lost',
  ],
  [DRAW_3]: [
    'Klondike #617, draw three',
    'Draw-3 Klondike #617',
    'Try draw 3 on Klondike #617',
    'Klondike draw 3 617',
    'Klondike #617, 3-card draw',
    'Klondike #617, turn three',
    'Klondike #617, 3 draw',
    'I won Klondike #617 in 3 minutes with draw 3',
  ],
  [VEGAS]: [
    'Vegas Klondike #617, draw three, three passes',
    'Klondike #617 draw 3 3 passes Vegas',
    'Klondike #617, draw 3, two redeals, Las Vegas rules',
    `Won: $208 · 120 moves · 2:10 · ${VEGAS}`,
  ],
};

const INPUTS_BY_EXPECTED_ERROR: [RegExp, string[]][] = [
  [
    /more than one deal/,
    ['FreeCell #617 or Spider #7', 'FreeCell #617 or #618', 'FreeCell #617 #618', 'FreeCell #1. Then try #2'],
  ],
  [/has both/, ['Spider #7, 2 suits, 4 suits', 'Draw 1 Klondike #617, draw three', 'Klondike #1, vegas, timed']],
  [
    /unclear which deal/,
    ['FreeCell #617-620', 'FreeCell 617 or 618', 'FreeCell #11,\n982', 'FreeCell #617 120 people'],
  ],
  [
    /unclear whether/,
    ['Klondike #617 got me through Vegas', 'Klondike #617, not Vegas', 'Spider #7\nbob: try 4 suits'],
  ],
  [/is not a deal/, ['I lost at Klondike 3 times', 'Spider 2 suits', '#klondike\n10:32 AM', 'FreeCell #617k']],
  [/must be/, ['Spider #7, three suits', 'Klondike #1, draw two']],
];

function normalizeDealText(text: string): string {
  const choice = unwrap(parseDealText(text));
  return formatDealText(resolveRules(choice), choice.deal as number);
}

describe('a deal in a message', () => {
  for (const [expected, texts] of Object.entries(INPUTS_BY_EXPECTED_DEAL))
    for (const text of texts)
      it(`is read from ${JSON.stringify(text)}`, () => assert.equal(normalizeDealText(text), expected));

  for (const [errorPattern, texts] of INPUTS_BY_EXPECTED_ERROR)
    for (const text of texts)
      it(`is refused in ${JSON.stringify(text)}`, () =>
        assert.match(getRefusalText(parseDealText(text)), errorPattern));

  it('survives a line wrap at any space', () => {
    for (const dealText of [`${VEGAS}, open cards`, 'Spider #1234, 4 suits, no scoring', 'FreeCell #9, any colour'])
      for (const { index } of `Try ${dealText} today`.matchAll(/ /g))
        for (const separator of ['\n', '\r\n> ']) {
          const text = `Try ${dealText} today`;
          assert.equal(normalizeDealText(text.slice(0, index) + separator + text.slice(index + 1)), dealText);
        }
  });
});

describe('someone else’s text in a notification', () => {
  /** The pattern that VS Code uses to find links in a notification. */
  const LINK_PATTERN = /\[([^\]]+)\]\(((?:https?:\/\/|command:|file:)[^)\s]+)(?: (["'])(.+?)(\3))?\)/i;

  it('forms no link', () => {
    for (const target of ['command:klondike.newGame', 'COMMAND:a?%5B1%5D "title"', 'https://a.b', 'file:///a'])
      for (const separator of ['](', ']\u200b(', ']\n(', ']](', '](](', '\\]('])
        for (const text of [`[x${separator}${target})`, `[[x${separator}${target})](${target})`]) {
          assert.doesNotMatch(sanitizeText(text), LINK_PATTERN);
          assert.doesNotMatch(getRefusalText(parseDealText(text)), LINK_PATTERN);
        }
  });
});
