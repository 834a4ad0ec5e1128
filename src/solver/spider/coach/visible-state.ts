import { KING } from '../../../engine/cards';
import { COLUMNS, getPile, type Position } from '../../../engine/position';
import { DEAL } from '../../search/board';
import { encodeFace, decodeRank, SUIT_STEP } from '../../search/codes';
import { getMoveCardCount, getMoveSource, getMoveTarget } from '../board';
import { COLUMN_COUNT } from '../columns';

/** The placeholder for an unseen card. Its rank is 15, so it builds on no card and accepts none. */
export const UNSEEN_CARD = 15 << 2;

/** A position as the player sees it. A column whose top is `UNSEEN_CARD` is about to reveal that card. */
export interface VisibleState {
  readonly suits: number;
  readonly columns: readonly (readonly number[])[];
  readonly dealCount: number;
  /** The codes of the cards that are face down or in the stock, in ascending order. */
  readonly unseen: readonly number[];
}

export function toVisibleState(suits: number, position: Position): VisibleState {
  const piles = COLUMNS.map((id) => getPile(position, id));
  const stock = getPile(position, 's').cards;
  const faceDown = piles.flatMap((pile) => pile.cards.slice(0, pile.faceDown));
  return {
    suits,
    columns: piles.map((pile) =>
      pile.cards.map((card, level) => (level < pile.faceDown ? UNSEEN_CARD : encodeFace(card))),
    ),
    dealCount: Math.ceil(stock.length / COLUMN_COUNT),
    unseen: [...faceDown, ...stock].map(encodeFace).sort((a, b) => a - b),
  };
}

/** The cards that `move` reveals or deals remain `UNSEEN_CARD` until `withCardsRevealed` is called. */
export function applySpiderMove(state: VisibleState, move: number): VisibleState {
  if (move === DEAL) {
    return {
      ...state,
      dealCount: state.dealCount - 1,
      columns: state.columns.map((column) => [...column, UNSEEN_CARD]),
    };
  }
  const columns = [...state.columns];
  const source = columns[getMoveSource(move)]!;
  columns[getMoveSource(move)] = source.slice(0, -getMoveCardCount(move));
  columns[getMoveTarget(move)] = removeFinishedRun(
    columns[getMoveTarget(move)]!.concat(source.slice(-getMoveCardCount(move))),
  );
  return { ...state, columns };
}

/** `chooseCard` returns the card revealed at `column` and `level`, which must be an element of `unseen`. */
export function withCardsRevealed(
  state: VisibleState,
  chooseCard: (unseen: readonly number[], column: number, level: number) => number,
): VisibleState {
  const unseen = [...state.unseen];
  const columns = state.columns.map((column, index) => {
    while (column.at(-1) === UNSEEN_CARD) {
      const card = chooseCard(unseen, index, column.length - 1);
      unseen.splice(unseen.indexOf(card), 1);
      column = removeFinishedRun([...column.slice(0, -1), card]);
    }
    return column;
  });
  return { ...state, columns, unseen };
}

export const countVisibleStateCards = ({ columns }: VisibleState): number =>
  columns.reduce((sum, column) => sum + column.length, 0);
export const isCleared = (state: VisibleState): boolean => state.dealCount === 0 && countVisibleStateCards(state) === 0;
export const countPendingReveals = ({ columns }: VisibleState): number =>
  columns.filter((cards) => cards.at(-1) === UNSEEN_CARD).length;

/** Whether a single move restores `state` after `move`. */
export function isReversibleMove(state: VisibleState, move: number): boolean {
  if (move === DEAL || countVisibleStateCards(applySpiderMove(state, move)) < countVisibleStateCards(state))
    return false;
  const source = state.columns[getMoveSource(move)]!;
  const exposed = source.at(-getMoveCardCount(move) - 1);
  return exposed === undefined || decodeRank(exposed) === decodeRank(source.at(-getMoveCardCount(move))!) + 1;
}

export function getTopRunLength(column: readonly number[]): number {
  const top = column.length - 1;
  let length = Math.min(column.length, 1);
  while (length <= top && column[top - length] === column[top]! + length * SUIT_STEP) length++;
  return length;
}

const removeFinishedRun = (column: readonly number[]): readonly number[] =>
  getTopRunLength(column) === KING ? column.slice(0, -KING) : column;
