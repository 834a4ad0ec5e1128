import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Direction } from '../../../src/core/play/focus-navigation';
import type { Intent } from '../../../src/core/intent';
import { buildTableView } from '../../../src/core/table/view';
import { buildEditorView } from '../../../src/core/table/editor-view';
import { DECK } from '../../../src/engine/cards';
import { generateLegalSteps } from '../../../src/engine/play';
import { areAllOnFoundations, createFaceUpPile, getPileSize } from '../../../src/engine/position';
import { ok, err } from '../../../src/engine/result';
import type { Rules, Variant } from '../../../src/engine/variant';
import { GAMES } from '../../../src/games';
import type { GameType } from '../../../src/games/game-type';
import { replayRecord } from '../../../src/records/history/game-record';
import { CoreDriver } from '../../support/core';

/**
 * Creates a game of three cards in a pyramid and one foundation. A move is written as the id of its source pile. Deal 2
 * is unwinnable: its apex card cannot move.
 */
function createMockVariant(rules: Rules): Variant {
  const variant: Variant = {
    rules,
    pileSpecs: [
      { id: 'p1', x: 0.5, y: 0, coveredBy: ['p2', 'p3'] },
      { id: 'p2', x: 0, y: 0.5 },
      { id: 'p3', x: 1, y: 0.5 },
      { id: 'f1', x: 3, y: 0.5 },
    ],
    notation: {
      parse: (token) => (/^p[1-3]$/.test(token) ? { from: token, to: '' } : undefined),
      resolveStep: (_variant, _position, { from, to }) => ok({ from, to: to || 'f1', count: 1 }),
      toMove: (_, { from }) => ({ from, to: '' }),
    },
    deal(dealNumber) {
      const faces = [dealNumber === 2 ? DECK.at(-1) : DECK[0], DECK[1], DECK[2]];
      const piles = faces.map((face, id) => [`p${id + 1}`, createFaceUpPile([{ ...face, id }])]);
      return { piles: Object.fromEntries(piles), refills: 0, points: 0 };
    },
    getLiftRefusal: (_, from) => (from === 'f1' ? { code: 'noTakeBack' } : undefined),
    getLandRefusal(_, { to }, leadCard) {
      if (to !== 'f1') return { code: 'takesNoCards', pile: to };
      return leadCard.rank === 1 ? undefined : { code: 'gameRule', game: 'molehill', rule: 'acesOnly' };
    },
    completeStep: (position) => position,
    useStock: () => err({ code: 'noStock' }),
    isWon: areAllOnFoundations,
    isStuck: (position) => generateLegalSteps(variant, position).length === 0,
  };
  return variant;
}

const mockGameType: GameType = {
  id: 'molehill',
  options: {},
  schema: v.object({ game: v.literal('molehill') }),
  resolveRules: () => ({ game: 'molehill' }),
  createVariant: createMockVariant,
  sharing: { name: 'Molehill', pattern: /molehill/, formatOptions: () => [] },
  messages: {
    getName: () => 'Molehill',
    getSummary: () => 'three cards',
    getTitle: () => 'Molehill',
    getGuide: () => ['Clear the hill.'],
    ruleRefusals: { acesOnly: () => 'Only aces go up.' },
  },
};

