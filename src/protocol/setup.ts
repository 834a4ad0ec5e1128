import type { Face } from '../engine/cards';
import type { PileId } from '../engine/position';

/** A card count. `fewer` and `more` are the keys that decrement and increment it. */
export interface Stepper {
  readonly label: string;
  readonly count: number;
  readonly fewer: string;
  readonly more: string;
}

/** The state of card entry: for a whole position (`isDraft`), or for the card at `cursor`. */
export interface EntryView {
  readonly isDraft: boolean;
  /** A card, or else the whole pile. */
  readonly cursor: { readonly pile: PileId; readonly card?: number };
  readonly invalidCursors: readonly EntryView['cursor'][];
  /** The typed rank, and the faces that are still available. */
  readonly rank?: number;
  readonly remainingFaces: readonly Face[];
  readonly steppers: readonly Stepper[];
  readonly hasOtherInterpretation: boolean;
}
