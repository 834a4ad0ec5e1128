import type { TokenizedBoard } from '../../tokens/board-entries';
import { FACE_DOWN_STYLE, FACE_UP_STYLE } from '../../tokens/board-tokens';
import type { Arrangement } from './arrangements';
import type { PileTopEnd } from '../../records/setup/assumption';

// Determines which end of a listed stock or waste is its top. Most texts do not specify it.

const TOP_FIRST_PATTERN =
  /(?:top|next|drawn?)(?: card)?(?: is)? first|first (?:card )?(?:is )?(?:drawn|on top)|top to bottom|(?:draw|deal|in) order|order (?:drawn|dealt)|left to right|from the (?:left|top)/;
const TOP_LAST_PATTERN =
  /(?:top|next)(?: card)?(?: is)? last|last (?:card )?(?:is )?(?:drawn first|on top)|bottom (?:to top|first)|right to left|from the (?:right|bottom|end)/;

/** Returns the ends that can be the top, most likely first. `isNamed` is true if a heading names the game. */
export function listPossibleTopEnds(
  text: TokenizedBoard,
  arrangement: Arrangement,
  isNamed: boolean,
): Record<'stock' | 'waste', PileTopEnd[]> {
  const parseStatedEnd = (topic: string): PileTopEnd[] | undefined => {
    const note = text.entries.find((entry) => entry.topic === topic)?.label?.note ?? '';
    if (TOP_LAST_PATTERN.test(note)) return ['last'];
    // Cards that were drawn in order have the last on top.
    return TOP_FIRST_PATTERN.test(note)
      ? [topic === 'waste' && /order|left to/.test(note) ? 'last' : 'first']
      : undefined;
  };
  const formatEnd = detectFormatTopEnd(text, arrangement, isNamed);
  const likely: PileTopEnd[] = isListedLikeColumns(text, arrangement) ? ['last', 'first'] : ['first', 'last'];
  return {
    stock: parseStatedEnd('stock') ?? (formatEnd ? [formatEnd] : [...likely, 'lastRow']),
    waste: parseStatedEnd('waste') ?? (formatEnd ? ['last'] : ['last', 'first']),
  };
}

/** Returns the stock's top end if a keyword identifies another program's format. */
function detectFormatTopEnd(
  { entries, prose }: TokenizedBoard,
  { shape }: Arrangement,
  isNamed: boolean,
): PileTopEnd | undefined {
  const hasLabel = (name: string) => entries.some(({ label }) => label?.name === name);
  const tokens = Object.values(shape.piles).flat();
  if (hasLabel('tableau piles') || prose.some((line) => /^\s*drawcount\b/i.test(line))) return 'last';
  const hasLabelledLines = entries.some(({ topic, label }) => label && (topic === 'column' || topic === 'row'));
  if (hasLabelledLines) return undefined;
  const isMarked =
    tokens.length === 0 ||
    tokens.some(({ style }) => style === FACE_DOWN_STYLE || (isNamed && style === FACE_UP_STYLE));
  return hasLabel('talon') && shape.way === 'columns' && isMarked ? 'first' : undefined;
}

/** A program that writes every pile in one way puts each one's top card last. */
function isListedLikeColumns({ hasNestedLists }: TokenizedBoard, { shape, unlabelledEntries }: Arrangement): boolean {
  const tokens = Object.values(shape.piles).flat();
  const isFirstLine =
    unlabelledEntries.length === 1 &&
    tokens.every(({ line, style }) => line > (unlabelledEntries[0]?.line ?? 0) && style !== FACE_DOWN_STYLE);
  const hasDividers = [FACE_DOWN_STYLE, FACE_UP_STYLE].every((marker) => tokens.some(({ style }) => style === marker));
  return shape.way === 'columns' && (hasNestedLists || isFirstLine || hasDividers);
}
