import type { EditorWindow } from '../../test/support/editor/window';

const KEYS = [
  ...'1234567890wabcddddfffguhpoqk',
  'ArrowLeft',
  'ArrowRight',
  'ArrowUp',
  'ArrowDown',
  'Enter',
  'Escape',
  'Control+y',
];

/** Sends random input. No input deals a new game, so that the soak test can count the games. */
export class InputGenerator {
  private targetPoints: { x: number; y: number }[] = [];

  constructor(
    private readonly window: EditorWindow,
    readonly random: () => number,
  ) {}

  pickRandom<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Records the centers of the cards and slots, and disables pointer events on sheets, whose buttons deal. */
  async updateTargetPoints(): Promise<void> {
    const frame = await this.window.table.waitForFrame();
    await frame.evaluate(() => {
      const { adoptedStyleSheets: styleSheets } = document.querySelector('klondike-table').shadowRoot;
      if (!styleSheets[0].cssRules[0].cssText.includes('.sheet'))
        styleSheets[0].insertRule('.sheet, footer { pointer-events: none }');
    });
    const tableBox = await frame.locator('klondike-table').boundingBox();
    const boxes = await frame
      .locator('.handle, .slot')
      .evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect().toJSON()));
    this.targetPoints = boxes.map(({ x, y, width, height }) => ({
      x: tableBox.x + x + width / 2,
      y: tableBox.y + y + height / 2,
    }));
  }

  async sendRandomInput(): Promise<void> {
    const { page, table } = this.window;
    const { x, y } = this.pickRandom(this.targetPoints);
    const sample = this.random();
    if (sample < 0.45) await page.keyboard.press(this.pickRandom(KEYS));
    else if (sample < 0.65)
      await page.mouse.click(x, y, { button: sample < 0.47 ? 'right' : 'left', clickCount: sample > 0.62 ? 2 : 1 });
    else if (sample < 0.8) await table.drag({ x, y }, this.pickRandom(this.targetPoints), { steps: 2 });
    else if (sample < 0.9)
      await this.window.run('move', this.pickRandom([...'1234567890wa']) + this.pickRandom([...'1234567890fb']));
    else await this.window.run(this.pickRandom(['draw', 'draw', 'undo', 'redo', 'redo', 'sendSafeCards', 'hint']));
  }
}
