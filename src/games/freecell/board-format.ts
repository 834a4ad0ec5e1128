import { formatRank } from '../../engine/cards';
import { serializeCard } from '../../engine/layout';
import { CELLS, getFoundationHeight, getPile, getTopCard, type Position } from '../../engine/position';
import type { BoardFormat } from '../game-type';
import { FREECELL_COLUMNS } from './rules';

/** Freecell Solver's format: the foundations, the cells, and one line per column. */
export const FREECELL_BOARD_FORMAT = {
  labels: /^(?:free ?cells|fc)$/,

  formatBoard(position: Position): string {
    const foundations = (['H', 'C', 'D', 'S'] as const).map(
      (suit) => `${suit}-${formatRank(getFoundationHeight(position, suit)) || 0}`,
    );
    const cells = CELLS.map((id) => getTopCard(position, id)).map((card) => (card ? serializeCard(card) : '-'));
    const columns = FREECELL_COLUMNS.map((id) => [':', ...getPile(position, id).cards.map(serializeCard)].join(' '));
    return [`Foundations: ${foundations.join(' ')}`, `Freecells: ${cells.join(' ')}`, ...columns, ''].join('\n');
  },
} satisfies BoardFormat;
