import { formatCard, parseFace, type Face } from './cards';
import { sumBy } from './math';
import { isSpot, getPatternRows } from './pattern';
import {
  countFoundationCards,
  getFoundationHeight,
  getPile,
  getPileSize,
  type PileId,
  type Position,
} from './position';
import { getPilesByRole, type Variant } from './variant';

const PLAIN_GOALS = ['emptyColumn', 'emptyCells', 'finishRun', 'clearPeak', 'win'] as const;
const CARD_GOALS = ['sendUp', 'clearCard'] as const;

/** A puzzle's objective. Stored as plain data. */
export type Goal =
  | { readonly code: (typeof PLAIN_GOALS)[number] }
  /** `count` defaults to 1. */
  | { readonly code: 'turnCard'; readonly count?: number }
  /** `sendUp` moves `card` to its foundation; `clearCard` removes it from the pattern. */
  | { readonly code: (typeof CARD_GOALS)[number]; readonly card: Face };

export const countEmptyPiles = (position: Position, piles: readonly PileId[]): number =>
  piles.filter((id) => getPileSize(position, id) === 0).length;

export const countFaceDownInTableau = (variant: Variant, position: Position): number =>
  sumBy(getPilesByRole(variant, 'column', 'spot'), (id) => getPile(position, id).faceDown);

export const getPeakSpots = (variant: Variant): PileId[] => getPatternRows(variant)[0] ?? [];

export const findCardSpot = ({ pileSpecs }: Variant, position: Position, card: Face): PileId | undefined =>
  pileSpecs.find(
    ({ id }) =>
      isSpot(id) && getPile(position, id).cards.some((candidate) => formatCard(candidate) === formatCard(card)),
  )?.id;

/** Whether `position`, which was reached from `start`, satisfies `goal`. */
export function isGoalReached(goal: Goal, variant: Variant, start: Position, position: Position): boolean {
  const hasEmptied = (piles: readonly PileId[]) => countEmptyPiles(position, piles) > countEmptyPiles(start, piles);
  switch (goal.code) {
    case 'turnCard':
      return countFaceDownInTableau(variant, start) - countFaceDownInTableau(variant, position) >= (goal.count ?? 1);
    case 'emptyColumn':
      return hasEmptied(getPilesByRole(variant, 'column'));
    case 'emptyCells':
      return getPilesByRole(variant, 'cell').every((id) => getPileSize(position, id) === 0);
    case 'finishRun':
      return countFoundationCards(position) > countFoundationCards(start);
    case 'sendUp':
      return getFoundationHeight(position, goal.card.suit) >= goal.card.rank;
    case 'clearCard':
      return findCardSpot(variant, position, goal.card) === undefined;
    case 'clearPeak':
      return hasEmptied(getPeakSpots(variant));
    case 'win':
      return variant.isWon(position);
  }
}

/** Serializes `goal` as one token: `win`, `turnCard:2`, `sendUp:5H`. */
export function serializeGoal(goal: Goal): string {
  if ('card' in goal) return `${goal.code}:${formatCard(goal.card)}`;
  return goal.code === 'turnCard' && goal.count && goal.count > 1 ? `${goal.code}:${goal.count}` : goal.code;
}

export function parseGoal(text: string): Goal | undefined {
  const [, argument = ''] = text.split(':');
  const card = parseFace(argument);
  const candidates: Goal[] = [
    ...PLAIN_GOALS.map((code) => ({ code })),
    ...CARD_GOALS.flatMap((code) => (card ? { code, card } : [])),
    { code: 'turnCard', ...(/^\d\d?$/.test(argument) && { count: Number(argument) }) },
  ];
  return candidates.find((goal) => serializeGoal(goal) === text);
}
