import assert from 'node:assert/strict';
import type { Frame, Locator } from 'playwright-core';
import { formatCard, DECK } from '../../../src/engine/cards';
import { capitalize } from '../../../src/language/format';
import { getCardName } from '../../../src/language/names';
import { waitUntil } from '../wait-until';
import type { EditorWindow } from './window';

const CARD_CODES_BY_NAME = new Map(DECK.map((face) => [capitalize(getCardName(face)()), formatCard(face)]));

export interface Point {
  x: number;
  y: number;
}

/** Whether `frame` is displayed. A hidden table keeps its frame, and a new frame runs before it is swapped in. */
export async function isFrameVisible(frame: Frame): Promise<boolean> {
  // The editor hides `parent` from a page, and may hide `frameElement`.
  const iframe = await frame.frameElement();
  try {
    return await iframe.evaluate((inner: Element) => {
      const outer = inner.ownerDocument.defaultView.frameElement;
      const hasSize = outer.clientWidth > 0 && outer.clientHeight > 0;
      return inner.id === 'active-frame' && hasSize && outer.checkVisibility({ visibilityProperty: true });
    });
  } finally {
    await iframe.dispose();
  }
}

/** Page object for the table in one window. */
export class TableProbe {
  constructor(private readonly window: EditorWindow) {}

  /** Waits for a visible frame that contains `selector`. Not cached, because closing a tab destroys its frame. */
  waitForFrame(selector = 'klondike-board .card'): Promise<Frame> {
    return waitUntil(
      async () => (await this.findFrame(selector)) ?? assert.fail(`No visible frame contains ${selector}.`),
    );
  }

  waitUntilHidden(): Promise<void> {
    return waitUntil(async () => assert.ok(!(await this.findFrame('klondike-board')), 'The table is still visible.'));
  }

  private async findFrame(selector: string): Promise<Frame | undefined> {
    const frames = [this.window.page, this.window.floating].flatMap((page) => page?.frames() ?? []);
    for (const frame of frames.filter((candidate) => candidate.parentFrame()?.parentFrame())) {
      if ((await isFrameVisible(frame)) && (await frame.locator(selector).count()) > 0) return frame;
    }
  }

  async locator(selector: string): Promise<Locator> {
    return (await this.waitForFrame()).locator(selector);
  }

  /** Returns the accessible handles of `pile`, bottom to top. */
  getHandles(pile: string): Promise<Locator> {
    return this.locator(`[role=group] .handle[data-pile="${pile}"]`);
  }

