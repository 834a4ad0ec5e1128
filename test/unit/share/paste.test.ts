import assert from 'node:assert/strict';
import { formatCard, DECK } from '../../../src/engine/cards';
import { getPositionAt } from '../../../src/engine/game';
import { CELLS, COLUMNS, getPile, type PileId, type Position } from '../../../src/engine/position';
import { shuffleDeck } from '../../../src/engine/shuffle';
import { FREECELL_BOARD_FORMAT } from '../../../src/games/freecell/board-format';
import { parseFreeCellSolution } from '../../../src/games/freecell/solutions';
import { readData } from '../../support/data';
import { dealGame, unwrap } from '../../support/games';
import { HeadlessComputer, useFreshWindow, MemoryFile } from '../../support/headless';

const [FREECELL, MID_GAME, KLONDIKE] = ['freecell-24', 'freecell-24-mid-game', 'klondike-617'].map((name) =>
  readData(`pasted/${name}.txt`),
);
const DEAL_1_DECK = shuffleDeck(DECK, 1).map(formatCard).join(' ');
const MODES = [
  { draw: 1 },
  { game: 'freecell' },
  { game: 'spider', suits: 2 },
  { game: 'pyramid' },
  { game: 'tripeaks' },
];
const SUIT_SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** Transformations that chat clients, mail clients and editors apply to pasted text. */
const TEXT_TRANSFORMS: Record<string, (text: string) => string> = {
  'in lower case': (text) => text.toLowerCase(),
  'with a byte order mark and CRLF': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  'with tabs and no-break spaces': (text) => text.replaceAll(' ', '\t\u00a0'),
  'with suit emoji and 10': (text) =>
    text.replace(/\b(10|\w)([CDHS])\b/g, (_, rank, suit) => `${rank.replace('T', '10')}${SUIT_SYMBOLS[suit]}\uFE0F`),
  'fenced, between lines of prose': (text) =>
    `Ah, is the 3D stuck as well?\n\`\`\`text\n${text}\`\`\`\nThanks, as ever!`,
  'quoted and double-spaced': (text) => text.replace(/^.+$/gm, '> $&\n>'),
  'in a terminal’s colours': (text) => text.replace(/^.+$/gm, '\x1b[32m$&\x1b[0m'),
  'with commas': (text) => text.replace(/([CDHS]>?) /g, '$1, '),
};

