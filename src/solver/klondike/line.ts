import { STOCK, type Move } from '../../engine/notation';
import { getPile, SUIT_FOUNDATIONS, type Position } from '../../engine/position';
import { KLONDIKE_COLUMNS, type KlondikeRules } from '../../games/klondike/rules';
import { getStepCard, toBitCard, getChildKinds, isKing, getBitCardSuit, getTwin, TO_FOUNDATION } from './bits';

/** Converts `steps` to engine moves, inserting the twin transfers and the draws that they imply. */
export function expandStepsToMoves(rules: KlondikeRules, position: Position, steps: readonly number[]): Move[] {
  const columns = KLONDIKE_COLUMNS.map((id) => getPile(position, id).cards.map(toBitCard));
  const stock = getPile(position, 's').cards.map(toBitCard);
  const waste = getPile(position, 'w').cards.map(toBitCard);
  const moves: Move[] = [];

  const findColumn = (card: number) => columns.findIndex((column) => column.includes(card));
  const canAccept = (column: number[], card: number) =>
    column.length === 0 ? isKing(card) : (getChildKinds(1 << column.at(-1)!) & (1 << card)) !== 0;

  function moveRun(from: number, startIndex: number, to: number): void {
    columns[to]!.push(...columns[from]!.splice(startIndex));
    moves.push({ from: KLONDIKE_COLUMNS[from]!, to: KLONDIKE_COLUMNS[to]! });
  }

  function drawAndTake(card: number): void {
    while (waste.at(-1) !== card) {
      if (stock.length === 0) stock.push(...waste.splice(0).reverse());
      else waste.push(...stock.splice(-rules.draw).reverse());
      moves.push(STOCK);
    }
    waste.pop();
  }

  /**
   * If both twins can accept `card`, prefers the one that moves to its foundation later, which saves a twin transfer.
   */
  function chooseTargetColumn(card: number, stepIndex: number): number {
    const firstColumn = columns.findIndex((column) => canAccept(column, card));
    const parent = columns[firstColumn]?.at(-1);
    if (parent === undefined) return firstColumn;
    const twinColumn = columns.findIndex((column) => column.at(-1) === getTwin(parent));
    return twinColumn >= 0 &&
      steps.indexOf(parent | TO_FOUNDATION, stepIndex) < steps.indexOf(getTwin(parent) | TO_FOUNDATION, stepIndex)
      ? twinColumn
      : firstColumn;
  }

  for (const [stepIndex, step] of steps.entries()) {
    const card = getStepCard(step);
    const from = findColumn(card);
    const to = step & TO_FOUNDATION ? -1 : chooseTargetColumn(card, stepIndex);
    if (from < 0) {
      const isInStock = stock.includes(card) || waste.includes(card);
      if (isInStock) drawAndTake(card);
      if (!(step & TO_FOUNDATION)) columns[to]!.push(card);
      moves.push({
        from: isInStock ? 'w' : SUIT_FOUNDATIONS[getBitCardSuit(card)],
        to: step & TO_FOUNDATION ? 'f' : KLONDIKE_COLUMNS[to]!,
      });
      continue;
    }
    const index = columns[from]!.indexOf(card);
    if (step & TO_FOUNDATION) {
      if (index + 1 < columns[from]!.length) moveRun(from, index + 1, findColumn(getTwin(card)));
      columns[from]!.pop();
      moves.push({ from: KLONDIKE_COLUMNS[from]!, to: 'f' });
    } else {
      moveRun(from, index, to);
    }
  }
  return moves;
}
