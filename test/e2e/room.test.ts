import assert from 'node:assert/strict';
import { GAMES } from '../../src/games';
import { setLocale, type Locale } from '../../src/language/locale';
import type { TableView } from '../../src/protocol/table';
import { readShippedBundle } from '../support/bundles';
import { GAME_17, getWinningLine } from '../support/data';
import { BarePage } from '../support/editor/bare-page';
import { HeadlessComputer, type HeadlessWindow } from '../support/headless';

/** The minimum viewport, and the smallest viewport on each side of every CSS breakpoint. */
const SIZES = [
  [280, 250],
  [280, 800],
  [420, 420],
  [360, 340],
  [520, 250],
  [520, 420],
  [640, 250],
  [640, 340],
  [700, 560],
  [1280, 250],
  [1280, 800],
];

/** The two languages with the longest words, and one without spaces, are tested only at these sizes. */
const SMALLEST_SIZES = [SIZES[0], SIZES[4]];
const SIZES_BY_LANGUAGE = { en: SIZES, de: SMALLEST_SIZES, ru: SMALLEST_SIZES, ja: SMALLEST_SIZES };

type Step = [command: string, argument?: unknown] | ((window: HeadlessWindow) => Promise<unknown>);

const LONG_NAME = 'npm run build -- --workspace packages/a-rather-long-name --configuration production';
const interruptForWork: Step = ({ session }) =>
  session.store.dispatch({ type: 'workCalls', interruption: { source: 'terminal', name: LONG_NAME, exitCode: 1 } });
const playUntilStuck: Step = async (window) => {
  while (!window.view.ending) await window.runOk('move', (await window.runOk('hint')).move);
};
const typeKeys =
  (keys: string): Step =>
  async ({ session }) => {
    for (const key of keys) await session.store.dispatch({ type: 'typed', sign: key });
  };
const createDealStep = (options: object): Step => ['newGame', { deal: 1, ...options }];
const WIN_STEPS: Step[] = [createDealStep({}), ['move', getWinningLine(1)]];
const REVIEW_STEPS: Step[] = [
  createDealStep({ game: 'freecell' }),
  ['move', '1a 1b 1c 1d'],
  ['review'],
  ['previousMistake'],
];
const DUEL_STEP: Step = ['duelComputer', { deal: 1, strength: 'novice' }];

/** Each scenario is a selector that must match, then the steps that produce the state. */
const SCENARIOS: Record<string, [shows: string, ...Step[]]> = {
  ...Object.fromEntries(
    GAMES.flatMap(({ id: game }) => [
      [`${game}: hint`, ['.message', createDealStep({ game }), ['hint']]],
      [`${game}: second hint`, ['.message', createDealStep({ game }), ['hint'], ['hint']]],
      [`${game}: refusal`, ['.message', createDealStep({ game }), ['move', 'nonsense']]],
    ]),
  ),
  'hint over long columns': ['.message', createDealStep({ game: 'spider', suits: 4 }), ['move', 's s s s'], ['hint']],
  'hint with open cards': ['.message', createDealStep({ open: true, draw: 3, scoring: 'vegas' }), ['hint']],
  streak: ['.message', createDealStep({ game: 'tripeaks' }), ['move', '3C 4C'], ['hint']],
  'lost position': ['.message', createDealStep({ deal: 17 }), ['move', GAME_17], ['rewind']],
  puzzle: ['.puzzle', ['puzzle']],
  'puzzle’s answer': ['.puzzle', ['puzzle'], ['showAnswer']],
  'set-up': ['.entry', ['setUp', { game: 'klondike' }]],
  'impossible set-up': ['.entry', ['setUp', { game: 'spider' }], typeKeys('+7s7s')],
  'set-up of a pattern': ['.entry', ['setUp', { game: 'pyramid' }], typeKeys('7')],
  'unknown card': ['.entry', ['setUp', { game: 'klondike' }], typeKeys('7h8s6caskdtd2c'), ['activate'], ['draw']],
  'hint with unknown cards': [
    '.message',
    ['setUp', { game: 'klondike' }],
    typeKeys('7h8s6caskdtd2c'),
    ['activate'],
    ['hint'],
  ],
  review: ['.review', ...REVIEW_STEPS],
  'refusal in a review': ['.review', ...REVIEW_STEPS, ['pause']],
  retry: ['.puzzle', ...REVIEW_STEPS, ['retry']],
  'refusal in a replay': ['.replay', createDealStep({}), ['watchCoach'], ['draw']],
  win: ['.ending', ...WIN_STEPS],
  'win, when work calls': ['.ending', ...WIN_STEPS, interruptForWork],
  'out of moves': [
    '.stuck-ending',
    createDealStep({ game: 'freecell', deal: 11982 }),
    ['move', '2a 2b 2c 2d'],
    playUntilStuck,
    ['hint'],
  ],
  pause: ['.sheet', createDealStep({}), ['pause']],
  'pause for work': ['.call', createDealStep({}), ['draw'], interruptForWork],
  help: ['.help', createDealStep({}), ['showHelp']],
  duel: ['.duel', DUEL_STEP],
  'duel, paused for work': ['.call', DUEL_STEP, ['draw'], interruptForWork],
  'duel’s code': ['.ending', ['newDuel'], ['draw'], ['endTurn'], ['copyResult']],
  'duel’s result': ['.ending', DUEL_STEP, ['draw'], ['endTurn']],
};