describe('a pasted board', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const startAndDescribe = async (options: object) => (await runOk('newGame', options), describeTable());
  const describeWithoutDeal = async (options: object) => ({ ...(await startAndDescribe(options)), deal: null });

  for (const [description, transform] of Object.entries({ 'as it is': (text: string) => text, ...TEXT_TRANSFORMS })) {
    it(`is read ${description}`, async () => {
      assert.deepEqual(
        await startAndDescribe({ layout: transform(FREECELL) }),
        await describeWithoutDeal({ game: 'freecell', deal: 24 }),
      );
      assert.deepEqual(
        await startAndDescribe({ layout: transform(KLONDIKE), open: true }),
        await describeWithoutDeal({ deal: 617, open: true }),
      );
      const { cells, foundations, columns } = await startAndDescribe({ layout: transform(MID_GAME) });
      assert.deepEqual(
        [cells, foundations, columns[1]],
        [['6S', '8H', '3C', 'QH'], { C: 1, D: 1, H: 5, S: 1 }, ['3D']],
      );
      for (const game of ['klondike', 'freecell', 'pyramid', 'tripeaks']) {
        assert.deepEqual(
          await startAndDescribe({ game, layout: transform(`${DEAL_1_DECK}\n`) }),
          await describeWithoutDeal({ game, deal: 1 }),
        );
      }
    });
  }

  it('keeps empty cells and columns in their places, however they are written', async () => {
    const board = 'Founds: H-K C-K D-Q S-10\nFC: - KD - QS\n:\n: KS\n:\n:\n: JS\n:\n:\n:';
    for (const layout of [board, board.replace(':\n: KS\n:\n:\n: JS\n:\n:\n:', ':\nKS\n\n\nJS')]) {
      const { cells, columns } = await startAndDescribe({ layout });
      assert.deepEqual(
        [cells, columns],
        [
          [null, 'KD', null, 'QS'],
          [[], ['KS'], [], [], ['JS'], [], [], []],
        ],
      );
    }
  });

  for (const options of MODES) {
    it(`is what Copy the Position writes, at the deal and later, with ${JSON.stringify(options)}`, async () => {
      await runOk('newGame', { ...options, deal: 5 });
      const line = (await run('solve')).moves.split(' ');
      for (const moves of [undefined, line.slice(0, 20).join(' ')]) {
        await getWindow().deal({ ...options, deal: 5 }, moves);
        const { text } = await runOk('copyBoard');
        const copied = await describeTable();
        await runOk('playBoard');
        assert.deepEqual(
          { ...(await describeTable()), moves: 0, helped: 0 },
          { ...copied, deal: null, moves: 0, helped: 0 },
        );
        assert.equal((await runOk('copyBoard')).text, text);
      }
    });
  }

  it('is refused with the line or card at fault #complaint', async () => {
    await runOk('newGame', { deal: 1 });
    const cases: [RegExp, object][] = [
      [/^Missing: 2 of hearts, 6 of hearts\.$/, { game: 'pyramid', layout: DEAL_1_DECK.slice(0, -6) }],
      [
        /^Line 3 has the 4 of clubs once too often\. Missing: 3 of diamonds\.$/,
        { layout: FREECELL.replace('3D', '4C') },
      ],
      [/^Line 2: “Q4” is not a card\. Missing: queen of hearts\.$/, { layout: FREECELL.replace('QH', 'Q4') }],
      [
        /^Line 7: FreeCell has 8 columns, but the text has 7/,
        { game: 'freecell', layout: FREECELL.replace('\n', ' ') },
      ],
      [/^Line 1: the cards from here on do not make/, { layout: `Founds: H-0 ${FREECELL.replaceAll('\n', ' ')}` }],
      [/^Line 3: The top card of column 2 must be face up/, { layout: KLONDIKE.replace('<AD> AH', 'AH <AD>') }],
      [/^Line 3: The ace of hearts cannot lie there/, { layout: KLONDIKE.replace('<AD>', 'AD') }],
      [/^Line 2: The 7 of diamonds cannot lie there/, { layout: KLONDIKE.replace('4H\n', '\n4H ') }],
      [/for another game: FreeCell/, { game: 'pyramid', layout: FREECELL }],
      [/^Missing: .* and 39 more/, { game: 'spider', suits: 4, layout: DEAL_1_DECK }],
      [/Move 2 \(12\)/, { layout: `${KLONDIKE}Moves: s 12` }],
      [/No board was found/, { layout: 'Hello, is it as easy as that?' }],
      [/limit is 20,000 characters/, { layout: FREECELL.padEnd(20_001) }],
      [/as text/, { layout: 24 }],
      [/not both/, { layout: FREECELL, deal: 24 }],
    ];
    for (const [reason, options] of cases) await assertRefused(reason, 'newGame', options);
  });

  it('comes from the selection, or else the clipboard, when the selection is no board', async () => {
    const window = Object.assign(getWindow(), { selection: KLONDIKE, clipboard: FREECELL });
    const game = async () => (await runOk('playBoard'), (await describeTable()).game);
    assert.equal(await game(), 'klondike');
    for (const selection of ['const answer = 42;', 'as', 'x as Ts, ah, 2d']) {
      await runOk('newGame', { deal: 1 });
      window.selection = selection;
      assert.equal(await game(), 'freecell');
    }
  });

  it('is dealt at once when it is an argument, with what was assumed', async () => {
    const text = readData('pasted/tripeaks-stock-from-right.txt');
    for (const result of [await runOk('newGame', { layout: text }), await runOk('playBoard', text)]) {
      assert.match(result.assumed, /^The stock is taken to be drawn from the left, the jack of clubs first\.$/);
      assert.ok(getWindow().view.message.text.includes(result.assumed));
      assert.deepEqual([(await describeTable()).status, (await describeTable()).waste], ['playing', ['3H']]);
    }
    await runOk(getWindow().view.message.action.command);
    await runOk('activate');
    assert.deepEqual((await describeTable()).waste, ['4H']);
    assert.deepEqual(await runOk('playBoard', FREECELL), { ok: true });
  });

  it('opens on the set-up table when it is in doubt, where one key shows the next reading', async () => {
    const window = Object.assign(getWindow(), { clipboard: readData('pasted/tripeaks-stock-from-right.txt') });
    await runOk('playBoard');
    assert.equal(window.session.store.state.mode.kind, 'settingUp');
    assert.match(window.view.message.text, /from the left.* O shows another reading/);
    await window.session.store.dispatch({ type: 'typed', sign: 'o' });
    assert.match(window.view.message.text, /from the right, the 2 of spades first/);
    await runOk('activate');
    await runOk('move', 's');
    assert.deepEqual((await describeTable()).waste.slice(-1), ['2S']);
  });

  it('opens there as far as it goes when a line is at fault, which is named', async () => {
    const window = Object.assign(getWindow(), { clipboard: FREECELL.replace('QH', 'Q4') });
    assert.match((await run('playBoard')).reason, /^Line 2: “Q4” is not a card/);
    assert.equal(window.session.store.state.mode.kind, 'settingUp');
    assert.match(window.view.message.text, /^Line 2/);
    assert.deepEqual((await describeTable()).columns[1].slice(0, 3), ['5H', '??', '3C']);
  });

  it('is saved, solved, reviewed, exported and replayed, as practice', async () => {
    await getWindow().deal({ layout: KLONDIKE }, 's s');
    const before = await describeTable();
    const window = await getWindow().reload();
    assert.deepEqual(await window.describeTable(), before);
    await window.runOk('move', (await window.run('solve')).moves);
    const { moves, status } = await window.describeTable();
    assert.deepEqual([status, (await window.runOk('review')).moves.length], ['won', moves]);
    assert.equal((await window.run('showStatistics')).played, 0);

    const [file, otherWindow] = [new MemoryFile(), await new HeadlessComputer('other').open()];
    await window.runOk('exportStatistics', file);
    assert.equal((await otherWindow.runOk('importStatistics', file)).added, 1);
    otherWindow.choose = ([row]) => (assert.match(row.description, /^your own position · .*practice/), row);
    await otherWindow.runOk('browseHistory');
    assert.equal(otherWindow.view.replay.length, moves);
  });
});

