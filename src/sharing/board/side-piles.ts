import { KING, SUITS, type Face } from '../../engine/cards';
import { hasPile } from '../../engine/play';
import { DISCARD, getPileSize, SUIT_FOUNDATIONS, type PileId } from '../../engine/position';
import { buildFoundation } from '../../engine/setup';
import { getPilesByRole } from '../../engine/variant';
import type { BoardEntry } from '../../tokens/board-entries';
import type { LabelTopic } from '../../tokens/labels';
import { isCardToken, type BoardToken } from '../../tokens/board-tokens';
import type { PileTopEnd } from '../../records/setup/assumption';
import type { TableGeometry } from './shapes';

// The piles beside the columns or the pattern.

/** A card, and the line that has or implies it. */
export interface ParsedCard {
  readonly face?: Face;
  readonly line?: number;
  readonly text?: string;
}

/** Each pile from the bottom. A pile that the text does not mention is left out. */
export type ParsedPiles = Readonly<Partial<Record<PileId, readonly ParsedCard[]>>>;

/** Programs that leave an empty cell blank give each this many characters. */
const CELL_WIDTH = 4;

const collectCardTokens = (entries: readonly BoardEntry[]) =>
  entries.flatMap(({ tokens }) => tokens).filter(({ kind }) => kind !== 'gap');

/** Returns `undefined` if the text has cards in a pile that the game lacks. */
export function parseSidePiles(
  geometry: TableGeometry,
  entries: readonly BoardEntry[],
  unlabelledEntries: readonly BoardEntry[],
  topEnds: Record<'stock' | 'waste', PileTopEnd>,
): ParsedPiles | undefined {
  const hasVariantPile = (pile: PileId) => hasPile(geometry.variant, pile);
  const hasTwoWastes = entries.some(({ label }) => label?.name.startsWith('waste'));
  const resolveTopic = ({ topic, label }: BoardEntry) =>
    hasVariantPile(DISCARD) && (topic === 'foundation' || (hasTwoWastes && label?.name.startsWith('discard')))
      ? 'discard'
      : topic;
  const filterByTopic = (topic: LabelTopic) => entries.filter((entry) => resolveTopic(entry) === topic);
  const usesMissingPile = (['stock', 'waste', 'discard', 'foundation', 'cell'] as const).some(
    (role) =>
      getPilesByRole(geometry.variant, role).length === 0 &&
      collectCardTokens([...filterByTopic(role), ...(role === 'stock' ? unlabelledEntries : [])]).length > 0,
  );
  if (usesMissingPile || (unlabelledEntries.length > 0 && filterByTopic('stock').length > 0)) return undefined;
  const stock = parseStockAndWaste(
    geometry,
    [...filterByTopic('stock'), ...unlabelledEntries],
    filterByTopic('waste'),
    topEnds,
  );
  const cells = parseCells(getPilesByRole(geometry.variant, 'cell'), filterByTopic('cell'));
  const discard = hasVariantPile(DISCARD) && { [DISCARD]: collectCardTokens(filterByTopic('discard')) };
  return (
    stock && {
      ...stock,
      ...cells,
      ...buildFoundationPiles(geometry, collectCardTokens(filterByTopic('foundation'))),
      ...discard,
    }
  );
}

function parseStockAndWaste(
  geometry: TableGeometry,
  lines: readonly BoardEntry[],
  wasteLines: readonly BoardEntry[],
  topEnds: Record<'stock' | 'waste', PileTopEnd>,
): ParsedPiles | undefined {
  // A game that starts with a card on the waste may have it on a line of its own, or at the top of the stock.
  const needsWaste = wasteLines.length === 0 && getPileSize(geometry.dealt, 'w') > 0;
  const wasteLine = needsWaste
    ? [lines[0], lines.at(-1)].find((line) => line && !line.topic && line.tokens.length === 1)
    : undefined;
  const stockLines = lines.filter((line) => line !== wasteLine);
  const stockTokens = collectCardTokens(stockLines);
  const width = geometry.columns.length;
  if (topEnds.stock === 'lastRow' && (hasPile(geometry.variant, 'w') || stockTokens.length % width !== 0))
    return undefined;
  const inRows =
    topEnds.stock === 'lastRow' &&
    stockTokens.map((_, index) => stockTokens[index + width - 1 - 2 * (index % width)] as BoardToken);
  const stock = inRows || (topEnds.stock === 'first' ? stockTokens.reverse() : stockTokens);
  const waste = needsWaste && !wasteLine ? stock.splice(-1) : collectCardTokens(wasteLine ? [wasteLine] : wasteLines);
  // A single back is a placeholder for the pile, not a count of its cards.
  const isPlaceholder = stock.length === 1 && stock[0]?.kind === 'back';
  return {
    ...(stockLines.length > 0 && !isPlaceholder && { s: stock }),
    ...(waste.length > 0 && { w: topEnds.waste === 'first' ? waste.reverse() : waste }),
  };
}

/** Extra cards are stacked on the last cell, which fails validation. */
function parseCells(ids: readonly PileId[], entries: readonly BoardEntry[]): ParsedPiles {
  const base = entries.some(({ number }) => number === 0) ? 0 : 1;
  const cells: (BoardToken | undefined)[] = [];
  for (const { tokens, label, number } of entries) {
    const ends = tokens.map(({ x, text }) => x + text.length - (label?.end ?? -1));
    const isSpaced =
      tokens.every(isCardToken) && ends.every((end) => end % CELL_WIDTH === 0 && end <= CELL_WIDTH * ids.length);
    const first = Math.max(cells.length, (number ?? base) - base);
    if (tokens.length === 0 && !label) cells.push(undefined);
    for (const [index, token] of tokens.entries())
      cells[first + (isSpaced && number === undefined ? (ends[index] ?? 0) / CELL_WIDTH - 1 : index)] = token;
  }
  const sliceCards = (start: number, end?: number) =>
    cells.slice(start, end).flatMap((token) => (token && isCardToken(token) ? token : []));
  return Object.fromEntries(
    ids.map((id, index) => [id, sliceCards(index, index + 1 < ids.length ? index + 1 : undefined)]),
  );
}

/** A foundation is given by its top card or by all its cards. A finished run counts once for its king. */
export function buildFoundationPiles(geometry: TableGeometry, cards: readonly ParsedCard[]): ParsedPiles {
  const ids = getPilesByRole(geometry.variant, 'foundation');
  const known = cards
    .flatMap(({ face, line }) => (face ? { face, line } : []))
    .sort((a, b) => b.face.rank - a.face.rank);
  const kings = known.filter(({ face }) => face.rank === KING);
  const tops = ids.includes(SUIT_FOUNDATIONS.S)
    ? SUITS.map((suit) => [SUIT_FOUNDATIONS[suit], known.find(({ face }) => face.suit === suit)] as const)
    : ids.map((id, index) => [id, (kings.length > 0 ? kings : known)[index]] as const);
  return Object.fromEntries(
    tops.flatMap(([id, top]) =>
      top ? [[id, buildFoundation(id, top.face).map((face) => ({ face, line: top.line }))]] : [],
    ),
  );
}
