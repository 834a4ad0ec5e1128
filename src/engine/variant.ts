import type { Card, Face } from './cards';
import type { Notation } from './notation';
import { getPileRole, type PileRole, type PileId, type SetupPiles, type Position, type Step } from './position';
import type { Refusal, SetupFault } from './refusal';
import type { Result } from './result';

export type OptionValue = string | number | boolean;

/** A game's id and the value of each of its options. Stored as plain data. */
export type Rules = { readonly game: string } & Readonly<Record<string, OptionValue>>;

/** A pile's coordinates on the table and its static properties. */
export interface PileSpec {
  readonly id: PileId;
  /** `x` is in card widths from the left, `y` in rows from the top. Piles less than 1 apart overlap. */
  readonly x: number;
  readonly y: number;
  /** The piles that must be empty before a card can leave this one. */
  readonly coveredBy?: readonly PileId[];
  /** How many of the top cards are spread sideways. */
  readonly fan?: number;
  /** The rank that the empty pile accepts, if it accepts only one. */
  readonly startsWith?: number;
}

export interface Score {
  readonly value: number;
  readonly unit: 'points' | 'dollars';
}

/** The passes or row deals that remain in the stock. */
export type StockRemaining =
  { readonly code: 'passes' | 'deals'; readonly count: number } | { readonly code: 'lastPass' };

/** The rules of one game with one set of options. No other layer implements any rule. */
export interface Variant {
  readonly rules: Rules;
  readonly pileSpecs: readonly PileSpec[];
  readonly notation: Notation;
  /** Whether the player may read face-down cards. */
  readonly openCards?: boolean;
  /** Whether the table shades the face-up cards that are not part of a column's movable run. */
  readonly shadesFixedCards?: boolean;
  /** Whether safe cards move to the foundations after a move on the table, unless a setting overrides it. */
  readonly autoMovesByDefault?: boolean;

  deal(deal: number): Position;
  /** Returns why the top `count` face-up cards of `from` cannot be picked up, or `undefined` if they can. */
  getLiftRefusal(position: Position, from: PileId, count: number): Refusal | undefined;
  /** Returns why the run that starts with `lead` cannot be put on `step.to`, or `undefined` if it can. */
  getLandRefusal(position: Position, step: Step, lead: Card): Refusal | undefined;
  /** Applies the points and side effects of `step`, whose cards have already been transferred in `after`. */
  completeStep(after: Position, step: Step, before: Position): Position;
  useStock(position: Position): Result<Position>;
  isWon(position: Position): boolean;
  /** Whether no sequence of moves makes progress. It reads unseen cards, so the UI uses `getStatus` instead. */
  isStuck(position: Position): boolean;

  /** Returns the rule that makes a game stuck although legal moves remain. */
  getStuckReason?(position: Position): Refusal | undefined;
  /** Returns why the top card of `from` has no move. For games without columns. */
  getNoMoveReason?(position: Position, from: PileId): Refusal;
  /** Returns a proof, from the visible cards alone, that the game is lost. */
  findLossReason?(position: Position): Refusal | undefined;
  /** Returns the violations of game-specific rules in a user-entered position. */
  findSetupFaults?(piles: SetupPiles): SetupFault[];
  /** The fault to report instead of the stock's size, if its surplus of unknown cards belongs on the foundations. */
  findMissingCardsFault?(piles: SetupPiles): SetupFault | undefined;
  /** Orders the unassigned `faces` so that those which can have been discarded come first. */
  sortUnassignedFaces?(faces: readonly Face[], piles: SetupPiles): Face[];
  computeScore?(position: Position, seconds: number): Score | undefined;
  /** Returns the most cards that can move at once onto a non-empty column, in a game that limits it. */
  getMaxRunLength?(position: Position): number;
  /** Returns the number of cards cleared since the last draw, in a game that counts them. */
  getStreak?(position: Position): number;
  getStockRemaining?(position: Position): StockRemaining | undefined;
  /** Whether moving the top card of `from` to its foundation can never lose the game. */
  isSafe?(position: Position, from: PileId): boolean;
  /** Whether auto-finish may play `step`: it moves cards to a foundation or joins runs of one suit. */
  isFinishingStep?(position: Position, step: Step): boolean;
}

export const getPilesByRole = ({ pileSpecs }: Variant, ...roles: PileRole[]): PileId[] =>
  pileSpecs.flatMap(({ id }) => (roles.includes(getPileRole(id)) ? id : []));

export const findPileSpec = ({ pileSpecs }: Variant, pile: PileId): PileSpec | undefined =>
  pileSpecs.find(({ id }) => id === pile);
