import type { Move } from '../../engine/notation';
import type { Step } from '../../engine/position';
import type { Result } from '../../engine/result';
import type { Run } from '../../protocol/piles';
import type { Notice } from '../text/notices';
import type { RefusalReason } from '../text/refusals';

/** The state of a partially entered move. */
export interface Selection {
  /** The run that has the keyboard focus. */
  readonly focus?: Run;
  /** The picked-up run. Unless `exact`, the destination determines how many of its cards move. */
  readonly held?: Run & { readonly exact: boolean };
  /** `F` was pressed with nothing held: the next key names a suit, or the column that a card comes back to. */
  readonly fromFoundation?: boolean;
  /** The proposed step among those that match a typed rank. Enter plays it. */
  readonly offered?: Step;
}

/** The result of a key press or click: the next selection, and optionally a move, a refusal or a notice. */
export interface InputResult {
  readonly selection: Selection;
  readonly move?: Result<Move, RefusalReason>;
  readonly notice?: Notice;
}
