import { getRankRefusal } from '../../engine/building';
import { FACE_DOWN_STYLE, FACE_UP_STYLE, type BoardToken } from '../../tokens/board-tokens';

// Determines which cards in the columns are face down.

type Columns = readonly (readonly BoardToken[])[];

const HIDDEN = '?';

const getEffectiveStyle = ({ face, style }: BoardToken): string => (face || style === FACE_UP_STYLE ? style : HIDDEN);
const collectStyles = (tokens: readonly (BoardToken | undefined)[]) =>
  new Set(tokens.flatMap((token) => (token ? getEffectiveStyle(token) : [])));

/** Whether the columns start with the cards marked as face up, and end with the others. */
export function hasTopCardFirst(columns: Columns): boolean {
  const [first, ...otherFirsts] = collectStyles(columns.map((column) => column[0]));
  const mixedColumns = columns.filter((column) => column.slice(-1).some((token) => getEffectiveStyle(token) !== first));
  const [last, ...otherLasts] = collectStyles(columns.map((column) => column.at(-1)));
  if (otherFirsts.length > 0 || mixedColumns.length < 2 || first === FACE_DOWN_STYLE || first === HIDDEN) return false;
  return (
    otherLasts.length > 0 ||
    first === FACE_UP_STYLE ||
    last === FACE_DOWN_STYLE ||
    last === HIDDEN ||
    (last === 'small' && first === '')
  );
}

/**
 * Counts each column's cards marked as face down, or returns `undefined` without markers. Besides `<7H>` and `+7H`, any
 * style that no top card has is a marker.
 */
export function countMarkedFaceDown(columns: Columns): number[] | undefined {
  const styles = new Set(
    columns
      .flat()
      .flatMap(({ face, style }) => (face || style === FACE_DOWN_STYLE || style === FACE_UP_STYLE ? style : [])),
  );
  const tops = collectStyles(columns.map((column) => column.at(-1)));
  const hasTwoStyles = styles.size === 2 && tops.size === 1;
  const hasFaceUpMarker = columns.flat().some(({ face, style }) => face && style === FACE_UP_STYLE);
  const isDown = (token: BoardToken) => {
    if (styles.has(FACE_DOWN_STYLE)) return token.style === FACE_DOWN_STYLE;
    if (hasFaceUpMarker) return token.style !== FACE_UP_STYLE;
    return hasTwoStyles && token.face !== undefined && !tops.has(token.style);
  };
  const counts = columns.map((column) => {
    const marked = column.findLastIndex(isDown) + 1;
    const unknown = column.slice(marked, -1).findIndex((token) => getEffectiveStyle(token) !== HIDDEN);
    return unknown < 0 ? Math.max(marked, column.length - 1) : marked + unknown;
  });
  return styles.has(FACE_UP_STYLE) || counts.some((count) => count > 0) ? counts : undefined;
}

/** Whether every line marks only its last card as face up, as dealt columns do. */
export const areDealtColumns = (lines: Columns): boolean =>
  lines.every((tokens) => tokens.at(-1)?.face) &&
  (countMarkedFaceDown(lines)?.every((count, index) => count + 1 === lines[index]?.length) ?? false);

/** Counts the cards of `column` below the longest run that could have been built. */
export function estimateFaceDownCount(column: readonly BoardToken[], isLegalCount: (level: number) => boolean): number {
  let count = Math.max(0, column.length - 1);
  for (; count > 0; count--) {
    const [under, over] = [column[count - 1]?.face, column[count]?.face];
    if (!under || !over || getRankRefusal(under, over) || !isLegalCount(count - 1)) break;
  }
  return count;
}
