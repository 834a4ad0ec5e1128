import assert from 'node:assert/strict';
import { formatCard, DECK } from '../../../src/engine/cards';
import { isWon, getCurrentPosition } from '../../../src/engine/game';
import { serializeLayout, serializeCard } from '../../../src/engine/layout';
import { DISCARD, getPileIds, getPile } from '../../../src/engine/position';
import { getSetupCards, toSetup, withDeductions, type Setup } from '../../../src/engine/setup';
import { shuffleDeck } from '../../../src/engine/shuffle';
import { parseBoard, type BoardInterpretation } from '../../../src/sharing/board/parse';
import { formatAssumptions } from '../../../src/core/share/assumption-text';
import { readData } from '../../support/data';
import { dealGame, playRandomMoves, getRefusalText, createSeededRandom, unwrap } from '../../support/games';
import { getSweepSize } from '../../support/sweeps';
import { pickRandomStyle, formatStyledBoard } from '../../support/board-formats';

const readSample = (name: string) => readData(`pasted/${name}.txt`);
const interpretText = (text: string) => unwrap(parseBoard(text, {}));
const serializePile = ({ setup }: BoardInterpretation, pile: string) =>
  getSetupCards(setup, pile).map(serializeCard).join(' ');
const getGameId = ({ setup }: BoardInterpretation) => setup.variant.rules.game;

/** Serializes `setup` without Pyramid's discard pile, which board text omits and which is unordered. */
const serializeForComparison = (setup: Setup) =>
  `${setup.variant.rules.game} ${serializeLayout(setup.variant, { ...withDeductions(setup).piles, [DISCARD]: undefined })}`;

