import { getColorRefusal, getRankRefusal } from '../../engine/building';
import { formatCard, DECK, KING } from '../../engine/cards';
import { hasPattern } from '../../engine/pattern';
import { getPileRole } from '../../engine/position';
import { getSetupCards, serializeSetup, getSetupFaceDownCount, listSlots } from '../../engine/setup';
import type { Assumption } from '../../records/setup/assumption';
import { areAllCardsKnown, countInferredCards, assumesMissingOnFoundations, type Candidate } from './candidates';
import { FIT_SCORES } from './arrangements';

// Ranks the interpretations of a text, and lists the assumptions of each.

/** A random deal puts about this many cards on a card that they can build on. */
const RANDOM_RUN_CARD_COUNT = 2;

export const isValidCandidate = ({ faults, arrangement }: Candidate): boolean =>
  faults.length === 0 && !arrangement.shape.fault;

/**
 * Assuming that omitted cards are on the foundations explains almost any text. It is implausible with two more guesses,
 * or if the game has two decks and the text has no duplicate card.
 */
export function isImplausibleCandidate(candidate: Candidate): boolean {
  if (!assumesMissingOnFoundations(candidate)) return false;
  const slots = listSlots(candidate.setup);
  const names = slots.flatMap(({ pile, card }) => (card && getPileRole(pile) !== 'foundation' ? formatCard(card) : []));
  const hasNoDuplicates = names.length > KING && new Set(names).size === names.length;
  return candidate.guesses.length > 2 || (slots.length > DECK.length && hasNoDuplicates);
}

export const getBestFitScore = (candidates: readonly Candidate[]): number =>
  Math.max(...candidates.map(({ fit }) => fit));

function countCardsInRuns({ setup }: Candidate): number {
  return listSlots(setup).filter(({ pile, level, card }) => {
    const under = getPileRole(pile) === 'column' ? getSetupCards(setup, pile)[level - 1] : undefined;
    return card && under && !getRankRefusal(under, card) && !getColorRefusal(under, card);
  }).length;
}

/** A labelled stock below the rows is how `serializeBoard` writes a pattern. */
function isWrittenAsPattern({ setup, arrangement: { sideEntries, shape } }: Candidate): boolean {
  const [token] = Object.values(shape.piles).flat();
  return (
    hasPattern(setup.variant) && sideEntries.some(({ topic, line }) => topic === 'stock' && line > (token?.line ?? 0))
  );
}

/** People seldom write a deck by columns, a dash for a hidden card, or `??` for a stock's top card that they can see. */
function hasRareNotation({ setup, arrangement: { shape } }: Candidate): boolean {
  const stock = getSetupCards(setup, 's');
  return (
    shape.way === 'columnsInTurn' ||
    Object.values(shape.piles).some((tokens) => tokens.some(({ kind }) => kind === 'gap')) ||
    (getSetupFaceDownCount(setup, 's') < stock.length && !stock.at(-1))
  );
}

/** Rows get shorter down the page. Columns seldom stand in that order. */
const tapersFromFullRow = ({ guesses, arrangement: { shape } }: Candidate): boolean =>
  guesses.some(({ code }) => code === 'shortRows') && Object.values(shape.piles).every((tokens) => tokens.length > 0);

/** Returns the distinct positions among the `candidates` with the best fit, most likely first. */
export function rankCandidates(candidates: readonly Candidate[]): Candidate[] {
  const fit = getBestFitScore(candidates);
  const computePenalty = (candidate: Candidate) => {
    const { guesses, arrangement } = candidate;
    const runCardCount = arrangement.fit <= 0 ? Math.max(0, countCardsInRuns(candidate) - RANDOM_RUN_CARD_COUNT) : 0;
    const credit = runCardCount + Number(isWrittenAsPattern(candidate)) + 2 * Number(tapersFromFullRow(candidate));
    return guesses.length + Number(hasRareNotation(candidate)) - credit;
  };
  const best = candidates.filter((candidate) => candidate.fit === fit);
  // A text that has exactly one game's deck is not a part of another's.
  const isWholeDeck = best.some(
    (candidate) => areAllCardsKnown(candidate) && countInferredCards(candidate) === 0 && candidate.guesses.length === 0,
  );
  const getPositionKey = ({ setup }: Candidate) => JSON.stringify([setup.variant.rules, serializeSetup(setup)]);
  const offered = best.filter(
    (candidate) => !isWholeDeck || (countInferredCards(candidate) === 0 && !assumesMissingOnFoundations(candidate)),
  );
  const likeliestFirst = offered.sort((a, b) => computePenalty(a) - computePenalty(b));
  return [...Map.groupBy(likeliestFirst, getPositionKey).values()].flatMap((duplicates) => duplicates.slice(0, 1));
}

/** Lists the guesses of `candidate`, and each choice in which another of `candidates` differs. */
export function listAssumptions(
  candidate: Candidate,
  candidates: readonly Candidate[],
  isGameAssumed: boolean,
): Assumption[] {
  const { setup, topEnds, guesses, arrangement } = candidate;
  const { rules } = setup.variant;
  const sameVariant = candidates.filter((other) => other.setup.variant === setup.variant);
  const getTopFace = (pile: string) => getSetupCards(setup, pile).at(-1);
  const isTopAmbiguous = (pile: 'stock' | 'waste') =>
    sameVariant.some((other) => other.topEnds[pile] !== topEnds[pile]);
  const isOrientationAssumed =
    arrangement.fit === FIT_SCORES.wrappedDeck ||
    sameVariant.some((other) => other.arrangement.shape !== arrangement.shape);
  const choices: (Assumption | false)[] = [
    (sameVariant.length < candidates.length || isGameAssumed) && { code: 'game', rules },
    isOrientationAssumed && { code: 'way', way: arrangement.shape.way },
    isTopAmbiguous('stock') && { code: 'stockTop', end: topEnds.stock, card: getTopFace('s') },
    isTopAmbiguous('waste') && { code: 'wasteTop', end: topEnds.waste, card: getTopFace('w') },
  ];
  return [...choices.filter((choice) => choice !== false), ...guesses];
}
