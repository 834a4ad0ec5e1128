import { DECK, toFace, isRed, type Face } from './cards';
import {
  createFaceUpPile,
  getLeadCard,
  getPileRole,
  getPileSize,
  withPiles,
  type PileId,
  type Position,
} from './position';
import type { Refusal } from './refusal';
import { getPilesByRole, type Variant } from './variant';

/** Returns why the top `count` cards of `from` have no destination, by testing each face as a column's top card. */
export function getNoMoveReason(variant: Variant, position: Position, from: PileId, count: number): Refusal {
  const lead = getLeadCard(position, from, count);
  if (!lead) return { code: 'pileIsEmpty', pile: from };
  if (variant.getNoMoveReason) return variant.getNoMoveReason(position, from);
  const columns = getPilesByRole(variant, 'column').filter((id) => id !== from);
  const getRefusal = (to: PileId, testPosition = position) =>
    variant.getLandRefusal(testPosition, { from, to, count }, lead);
  const noRoomRefusal = columns.map((to) => getRefusal(to)).find((refusal) => refusal?.code === 'noRoom');
  if (noRoomRefusal) return noRoomRefusal;

  const card = toFace(lead);
  const [column] = columns;
  if (!column) return { code: 'nowhereToGo', card };
  const canLandOn = (top: readonly Face[]) => {
    const refusal = getRefusal(
      column,
      withPiles(position, { [column]: createFaceUpPile(top.map((face) => ({ ...face, id: -1 }))) }),
    );
    return !refusal || refusal.code === 'noRoom';
  };
  const [parent, ...otherParents] = DECK.filter((face) => canLandOn([face]));
  if (!parent) {
    const isWholeColumn = getPileRole(from) === 'column' && count === getPileSize(position, from);
    return { code: canLandOn([]) ? (isWholeColumn ? 'alreadyAtFoot' : 'needsEmptyColumn') : 'nowhereToGo', card };
  }
  const isSingleColor = otherParents.every(({ suit }) => isRed(suit) === isRed(parent.suit));
  return { code: 'needsParent', card, rank: parent.rank, ...(isSingleColor && { isRed: isRed(parent.suit) }) };
}
