import { toFace, type Face, type Suit } from './cards';
import type { PileId } from './position';

/** The reason that the rules reject an action. */
export type Refusal =
  | {
      readonly code:
        | 'alreadyWon'
        | 'alreadyThere'
        | 'faceDown'
        | 'covered'
        | 'mustDescend'
        | 'mustAlternate'
        | 'onlyKingFillsSpace'
        | 'oneAtATime'
        | 'startsWithAce'
        | 'mustAscend'
        | 'noTakeBack'
        | 'cellIsFull'
        | 'noStock'
        | 'stockIsEmpty'
        | 'stockAndWasteAreEmpty'
        | 'noPassesLeft'
        | 'nothingToUndo'
        | 'nothingToRedo'
        | 'noMoveGiven';
    }
  | { readonly code: 'pileIsEmpty' | 'noSuchPile' | 'takesNoCards' | 'onlyTopCard'; readonly pile: PileId }
  | { readonly code: 'tooFewCards'; readonly pile: PileId; readonly holds: number }
  | { readonly code: 'wrongFoundation'; readonly suit: Suit }
  | { readonly code: 'notARun'; readonly alternating: boolean }
  | { readonly code: 'cardsUnnamed'; readonly count: number }
  | { readonly code: 'noRoom'; readonly room: number }
  | { readonly code: 'nowhereToGo' | 'needsEmptyColumn' | 'alreadyAtFoot'; readonly card: Face }
  | { readonly code: 'needsParent'; readonly card: Face; readonly rank: number; readonly isRed?: boolean }
  | { readonly code: 'gameTooLong' | 'tooManyMoves'; readonly limit: number }
  | { readonly code: 'notAMove' | 'notACardMove'; readonly word: string }
  | { readonly code: 'notInView'; readonly name: string }
  /** The move at the 1-based `index` of a sequence was refused. */
  | { readonly code: 'inMove'; readonly index: number; readonly move: string; readonly reason: Refusal }
  /** A game-specific rule. Its text is in that game's `GameMessages`. */
  | { readonly code: 'gameRule'; readonly game: string; readonly rule: string; readonly cards?: readonly Face[] };

/** A validation error in a setup, with its location. Without `level` it applies to the whole pile. */
export type SetupFault = { readonly pile?: PileId; readonly level?: number } & (
  | { readonly code: 'onceTooOften' | 'notInDeck' | 'breaksRun' | 'hasNoPartner'; readonly card: Face }
  | {
      readonly code:
        | 'cardsLacking'
        | 'cardsOver'
        | 'holdsAtMost'
        | 'stockAndWasteHoldAtMost'
        | 'refillsAtMost'
        | 'dealsInRows'
        | 'faceDownAtMost'
        | 'finishedRunsMissing'
        | 'foundationCardsMissing';
      readonly count: number;
    }
  | {
      readonly code:
        'faceDownOnTop' | 'nothingLiesFaceDown' | 'foundationOutOfOrder' | 'goneUnderCard' | 'wasteIsNeverEmpty';
    }
);

/** Creates the refusal for a game-specific `rule`. `cards` are the arguments of its message. */
export type RuleRefusalFactory<Rule extends string> = (rule: Rule, ...cards: (Face | undefined)[]) => Refusal;

export const createRefusalFactory =
  (game: string): RuleRefusalFactory<string> =>
  (rule, ...cards) => ({
    code: 'gameRule',
    game,
    rule,
    ...(cards.length > 0 && { cards: cards.flatMap((card) => (card ? toFace(card) : [])) }),
  });
