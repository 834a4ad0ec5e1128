import type { Face } from '../../engine/cards';
import type { Rules } from '../../engine/variant';

/** How a text's lines map to the tableau. `columnsInTurn` is one card sequence that fills one column at a time. */
export type TextOrientation = 'columns' | 'rows' | 'deck' | 'columnsInTurn';

/** Which end of a listed pile is its top. A stock that is dealt in rows may have its last row on top. */
export type PileTopEnd = 'first' | 'last' | 'lastRow';

/** A choice that the parser made where the text is ambiguous. Drafts store it with these field names. */
export type Assumption =
  | { readonly code: 'game'; readonly rules: Rules }
  | { readonly code: 'way'; readonly way: TextOrientation }
  | { readonly code: 'stockTop' | 'wasteTop'; readonly end: PileTopEnd; readonly card?: Face }
  | { readonly code: 'unlabelledStock'; readonly line: number }
  | { readonly code: 'stockCounted'; readonly count: number }
  | { readonly code: 'emptyColumns'; readonly count: number }
  | { readonly code: 'shortRows' | 'topCardFirst' | 'faceDownGuessed' | 'missingAreUp' | 'onlyTopCards' };
