import type { Rules } from '../../engine/variant';
import type { StoredDeal } from '../fields/stored-moves';
import type { MistakeKind } from '../review/result';

interface TimestampedEvent {
  /** A logical timestamp. */
  readonly at: number;
  /** The date in the player's time zone. */
  readonly date: string;
}

/** The first attempt after a puzzle was opened, or a later attempt that solved it. */
export interface Attempt extends TimestampedEvent {
  readonly type: 'attempt';
  readonly id: string;
  /** The id of a puzzle in the catalogue, or of a mistake. */
  readonly puzzle: string;
  readonly solved: boolean;
  /** `rating` and `theme` are absent for a mistake. */
  readonly rating?: number;
  readonly theme?: string;
}

/** A mistake of the player's, scheduled for retry as a puzzle. Its id is stable across reviews of the game. */
export interface Mistake extends TimestampedEvent, StoredDeal {
  readonly type: 'mistake';
  readonly id: string;
  readonly kind: MistakeKind;
  readonly rules: Rules;
  /** The game's serialized moves, ending with the mistake. */
  readonly moves: string;
}

/** An event of the attempt log. These types are the stored schema: do not rename their fields. */
export type LogEvent = Attempt | Mistake;