describe('a deal number from another program', () => {
  const { getWindow, runOk } = useFreshWindow();
  const EXPECTED = { 'PySol Klondike game 460': true, 'PySol FreeCell game 100000': true, 'FreeCell #32000': false };
  for (const [text, mayDiffer] of Object.entries(EXPECTED)) {
    it(`is ${mayDiffer ? '' : 'not '}said to differ: ${text}`, async () => {
      await runOk('playDeal', text);
      assert.equal(/Other programs may deal different cards/.test(getWindow().view.message?.text ?? ''), mayDiffer);
    });
  }
});

/** Formats `position` in Freecell Solver's default display format. */
function formatSolverDisplay(position: Position): string {
  const getCardNames = (id: PileId) => getPile(position, id).cards.map((card) => formatCard(card).replace('T', '10'));
  const formatRow = (cards: (string | undefined)[]) => cards.map((name = '') => `${name.padStart(3)} `).join('');
  const columns = COLUMNS.slice(0, 8).map(getCardNames);
  const height = Math.max(...columns.map((column) => column.length));
  return [
    `${formatRow(CELLS.map((id) => getCardNames(id)[0]))}        ${/H-.*/.exec(FREECELL_BOARD_FORMAT.formatBoard(position))[0]}`,
    '--- --- --- --- \n\n',
    formatRow(columns.map(() => '--')),
    ...Array.from({ length: height }, (_, level) => formatRow(columns.map((column) => column[level]))),
  ].join('\n');
}