async function buildViewAfterSteps(name: string, steps: Step[]): Promise<TableView> {
  const window = await new HeadlessComputer().open();
  for (const step of steps) {
    await (typeof step === 'function' ? step(window) : window.run(...step));
    await window.session.flush();
  }
  return { ...window.view, gameId: name };
}

/** Runs in the page. */
function measureLayout({ shows, mayCoverCards }: { shows: string; mayCoverCards: boolean }) {
  const page = document.querySelector('klondike-table').shadowRoot;
  const board = page.querySelector('klondike-board').shadowRoot;
  const queryVisible = (root: ParentNode, selector: string) =>
    [...root.querySelectorAll<HTMLElement>(selector)].filter((element) => element.checkVisibility());
  const getBounds = (element: Element) => element.getBoundingClientRect();
  const intersects = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const cards = queryVisible(board, '.card, .slot, .coming').map(getBounds);
  const faults = page.querySelector(shows) ? [] : [`no ${shows}`];
  for (const part of queryVisible(page, mayCoverCards ? '.message' : '.message, section, aside, header, footer')) {
    if (cards.some((card) => intersects(card, getBounds(part))))
      faults.push(`${part.className || part.tagName} covers a card`);
  }
  for (const button of queryVisible(page, 'button:not([inert] *)')) {
    const { left, top, right, bottom } = getBounds(button);
    const corners = [left + 3, right - 3].flatMap((x) => [top + 3, bottom - 3].map((y) => page.elementFromPoint(x, y)));
    if (!corners.every((hit) => button.contains(hit)))
      faults.push(`“${button.ariaLabel ?? button.innerText}” is hidden`);
  }
  for (const text of queryVisible(page, '.message p, .sheet article')) {
    if (getBounds(text).height < 12 || getBounds(text).width < 20) faults.push(`no room for “${text.innerText}”`);
  }
  if (!mayCoverCards && cards[0].width < 10) faults.push('the cards are too small to see');
  return { faults, cards: JSON.stringify(cards) };
}

const loadLocale = (language: string): Locale => ({
  language,
  bundle: language === 'en' ? undefined : readShippedBundle(language),
});

describe('room on the table', function () {
  this.timeout(600_000);
  let table: BarePage;
  before(async () => (table = await BarePage.start()));
  after(() => (setLocale({ language: 'en' }), table.stop()));

  for (const [language, sizes] of Object.entries(SIZES_BY_LANGUAGE)) {
    it(`nothing covers a card in play or a button, and no message moves a card, in ${language}`, async () => {
      setLocale(loadLocale(language));
      const scenarios = [];
      for (const [name, [shows, ...steps]] of Object.entries(SCENARIOS))
        scenarios.push({ name, shows, view: await buildViewAfterSteps(name, steps) });
      await table.load(loadLocale(language));

      const failures = [];
      for (const [width, height] of sizes) {
        await table.page.setViewportSize({ width, height });
        for (const { name, shows, view } of scenarios) {
          const isOver = view.ending !== undefined && view.ending.kind !== 'stuck';
          const expectations = { shows, mayCoverCards: isOver || view.paused || view.help !== undefined };
          await table.show(view);
          const { faults, cards } = await table.page.evaluate(measureLayout, expectations);
          if (process.env.SCREENSHOTS)
            await table.page.screenshot({ path: `${process.env.SCREENSHOTS}/${width}x${height} ${name}.png` });
          if (view.message) {
            await table.show({ ...view, message: undefined });
            if ((await table.page.evaluate(measureLayout, expectations)).cards !== cards)
              faults.push('the message moves the cards');
          }
          failures.push(...faults.map((fault) => `${name}, ${width} by ${height}: ${fault}`));
        }
      }
      assert.deepEqual(failures, []);
    });
  }
});