describe('a board in another program’s form', () => {
  const UNAMBIGUOUS_CASES: [string, string, Record<string, RegExp>][] = [
    ['freecell-seven-rows', 'freecell', { 1: /^9H 3S QD 2S TC 7C JD$/ }],
    ['freecell-eight-rows', 'freecell', { 3: /^2D 9C KC JD 8C TH 7C 6H$/, 5: /^4C 4D KD 8H KS$/ }],
    ['freecell-fc-solve-display', 'freecell', { a: /^JD$/, b: /^8H$/, fs: /^AS$/, 7: /^AH 5S 6S AD$/ }],
    ['freecell-cursor-on-foundation', 'freecell', { fh: /^AH$/, a: /^$/, 3: /^KS KC 4H 5S 9S 7S JS$/ }],
    ['freecell-selected-card', 'freecell', { 1: /^AH 5C 3S TD 5S 2H 9S$/ }],
    ['freecell-star-gaps', 'freecell', { a: /^3S$/, d: /^KC$/, fc: /4C$/, fd: /3D$/, fh: /4H$/, fs: /^$/, 4: /^9H$/ }],
    ['freecell-settings-header', 'freecell', { 1: /^5S AD 7S QC AH 7C$/, 8: /^AC 2C 5C 9C QH 6D KC$/ }],
    ['freecell-736-board-and-moves', 'freecell', { 1: /^KH 7C JS AH 2D 8C JH$/ }],
    ['klondike-solvitaire', 'klondike', { s: /7S$/, 3: /^AS 5S 6S$/ }],
    ['klondike-in-play', 'klondike', { s: /JC$/, w: /8S$/, fc: /^AC 2C$/, 3: /^TS 5H QS$/ }],
  ];
  for (const [name, game, piles] of UNAMBIGUOUS_CASES) {
    it(`is read in one way if it explains itself: ${name}`, () => {
      const [interpretation, ...alternatives] = interpretText(readSample(name));
      assert.deepEqual([getGameId(interpretation), interpretation.assumed, alternatives], [game, [], []]);
      for (const [pile, cards] of Object.entries(piles)) assert.match(serializePile(interpretation, pile), cards);
    });
  }

  const STOCK_ORDER_CASES: [string, string, number, Record<string, RegExp>][] = [
    ['klondike-no-label', 'klondike', 0, { s: /KD$/, 2: /^AC 9H$/ }],
    ['klondike-numbered-empty-piles', 'klondike', 0, { 3: /^5H KC 6C$/ }],
    ['klondike-rows', 'klondike', 0, { s: /7C$/, 3: /^2H 5C 5D$/ }],
    ['spider-columns', 'spider', 0, { s: /2H 5S$/, 1: /^2S 3H 7H 6S TS 8S$/ }],
    ['tripeaks-unknown-cards', 'tripeaks', 0, { s: /AS$/, w: /^8H$/, p11: /^\?\?$/ }],
    ['tripeaks-stock-from-right', 'tripeaks', 1, { s: /2S$/, w: /^4H$/ }],
  ];
  for (const [name, game, index, piles] of STOCK_ORDER_CASES) {
    it(`says which end of the stock it took, and offers the other: ${name}`, () => {
      const interpretations = interpretText(readSample(name));
      assert.match(formatAssumptions(interpretations[0].assumed), /The stock is taken to be drawn from the/);
      assert.equal(getGameId(interpretations[index]), game);
      for (const [pile, cards] of Object.entries(piles))
        assert.match(serializePile(interpretations[index], pile), cards);
    });
  }

  const ASSUMED_RULES_CASES: [string, RegExp, Record<string, RegExp>][] = [
    ['spider-one-suit-clubs-visible', /^Read as Spider, 1 suit\.$/, { 1: /^(\?\? ){5}8S$/, s: /^(\?\? ?){50}$/ }],
    ['spider-ranks-only', /^Read as Spider, 1 suit\.$/, { 1: /^(\?\? ){5}4S$/, s: /^(\?\? ?){50}$/ }],
    ['klondike-solvitaire-print', /^Read as Klondike/, { fh: /4H$/, 3: /^8C 7H 6S 5D$/, s: /AC$/, w: /2C$/ }],
  ];
  for (const [name, assumed, piles] of ASSUMED_RULES_CASES) {
    it(`names the game and the suits that it assumes: ${name}`, () => {
      const [interpretation] = interpretText(readSample(name));
      assert.match(formatAssumptions(interpretation.assumed), assumed);
      for (const [pile, cards] of Object.entries(piles)) assert.match(serializePile(interpretation, pile), cards);
    });
  }

  it('keeps its alignment when it is quoted, wherever its cursor is', () => {
    for (const name of ['freecell-cursor-on-foundation', 'freecell-selected-card', 'freecell-star-gaps']) {
      const text = readSample(name);
      for (const modifiedText of [
        text.replace(/^/gm, '> '),
        text.replace(/^/gm, '>> '),
        text.replace('>9S|AD ', '|9S>AD '),
      ])
        assert.equal(
          serializeForComparison(interpretText(modifiedText)[0].setup),
          serializeForComparison(interpretText(text)[0].setup),
        );
    }
  });

  it('reads ranks alone in rows, where a first rank is no line number', () => {
    const text = `${'* * * * * * * * * *\n'.repeat(4)}* * * * Q 3 Q 5 J K\n4 9 4 5\nStock: 50`;
    assert.match(serializePile(interpretText(text)[0], '1'), /^(\?\? ){5}4S$/);
  });

  it('reads ranks alone that are all numbers', () => {
    const text = readSample('spider-ranks-only')
      .replace(/[JQK]$/gm, '12')
      .replace(/4$/m, '1');
    assert.deepEqual(
      ['1', '5'].map((pile) => serializePile(interpretText(text)[0], pile).slice(-2)),
      ['AS', 'QS'],
    );
  });

  it('passes over a published solution that has the label of our own moves', () => {
    const text = readSample('freecell-736-board-and-moves');
    assert.equal(
      serializeForComparison(interpretText(text.replace(' 1a', 'Moves: 1a'))[0].setup),
      serializeForComparison(interpretText(text)[0].setup),
    );
  });

  it('takes its rules from its own lines', () => {
    assert.match(JSON.stringify(interpretText(readSample('klondike-in-play'))[0].game.rules), /"draw":3/);
  });

  it('may have a remark beside its cards, even if some are unknown', () => {
    const text = readSample('tripeaks-unknown-cards');
    assert.equal(
      serializeForComparison(interpretText(`${text} (from my phone)`)[0].setup),
      serializeForComparison(interpretText(text)[0].setup),
    );
  });

  it('is still in doubt after a label is added, or its lines are joined', () => {
    const text = readSample('klondike-no-label');
    for (const modifiedText of [
      `Talon: ${text}`,
      `Klondike\nTalon: ${text}`,
      `Klondike\n${text.replaceAll('\n', ' ')}`,
    ]) {
      const interpretations = interpretText(modifiedText);
      assert.notDeepEqual(interpretations[0].assumed, []);
      assert.ok(
        interpretations.some(
          ({ setup }) => serializeForComparison(setup) === serializeForComparison(interpretText(text)[0].setup),
        ),
      );
    }
  });

  it('is still in doubt under a heading', () => {
    const text = `TriPeaks\n${readSample('tripeaks-stock-from-right').replace(/ +/g, ' ')}`;
    for (const modifiedText of [
      text,
      text.replace('3h Jc', 'Stock: 3h Jc'),
      text.replace(/(?<=\w\w\s*)\n(?=.*\d)/g, ' '),
    ])
      assert.match(
        formatAssumptions(interpretText(modifiedText)[0].assumed),
        /The stock is taken to be drawn from the left/,
      );
  });

  it('is taken as rows, with columns offered, when its spacing is lost', () => {
    const interpretations = interpretText(readSample('freecell-eight-rows').replace(/ +/g, ' '));
    assert.match(formatAssumptions(interpretations[0].assumed), /Each line is taken as a row\. Short rows/);
    assert.deepEqual(
      interpretations.map((interpretation) => serializePile(interpretation, '2')),
      ['8S AS 5D 7S QH TC AD', '5C AS 9C KH 4D 2C 3C 4S'],
    );
  });

  it('is not taken for rows because its columns are indented or numbered', () => {
    const text = readSample('freecell-24').replaceAll('10', 'T');
    const numbered = text
      .trim()
      .split('\n')
      .map((line, index) => `${index + 1}: ${line}`)
      .join('\n');
    for (const modifiedText of [text.replace(/^/gm, '    '), numbered])
      assert.deepEqual(
        interpretText(modifiedText).map((interpretation) => serializePile(interpretation, '1')),
        ['4C 2C 9C 8C QS 4S 2H'],
      );
  });

  it('is the named game’s deck if it is wrapped evenly', () => {
    const layout = shuffleDeck(DECK, 1)
      .map(formatCard)
      .join(' ')
      .replace(/(\S+ ){8}/g, '$&\n');
    const { variant, start } = dealGame(1, { game: 'pyramid' });
    assert.equal(
      serializeForComparison(unwrap(parseBoard(layout, { game: 'pyramid' }))[0].setup),
      serializeForComparison(toSetup(variant, start)),
    );
  });

  it('takes a deck’s game from a heading that looks like a label', () => {
    const deck = shuffleDeck(DECK, 1).map(formatCard).join(' ');
    const headings = { 'FreeCell\n': 'freecell', 'Free Cell: ': 'freecell', 'Tri-Peaks:\n': 'tripeaks' };
    for (const [heading, game] of Object.entries(headings)) {
      const { variant, start } = dealGame(1, { game });
      assert.equal(
        serializeForComparison(interpretText(heading + deck)[0].setup),
        serializeForComparison(toSetup(variant, start)),
      );
    }
  });

  it('is refused with the true cause and its line', () => {
    const cases: [string, string, string, RegExp][] = [
      ['freecell-seven-rows', 'QH ', '', /^Line 2: that row of FreeCell has 8 places, but the text has 7/],
      ['freecell-side-piles-right', '', '', /^Line 1: that row of FreeCell has 8 places, but the text has 10/],
      ['klondike-one-unknown-too-many', '', '', /^Line 2: that row of Klondike has 6 places, but the text has 7/],
      ['freecell-24', 'QH', 'QH x', /^Line 2: “x” is not a card\.$/],
      ['klondike-rows', '3D QC', '3D QC oops I lost my place here', /^Line 15: “oops” is not a card\. Missing: 2 of d/],
      ['tripeaks-unknown-cards', '7h', '7x', /^Line 4: “7x” is not a card\.$/],
      ['klondike-in-play', 'Q♠', 'Q♥', /^Line 7 has the queen of hearts once too often/],
    ];
    for (const [name, original, replacement, reason] of cases)
      assert.match(getRefusalText(parseBoard(readSample(name).replace(original, replacement), {})), reason);
  });
});