describe('a game that is only added to the list', () => {
  const games = GAMES as unknown as GameType[];
  let driver: CoreDriver;

  before(() => games.push(mockGameType));
  after(() => games.splice(games.indexOf(mockGameType), 1));
  beforeEach(() => {
    driver = new CoreDriver();
    driver.send({ type: 'deal', options: { game: 'molehill', deal: 1 } });
  });

  const getTableView = () => buildTableView(driver.state);
  const getOccupiedSpots = () =>
    getTableView().piles.flatMap(({ id, role, cards }) => (role === 'spot' && cards.length ? [id] : []));
  const getRefusalCode = (intent: Intent) => (driver.send(intent).result as any).reason?.code;
  const pressKeys = (...keys: (Direction | 'enter')[]) => {
    for (const key of keys)
      driver.send(key === 'enter' ? { type: 'activate' } : { type: 'moveCursor', direction: key });
  };

  it('is dealt and shown where its places say, with a covered card that cannot be lifted', () => {
    assert.deepEqual([getTableView().title, buildEditorView(driver.state).tabTitle], ['Molehill', 'Molehill']);
    assert.deepEqual(
      getTableView().piles.map(({ id, role, x, y, cards }) => [id, role, x, y, cards[0]?.targets]),
      [
        ['p1', 'spot', 0.5, 0, undefined],
        ['p2', 'spot', 0, 0.5, ['f1']],
        ['p3', 'spot', 1, 0.5, ['f1']],
        ['f1', 'foundation', 3, 0.5, undefined],
      ],
    );
    driver.send({ type: 'showHelp' });
    assert.deepEqual(getTableView().help.guide, ['Clear the hill.']);
  });

  it('is played in its own notation, and undone', () => {
    assert.deepEqual(
      ['p1', '1f', 's'].map((text) => getRefusalCode({ type: 'move', text })),
      ['covered', 'notAMove', 'noStock'],
    );
    driver.send({ type: 'move', text: 'p2 p3' });
    assert.deepEqual(getOccupiedSpots(), ['p1']);
    driver.send({ type: 'undo' });
    assert.deepEqual(getOccupiedSpots(), ['p1', 'p3']);
  });

  it('is played by a click and by a drop', () => {
    assert.equal(getRefusalCode({ type: 'send', from: 'p1', card: 0 }), 'covered');
    driver.send({ type: 'send', from: 'p2', card: 1 });
    driver.send({ type: 'drop', from: 'p3', card: 2, onto: ['f1'], serial: 1 });
    assert.deepEqual(getOccupiedSpots(), ['p1']);
  });

  it('is won by the arrow keys and Enter', () => {
    pressKeys('right', 'enter', 'enter');
    assert.deepEqual(getOccupiedSpots(), ['p1', 'p3']);
    pressKeys('enter', 'right', 'enter');
    assert.deepEqual(getOccupiedSpots(), ['p1']);
    pressKeys('left', 'up', 'enter', 'enter');
    assert.ok(getTableView().won);
  });

  it('records a win that can be replayed', () => {
    const { record } = driver
      .send({ type: 'move', text: 'p3 p2 p1' })
      .effects.find(({ type }) => type === 'record') as any;
    assert.deepEqual([record.result, record.moves, getTableView().ending.kind], ['won', 'p3 p2 p1', 'won']);
    assert.equal(getPileSize(replayRecord(record).turns.at(-1).position, 'f1'), 3);
    driver.send({ type: 'replayRecord', record });
    assert.deepEqual([getTableView().replay.length, driver.state.searches], [3, []]);
  });

  it('has no hint or verdict without a solver', () => {
    for (const type of ['hint', 'solve', 'watchSolution', 'rewind'] as const) {
      assert.equal(getRefusalCode({ type }), 'noSolver');
    }
    assert.deepEqual([getTableView().hasSolver, driver.state.searches], [false, []]);
  });

  it('words its own rule, and offers nothing that needs a solver when it is stuck', () => {
    driver.send({ type: 'deal', options: { game: 'molehill', deal: 2 } });
    driver.send({ type: 'move', text: 'p2 p3' });
    assert.deepEqual(
      getTableView().ending.actions.map(({ command }) => command),
      ['undo', 'nextGame'],
    );
    driver.send({ type: 'move', text: 'p1' });
    assert.equal(getTableView().message.text, 'Only aces go up.');
  });
});

describe('the code that all games share', () => {
  /** Matches "Klondike" as the product name: in sentences, ids, settings and element names. */
  const PRODUCT_NAME_PATTERN =
    /\bKlondike\b|\bklondike[.-]|'\.klondike\b|@ext:[\w.-]+|(Configuration|inspect)\('klondike'\)/g;

  /** Reads the file at `path` without its comments, which may name a game as an example. */
  const readWithoutComments = (path: string) =>
    readFileSync(path, 'utf8').replace(/(?<=^|\s)(\/\*[^]*?\*\/|\/\/.*)/g, '');

  it('names no particular game', () => {
    const ids = GAMES.map(({ id }) => id).join('|');
    const gameFilePattern = new RegExp(`^src/(games|solver)/(${ids})/|^src/games/index\\.ts$`);
    const paths = ['src', 'webview']
      .flatMap((directory) =>
        readdirSync(directory, { recursive: true }).map((path) => `${directory}/${path}`.replaceAll('\\', '/')),
      )
      .filter((path) => path.endsWith('.ts') && !gameFilePattern.test(path));
    assert.ok(paths.includes('src/core/update.ts') && paths.includes('webview/board/board.ts'));
    const mentions = paths.flatMap((path) =>
      (
        readWithoutComments(path)
          .replace(PRODUCT_NAME_PATTERN, '')
          .match(new RegExp(`^.*(${ids}).*$`, 'gim')) ?? []
      ).map((line) => `${path}: ${line.trim()}`),
    );
    assert.deepEqual(mentions, []);
  });
});