describe('a published solution', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const catalogue = readData('pasted/freecell-solutions.tsv')
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t'));
  const [[, firstSolution]] = catalogue;

  async function assertWins(deal: number, text: string): Promise<void> {
    await runOk('newGame', { game: 'freecell', deal });
    await runOk('playSolution', text);
    assert.equal((await describeTable()).status, 'won');
  }

  it('wins from a catalogue, with its unsaid moves, however it is set out', async () => {
    for (const [deal, moves] of catalogue) {
      const wrappedMoves = moves.toUpperCase().replace(/(\S+ ){10}/g, '$&\r\n');
      for (const text of [moves, `${deal}\t${moves}`, `Game #${deal}, by a reader:\r\n${wrappedMoves}`])
        await assertWins(Number(deal), text);
    }
  });

  it('wins from Freecell Solver’s whole output, and from our own solver’s', async () => {
    const output = readData('pasted/fc-solve-24.txt');
    const moves = output.split('\n\n')[1].trim().split(/\s+/);
    const formatPileName = (symbol: string) =>
      symbol === 'h'
        ? 'the foundations'
        : symbol <= '8'
          ? `stack ${Number(symbol) - 1}`
          : `freecell ${'abcd'.indexOf(symbol)}`;
    const formatVerboseMove = ([from, to, , count]: string) =>
      `Move ${count ? `${count} cards` : 'a card'} from ${formatPileName(from)} to ${formatPileName(to)}`;
    for (const text of [
      output,
      output.replace('v3', ''),
      moves.map((move) => `Move: ${move}\n\n 4C 5H 2D\n`).join('\n'),
      moves.map(formatVerboseMove).join('\n\n====\n\n'),
    ])
      await assertWins(24, text);
    await runOk('newGame', { game: 'freecell', deal: 7 });
    await assertWins(7, (await run('solve')).moves);
  });

  it('wins from moves that leave out how many cards go to an empty column', async () => {
    await assertWins(100, readData('pasted/fc-solve-100-no-counts.txt'));
  });

  it('wins from boards alone, in rows or in columns, and names the move after which they stop following', async () => {
    const start = dealGame(24, { game: 'freecell' });
    const game = unwrap(parseFreeCellSolution(start, readData('pasted/fc-solve-24.txt')));
    const cursors = Array.from({ length: game.cursor + 1 }, (_, cursor) => cursor);
    for (const formatPosition of [FREECELL_BOARD_FORMAT.formatBoard, formatSolverDisplay]) {
      const boards = cursors.map((cursor) => formatPosition(getPositionAt(game, cursor)));
      const output = (boardTexts: string[]) =>
        `${boardTexts.join('\n\n====================\n\n')}\nThis game is solveable.`;
      await assertWins(24, output(boards));
      assert.equal((await describeTable()).moves, game.cursor);
      await assertRefused(
        /^Move 2 \(7a\): The next board/,
        'playSolution',
        output(boards.filter((_, index) => index !== 3)),
      );
      await assertRefused(/^Move 20 .* The solution ends here/, 'playSolution', output(boards.slice(0, 21)));
      await runOk('newGame', { game: 'freecell', deal: 25 });
      await assertRefused(/^The next board .* another deal/, 'playSolution', output(boards));
    }
  });

  it('starts from the deal, comes from the clipboard, can be stepped through, and is practice', async () => {
    await getWindow().deal({ game: 'freecell', deal: 1 }, '1a');
    getWindow().clipboard = firstSolution;
    await runOk('playSolution');
    await runOk('moveCursor', 'first');
    await runOk('moveCursor', 'right');
    assert.deepEqual((await describeTable()).cells, ['2H', null, null, null]);
    assert.equal((await run('showStatistics')).played, 0);
    await runOk('bringBack');
    const { cells, helped } = await describeTable();
    assert.deepEqual([cells[0], helped], ['6S', true]);
  });

  it('is refused with the move that fails, and the cause', async () => {
    await runOk('newGame', { deal: 1 });
    await assertRefused(/needs its deal of FreeCell/, 'playSolution', firstSolution);
    await runOk('newGame', { game: 'freecell', deal: 1 });
    await assertRefused(
      /^Move 4 \(3a\): A cell holds only one card/,
      'playSolution',
      firstSolution.replace('3c', '3a'),
    );
    await assertRefused(/^“3x” is not a move/, 'playSolution', firstSolution.replace('3c', '3x'));
    await assertRefused(/^Move 3 \(7b\): The solution ends here/, 'playSolution', '3a 32 7b');
    await assertRefused(/No moves were found/, 'playSolution', 'I could not solve this game.');
    await assertRefused(/limit is 2,000,000/, 'playSolution', firstSolution.padEnd(2_000_001));
  });
});
