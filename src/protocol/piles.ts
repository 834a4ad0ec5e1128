import type { Face } from '../engine/cards';
import type { PileId, PileRole } from '../engine/position';

export interface CardView {
  readonly id: number;
  /** Omitted if the player cannot see the card. */
  readonly face?: Face;
  readonly faceDown: boolean;
  /** Face up, but not yet named by the player. */
  readonly unknown?: boolean;
  /** The legal destinations of the run that starts at this card. Omitted if the card cannot be picked up. */
  readonly targets?: readonly PileId[];
  /** Face up, but blocked by the cards on it. */
  readonly shaded?: boolean;
  /** Face down, but drawn face up over the others, as the card that decided a game. */
  readonly exposed?: boolean;
  /** The review's comment refers to this card. */
  readonly highlighted?: boolean;
}

export interface PileView {
  /** In set-up mode, an empty spot that accepts a card. */
  readonly isOutlined?: boolean;
  readonly id: PileId;
  readonly role: PileRole;
  readonly name: string;
  /** The key that picks the pile, if one does. */
  readonly key?: string;
  /** As in `PileSpec`: `x` is in card widths including gaps, and `y` in rows. Fractional values overlap. */
  readonly x: number;
  readonly y: number;
  readonly fan: number;
  /** Overlapped by a card of another pile. */
  readonly covered?: boolean;
  readonly cards: readonly CardView[];
  /** The placeholder symbol of an empty pile. */
  readonly emblem: Partial<Face> & { readonly refills?: boolean };
  /** On a foundation: the id of the card that it accepts next, if the player has seen that card. */
  readonly nextCardId?: number;
  /** The stock's remaining passes or deals, or the waste's streak. `short` is for small card sizes. */
  readonly note?: { readonly text: string; readonly short: string };
}

/** The top `count` cards of a pile. */
export interface Run {
  readonly pile: PileId;
  readonly count: number;
}