  /** Returns the centre of the visible part of the `count`th card from the top of `pile`, in window coordinates. */
  async getCardPoint(pile: string, count = 1): Promise<Point> {
    // An automatic move can remove the handle between locating and measuring it.
    const box = await waitUntil(
      async () =>
        (await (await this.getHandles(pile)).nth(-count).boundingBox()) ?? assert.fail(`Pile ${pile} is not shown.`),
    );
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  async click(pile: string, count = 1): Promise<void> {
    const { x, y } = await this.getCardPoint(pile, count);
    await this.window.page.mouse.click(x, y);
  }

  async drag(from: Point, to: Point, { release = true, steps = 3 } = {}): Promise<void> {
    const { mouse } = this.window.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps });
    if (release) await mouse.up();
  }

  /** Waits for a message under the cards. */
  assertMessage(text: string | RegExp): Promise<void> {
    return this.assertText('.message', text);
  }

  /** Waits until a visible element that matches `selector` has the `expected` text. A failure lists the actual texts. */
  assertText(selector: string, expected: string | RegExp): Promise<void> {
    return waitUntil(async () => {
      const elements = (await this.locator(selector)).filter({ visible: true });
      if ((await elements.filter({ hasText: expected }).count()) > 0) return;
      assert.fail(
        `Expected ${selector} to have ${expected}, but got ${JSON.stringify(await elements.allTextContents())}.`,
      );
    });
  }

  /** Returns the latest screen reader announcements. */
  async getAnnouncements(): Promise<string[]> {
    return (await this.locator('[role=log] p')).allTextContents();
  }

  async waitForFocus(): Promise<void> {
    await waitUntil(async () => assert.ok(await (await this.waitForFrame()).evaluate(() => document.hasFocus())));
  }

  async waitForAnimations(): Promise<void> {
    const board = await this.locator('klondike-board');
    await waitUntil(async () =>
      assert.equal(await board.evaluate((element) => element.shadowRoot.getAnimations().length), 0),
    );
  }

  /** Reads each pile's accessible names, the cards rendered away from their handles, and the move count. */
  async readScreen(): Promise<{ piles: { label: string; cards: string[] }[]; misplaced: string[]; moves: number }> {
    return (await this.waitForFrame()).evaluate(() => {
      const page = document.querySelector('klondike-table').shadowRoot;
      const board = page.querySelector('klondike-board').shadowRoot;
      const isMisplaced = (handle: HTMLElement) => {
        const { transform } = board.querySelector<HTMLElement>(`.card[data-id="${handle.dataset.card}"]`).style;
        return transform !== `translate(${handle.style.left}, ${handle.style.top})`;
      };
      return {
        piles: [...board.querySelectorAll('[role=group]')].map((group) => ({
          label: (group.querySelector('[data-card]') ? group : group.firstElementChild).ariaLabel,
          cards: [...group.querySelectorAll('[data-card]')].map((card) => card.ariaLabel),
        })),
        misplaced: [...board.querySelectorAll<HTMLElement>('[data-card]')]
          .filter(isMisplaced)
          .map((card) => card.ariaLabel),
        moves: Number(/Moves\s+([\d,]+)/.exec(page.querySelector('.figures').textContent)[1].replace(',', '')),
      };
    });
  }

  /** Waits until the page matches the host's position (after `moves` moves, if given), and returns it. */
  waitForSync(moves?: number): Promise<any> {
    return waitUntil(async () => {
      const screen = await this.readScreen();
      // `describe` triggers a render, so check the move count first.
      if (moves !== undefined) assert.equal(screen.moves, moves);
      const host = await this.window.run('describe');
      const findPiles = (pattern: RegExp) => screen.piles.filter(({ label }) => pattern.test(label));
      const getCardCodes = (pile: { cards: string[] }) =>
        pile.cards.map((name) => CARD_CODES_BY_NAME.get(name.replace(', face down', '')));
      const parseCardCount = ({ label }: { label: string }) => Number(/(\d+) cards?/.exec(label)?.[1] ?? 0);
      const sumNumbers = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
      assert.deepEqual(
        {
          moves: screen.moves,
          columns: findPiles(/^Column/).map((pile) => [
            ...Array(parseCardCount(pile) - pile.cards.length).fill('??'),
            ...getCardCodes(pile),
          ]),
          cells: findPiles(/^Cell/).map((pile) => getCardCodes(pile)[0] ?? null),
          spots: findPiles(/^Place/).map((pile) => getCardCodes(pile)[0] ?? '??'),
          stockTop: findPiles(/^Stock/).flatMap(getCardCodes)[0] ?? null,
          waste: findPiles(/^Waste/).flatMap(getCardCodes),
          stock: sumNumbers(findPiles(/^Stock/).map(parseCardCount)),
          up: sumNumbers(findPiles(/foundation/i).map(parseCardCount)),
          misplaced: screen.misplaced,
        },
        {
          moves: moves ?? host.moves,
          columns: host.columns,
          cells: host.cells,
          spots: (host.rows ?? []).flat().filter(Boolean),
          stockTop: host.stockTop ?? null,
          waste: host.waste.slice(-(host.rules.draw ?? 1)),
          stock: host.stock,
          up: sumNumbers(Object.values(host.foundations)),
          misplaced: [],
        },
      );
      assert.equal(host.moves, screen.moves);
      return host;
    });
  }
}
