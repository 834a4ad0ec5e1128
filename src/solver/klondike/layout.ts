import { getPile, type Position } from '../../engine/position';
import { KLONDIKE_COLUMNS, type KlondikeRules } from '../../games/klondike/rules';
import { toBitCard, isKing, findLowestBit, NO_CARD, WORD_B } from './bits';
import { STOCK_SLOT_COUNT } from './stock';

/** The data that is constant during a search: the rules, and the locations of the unmoved cards. */
export class InitialLayout {
  readonly drawCount: KlondikeRules['draw'];
  readonly hasUnlimitedPasses: boolean;
  /** Whether every stock card is accessible at any time, as in draw 1 with unlimited passes. */
  readonly isRandomAccess: boolean;
  /** Each column's face-down cards and its anchor, the face-up card on them, from the bottom. */
  readonly columns: readonly (readonly number[])[];
  /** Indexed by card: the card under it, the number of cards under it, and its weight in `BitBoard.columnSizes`. */
  readonly cardBeneath = new Int8Array(64).fill(NO_CARD);
  readonly depth = new Int8Array(64);
  readonly weight = new Int32Array(64);
  /** Indexed by card: the bit of its stock slot, or 0. */
  readonly slotMask = new Int32Array(64);
  /** Indexed by stock slot: the card. */
  readonly slotCard = new Int8Array(STOCK_SLOT_COUNT);
  /** The slots of the cards of word A. */
  slotsA = 0;
  /** The kings at the bottom of a column. */
  readonly bottomKingsA: number = 0;
  readonly bottomKingsB: number = 0;

  constructor(rules: KlondikeRules, position: Position) {
    this.drawCount = rules.draw;
    this.hasUnlimitedPasses = rules.passes === 'unlimited';
    this.isRandomAccess = this.hasUnlimitedPasses && rules.draw === 1;
    this.columns = KLONDIKE_COLUMNS.map((id) => {
      const { cards, faceDown } = getPile(position, id);
      return cards.slice(0, faceDown + 1).map(toBitCard);
    });
    let weight = 1;
    for (const column of this.columns) {
      column.forEach((card, depth) => {
        this.cardBeneath[card] = column[depth - 1] ?? NO_CARD;
        this.depth[card] = depth;
        this.weight[card] = weight;
      });
      weight *= column.length + 1;
      const [bottomCard] = column;
      if (bottomCard === undefined || !isKing(bottomCard)) continue;
      if (bottomCard < WORD_B) this.bottomKingsA |= 1 << bottomCard;
      else this.bottomKingsB |= 1 << bottomCard;
    }
    const stock = [...getPile(position, 's').cards, ...getPile(position, 'w').cards.toReversed()];
    for (const [slot, card] of stock.map(toBitCard).entries()) {
      this.slotMask[card] = 1 << slot;
      this.slotCard[slot] = card;
      if (card < WORD_B) this.slotsA |= 1 << slot;
    }
  }

  getKindsInSlots(slots: number): number {
    let kinds = 0;
    for (let remaining = slots; remaining; remaining &= remaining - 1)
      kinds |= 1 << this.slotCard[findLowestBit(remaining)]!;
    return kinds;
  }

  getSlotsOfKinds(kinds: number, wordOffset: number): number {
    let slots = 0;
    for (let remaining = kinds; remaining; remaining &= remaining - 1)
      slots |= this.slotMask[findLowestBit(remaining) + wordOffset]!;
    return slots;
  }
}
