import { formatCard, type Face } from '../../engine/cards';
import { getDeck, getUnassignedFaces } from '../../engine/layout';
import type { SetupFault } from '../../engine/refusal';
import { listSlots } from '../../engine/setup';
import type { TokenizedBoard, BoardEntry } from '../../tokens/board-entries';
import type { BoardToken } from '../../tokens/board-tokens';
import { countInferredCards, type Candidate } from './candidates';
import type { ShapeFault } from './shapes';

export type BoardRefusal =
  | ShapeFault
  | { readonly code: 'pastedTooLong'; readonly limit: number }
  | { readonly code: 'noCards' | 'severalBoards' }
  | { readonly code: 'noLayout'; readonly line: number }
  | { readonly code: 'boardOfOtherGame'; readonly game: string }
  | { readonly code: 'impossibleBoard'; readonly fault: SetupFault; readonly line?: number }
  | {
      readonly code: 'wrongCards';
      readonly missing: readonly Face[];
      /** Cards that the deck has no more of, or none. */
      readonly surplus: readonly { readonly card: Face; readonly line: number; readonly isInDeck: boolean }[];
      readonly slip?: { readonly word: string; readonly line: number };
    };

/** Estimates the number of corrections that `candidate` needs. The lowest is taken as the intended one. */
export function estimateEditDistance(candidate: Candidate): number {
  const { faults, fit, guesses } = candidate;
  const { fault: shapeFault, excessTokenCount = 0 } = candidate.arrangement.shape;
  const cardCosts = faults.map((fault) =>
    fault.code === 'cardsLacking' || fault.code === 'cardsOver' ? fault.count / 4 : 1,
  );
  const countDifference = shapeFault ? Math.abs(shapeFault.count - shapeFault.found) : 0;
  const shapeCost = shapeFault
    ? 1 + (shapeFault.code === 'rowLength' ? countDifference / 2 : countDifference) + excessTokenCount / 4
    : 0;
  return (
    cardCosts.reduce((sum, count) => sum + count, shapeCost) +
    countInferredCards(candidate) / 32 +
    2 * (guesses.length - fit)
  );
}

/** Returns why `candidate` is invalid. `invalidToken` is a word among the cards that is not a card. */
export function buildBoardRefusal(candidate: Candidate, invalidToken = findStrayUnknownToken(candidate)): BoardRefusal {
  const { setup, faults, parsedPiles, arrangement } = candidate;
  const surplus = findSurplusCards(candidate);
  const unknownCount = listSlots(setup).filter(({ card }) => !card).length;
  const isShort =
    invalidToken !== undefined || surplus.length > 0 || faults.some(({ code }) => code === 'cardsLacking');
  // With unknown cards, the missing ones cannot be determined.
  const missing =
    isShort && unknownCount <= (invalidToken ? 1 : 0) ? getUnassignedFaces(setup.variant, setup.piles) : [];
  if (!invalidToken && arrangement.shape.fault) return arrangement.shape.fault;
  if (invalidToken || surplus.length + missing.length > 0)
    return {
      code: 'wrongCards',
      missing,
      surplus,
      slip: invalidToken && { word: invalidToken.text, line: invalidToken.line },
    };
  const [fault = { code: 'cardsLacking', count: 0 } as const] = faults;
  const cards = parsedPiles[fault.pile ?? ''];
  return { code: 'impossibleBoard', fault, line: cards?.at(fault.level ?? -1)?.line };
}

/** Returns an invalid token of a line that was classified as prose, if all of that line's cards are missing. */
export function findInvalidTokenInProse(
  { proseEntries }: TokenizedBoard,
  { setup }: Candidate,
): BoardToken | undefined {
  const missing = getUnassignedFaces(setup.variant, setup.piles).map(formatCard);
  const hasOnlyMissingCards = ({ tokens }: BoardEntry) => {
    const names = tokens.flatMap(({ face }) => (face ? formatCard(face) : []));
    return names.length > 1 && names.every((name) => missing.includes(name));
  };
  return proseEntries.find(hasOnlyMissingCards)?.invalidTokens[0];
}

/** Returns the only unknown-card token, if every card of the deck is named: it is then a typo. */
function findStrayUnknownToken({ setup, parsedPiles }: Candidate): Pick<BoardToken, 'text' | 'line'> | undefined {
  if (getUnassignedFaces(setup.variant, setup.piles).length > 0) return undefined;
  const [stray, secondStray] = Object.values(parsedPiles).flatMap((cards = []) => cards.filter(({ face }) => !face));
  const { text, line } = stray ?? {};
  return text && line && !secondStray ? { text, line } : undefined;
}

/** Returns the cards in excess of the deck. Of duplicates, the later ones are reported. */
function findSurplusCards({ setup, parsedPiles }: Candidate) {
  const deck = getDeck(setup.variant).map(formatCard);
  const remaining = [...deck];
  return Object.values(parsedPiles)
    .flatMap((cards = []) => cards.flatMap(({ face, line = 1 }) => (face ? { card: face, line } : [])))
    .sort((a, b) => a.line - b.line)
    .flatMap(({ card, line }) => {
      const index = remaining.indexOf(formatCard(card));
      if (index >= 0) remaining.splice(index, 1);
      return index >= 0 ? [] : { card, line, isInDeck: deck.includes(formatCard(card)) };
    });
}