describe('a random position, written in a random arrangement', () => {
  const SEED_COUNT = getSweepSize(50, 1_000);

  for (const options of [
    {},
    { game: 'freecell' },
    { game: 'spider', suits: 2 },
    { game: 'pyramid' },
    { game: 'tripeaks' },
  ]) {
    it(`comes back right, declared or refused, with ${JSON.stringify(options)}`, () => {
      let matchCount = 0;
      for (let seed = 1; seed <= SEED_COUNT; seed++) {
        const random = createSeededRandom(seed);
        const game = playRandomMoves(dealGame(seed, options), [0, 0, 3, 15, 60][seed % 5], random);
        const position = getCurrentPosition(game);
        const faceDown = getPileIds(position)
          .map((id) => getPile(position, id))
          .flatMap(({ cards, faceDown: count }) => cards.slice(0, count));
        const hidesCards = random() < 0.3;
        const setup = toSetup(game.variant, position, (card) => !hidesCards || !faceDown.includes(card));
        const style = pickRandomStyle(random);
        const text = formatStyledBoard(setup, style);
        const result = parseBoard(text, {});
        if (!result.ok || isWon(game)) continue;
        const [mostLikely] = result.value;
        if (mostLikely.assumed.length === 0)
          assert.equal(
            serializeForComparison(mostLikely.setup),
            serializeForComparison(setup),
            `Seed ${seed}:\n${text}`,
          );
        matchCount += Number(
          result.value.some(
            (interpretation) => serializeForComparison(interpretation.setup) === serializeForComparison(setup),
          ),
        );
      }
      assert.ok(matchCount >= 0.75 * SEED_COUNT, `${matchCount} of ${SEED_COUNT} were among the interpretations`);
    });
  }
});
