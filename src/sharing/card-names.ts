import type { Face } from '../engine/cards';
import { ok, err, type Result } from '../engine/result';
import { splitNormalizedLines, stripMarkup } from '../tokens/board-lines';
import { DEFAULT_SPELLING } from '../tokens/card-spelling';
import { createTokenizer } from '../tokens/board-tokens';

/** Enough for two decks, with separators. */
const MAX_NAMES_LENGTH = 1000;

export type CardNamesRefusal =
  | { readonly code: 'needsCards' }
  | { readonly code: 'notACard'; readonly word: string }
  | { readonly code: 'pastedTooLong'; readonly limit: number };

/** Parses cards such as `7h 10♣ KD`. An invalid word is an error: skipping it would shift the later names. */
export function parseCardNames(text: string): Result<Face[], CardNamesRefusal> {
  if (text.length > MAX_NAMES_LENGTH) return err({ code: 'pastedTooLong', limit: MAX_NAMES_LENGTH });
  const tokens = createTokenizer(DEFAULT_SPELLING)(splitNormalizedLines(text).map(stripMarkup).join(' '), {
    line: 1,
    x: 0,
  });
  const word = tokens.find(({ kind }) => kind !== 'card' && kind !== 'gap')?.text;
  if (word !== undefined) return err({ code: 'notACard', word });
  const cards = tokens.flatMap(({ face }) => face ?? []);
  return cards.length > 0 ? ok(cards) : err({ code: 'needsCards' });
}
