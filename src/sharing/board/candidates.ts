import { getAllCards, getUnassignedFaces } from '../../engine/layout';
import { isSpot } from '../../engine/pattern';
import { hasPile } from '../../engine/play';
import {
  countFaceDownInColumns,
  getPile,
  getPileIds,
  getPileRole,
  getPileSize,
  type SetupPiles,
} from '../../engine/position';
import type { SetupFault } from '../../engine/refusal';
import {
  getSetupCards,
  getRemainderPile,
  listSlots,
  withFaceDownNormalized,
  withRemainderFilled,
  type Setup,
} from '../../engine/setup';
import { validateSetup } from '../../engine/setup-faults';
import type { TokenizedBoard } from '../../tokens/board-entries';
import { FACE_DOWN_STYLE, createUnknownTokens, FACE_UP_STYLE, type BoardToken } from '../../tokens/board-tokens';
import type { Arrangement } from './arrangements';
import type { Assumption, PileTopEnd } from '../../records/setup/assumption';
import { areDealtColumns, hasTopCardFirst, estimateFaceDownCount, countMarkedFaceDown } from './face-down';
import { hasShapeOfDeal, type TableGeometry, type Shape } from './shapes';
import { buildFoundationPiles, parseSidePiles, type ParsedPiles } from './side-piles';
import { listPossibleTopEnds } from './stock-order';

/** One interpretation of a text as a position of one game. It may be invalid. */
export interface Candidate {
  readonly setup: Setup;
  readonly faults: readonly SetupFault[];
  readonly parsedPiles: ParsedPiles;
  readonly arrangement: Arrangement;
  readonly topEnds: Readonly<Record<'stock' | 'waste', PileTopEnd>>;
  /** Assumptions made where the text lacks information. */
  readonly guesses: readonly Assumption[];
  readonly fit: number;
}

/** Counts the cards of a candidate that have no token in the text. */
export const countInferredCards = ({ setup, parsedPiles }: Candidate): number =>
  listSlots(setup).length - Object.values(parsedPiles).flat().length;

export const areAllCardsKnown = ({ setup }: Candidate): boolean => listSlots(setup).every(({ card }) => card);

export const assumesMissingOnFoundations = ({ guesses }: Candidate): boolean =>
  guesses.some(({ code }) => code === 'missingAreUp');

/** The columns or the pattern, with their face-down counts resolved. */
interface ResolvedLayout {
  readonly piles: Readonly<Record<string, readonly BoardToken[]>>;
  readonly faceDown: Readonly<Record<string, number | undefined>>;
  readonly guesses: readonly Assumption[];
  /** It has unknown cards in view, or marks cards as face down in a game that has none. */
  readonly isImplausible: boolean;
}

/** Fewer missing cards than this are treated as an input error, even if they are aces. */
const MIN_INFERRED_FOUNDATION_CARDS = 3;

type CandidateInput = Readonly<{
  text: TokenizedBoard;
  geometry: TableGeometry;
  arrangement: Arrangement;
  isNamed: boolean;
  fit: number;
}>;

export function generateCandidates({ text, geometry, arrangement, isNamed, fit }: CandidateInput): Candidate[] {
  const refills = text.entries.find(({ topic }) => topic === 'refills')?.number ?? 0;
  const { shape, unlabelledEntries } = arrangement;
  const entries = [...arrangement.sideEntries, ...(shape.topRowEntries ?? [])];
  const ends = listPossibleTopEnds(text, arrangement, isNamed);
  const orders = ends.waste.flatMap((waste) => ends.stock.map((stock) => ({ stock, waste })));
  const [firstUnlabelled] = hasShapeOfDeal(geometry, shape) ? [] : unlabelledEntries;
  const unlabelled = firstUnlabelled ? [{ code: 'unlabelledStock', line: firstUnlabelled.line } as const] : [];
  return resolveLayouts(geometry, arrangement).flatMap((layout) => {
    let faults: SetupFault[] | undefined;
    return orders.flatMap((topEnds) => {
      // The order of a pile rarely fixes a validation error, and validation is slow.
      const sides = faults?.length ? undefined : parseSidePiles(geometry, entries, unlabelledEntries, topEnds);
      if (!sides) return [];
      const { parsedPiles, setup, guesses } = inferMissingCards(geometry, { ...layout.piles, ...sides }, layout, shape);
      faults ??= validateSetup({ ...setup, refills });
      const allGuesses = [...(shape.guesses ?? []), ...layout.guesses, ...unlabelled, ...guesses];
      const fields = { faults, parsedPiles, arrangement, topEnds, fit: fit - (layout.isImplausible ? 2 : 0) };
      return { ...fields, setup: { ...setup, refills }, guesses: allGuesses };
    });
  });
}

function resolveLayouts(geometry: TableGeometry, { shape, sideEntries }: Arrangement): ResolvedLayout[] {
  const { columns: ids, dealt, variant } = geometry;
  const indexByColumn = <T>(values: readonly T[]) =>
    Object.fromEntries(ids.map((id, index) => [id, values[index] as T]));
  if (countFaceDownInColumns(dealt) === 0) {
    const hidesOpenCard = Object.entries(shape.piles).some(
      ([id, tokens]) =>
        getPile(dealt, id).faceDown === 0 && tokens.some(({ face, style }) => !face || style === FACE_DOWN_STYLE),
    );
    const rows = geometry.spots.map((row) => row.flatMap(({ id }) => shape.piles[id] ?? []));
    const isImplausible = hidesOpenCard || [rows, rows.map((row) => row.toReversed())].some(areDealtColumns);
    return [{ piles: shape.piles, faceDown: {}, guesses: [], isImplausible }];
  }
  const parsedPiles = ids.map((id) => shape.piles[id] ?? []);
  const isTopFirst = hasTopCardFirst(parsedPiles);
  const columns = isTopFirst ? parsedPiles.map((tokens) => tokens.toReversed()) : parsedPiles;
  const layout = (counts: readonly number[], ...codes: ('faceDownGuessed' | 'onlyTopCards')[]): ResolvedLayout => ({
    piles: indexByColumn(columns),
    faceDown: indexByColumn(counts),
    guesses: [...(isTopFirst ? ['topCardFirst' as const] : []), ...codes].map((code) => ({ code })),
    isImplausible: columns.some((tokens, index) => tokens.slice(counts[index]).some(({ face }) => !face)),
  });
  const dealtFaceDownCounts = ids.map((id) => getPile(dealt, id).faceDown);
  const marked = countMarkedFaceDown(columns);
  if (marked) return [layout(marked)];
  const isUntouched = sideEntries.every(
    ({ topic, tokens }) => topic !== 'foundation' || tokens.every(({ face }) => !face),
  );
  if (isUntouched && columns.every((tokens) => tokens.length === 1)) {
    const filled = columns.map((tokens, index) => [
      ...createUnknownTokens(dealtFaceDownCounts[index] ?? 0, tokens[0] as BoardToken),
      ...tokens,
    ]);
    return [{ ...layout(dealtFaceDownCounts, 'onlyTopCards'), piles: indexByColumn(filled) }];
  }
  const isLegal = (id: string, tokens: readonly BoardToken[], faceDown: number) =>
    !variant
      .findSetupFaults?.({ [id]: { cards: tokens.map(({ face }) => face), faceDown } })
      .some(({ pile }) => pile === id);
  const estimatedCounts = columns.map((tokens, index) =>
    estimateFaceDownCount(tokens, (level) => isLegal(ids[index] ?? '', tokens, level)),
  );
  const zeroCounts = ids.map(() => 0);
  if (estimatedCounts.every((count) => count === 0)) return [layout(zeroCounts)];
  if (hasShapeOfDeal(geometry, shape) && isUntouched) return [layout(dealtFaceDownCounts)];
  const cappedCounts = estimatedCounts.map((count, index) => Math.min(count, dealtFaceDownCounts[index] ?? 0));
  return [layout(cappedCounts, 'faceDownGuessed')];
}

const buildSetup = ({ variant }: TableGeometry, parsedPiles: ParsedPiles, layout: ResolvedLayout): Setup => {
  const piles: SetupPiles = Object.fromEntries(
    Object.entries(parsedPiles).map(([id, cards = []]) => [
      id,
      { cards: cards.map(({ face }) => face), faceDown: layout.faceDown[id] ?? 0 },
    ]),
  );
  const faceUpSpots = Object.entries(piles).filter(
    ([id]) => isSpot(id) && layout.piles[id]?.[0]?.style === FACE_UP_STYLE,
  );
  const normalized = withFaceDownNormalized({ variant, piles, refills: 0 });
  return { ...normalized, piles: { ...normalized.piles, ...Object.fromEntries(faceUpSpots) } };
};

/** Infers the cards that people usually omit. If all other cards are named, a missing one is an input error. */
function inferMissingCards(geometry: TableGeometry, inputPiles: ParsedPiles, layout: ResolvedLayout, shape: Shape) {
  const { variant, dealt } = geometry;
  const createResult = (parsedPiles: ParsedPiles, setup: Setup, ...guesses: Assumption[]) => ({
    parsedPiles,
    setup,
    guesses,
  });
  const setup = buildSetup(geometry, inputPiles, layout);
  const slots = listSlots(setup);
  const missingCount = getAllCards(dealt).length - slots.length;
  const hasUnknown = slots.some(({ card }) => !card);
  const remainderPile = getRemainderPile(variant);
  const fillRemainder = (parsedPiles: ParsedPiles, isCertain: boolean) => {
    const filledSetup = withRemainderFilled(buildSetup(geometry, parsedPiles, layout));
    const guess = { code: 'stockCounted', count: getSetupCards(filledSetup, 's').length } as const;
    return { parsedPiles: inputPiles, setup: filledSetup, guesses: isCertain ? [] : [guess] };
  };
  const isShortDeck = shape.way === 'deck' && !hasShapeOfDeal(geometry, shape);
  if (missingCount <= 0 || isShortDeck) return createResult(inputPiles, setup);

  const hasFoundations = Object.keys(inputPiles).some((id) => getPileRole(id) === 'foundation');
  if (!hasUnknown && !hasFoundations && shape.way !== 'deck' && missingCount >= MIN_INFERRED_FOUNDATION_CARDS) {
    const missing = getUnassignedFaces(variant, setup.piles).map((face) => ({ face }));
    const parsedPiles = { ...inputPiles, ...buildFoundationPiles(geometry, missing) };
    const withFoundations = buildSetup(geometry, parsedPiles, layout);
    if (listSlots(withFoundations).length === slots.length + missingCount)
      return createResult(parsedPiles, withFoundations, { code: 'missingAreUp' });
  }
  if (!hasPile(variant, 's')) return createResult(inputPiles, setup);
  if (!inputPiles.s) {
    const drawnCount = Math.max(0, (inputPiles.w?.length ?? 0) - getPileSize(dealt, 'w'));
    const length = Math.min(
      missingCount - Number(!inputPiles.w && getPileSize(dealt, 'w') > 0),
      getPileSize(dealt, 's') - drawnCount,
    );
    const stock = Array.from({ length }, () => ({}));
    return fillRemainder({ ...inputPiles, s: stock }, hasShapeOfDeal(geometry, shape) || remainderPile === 's');
  }
  const hasRemovedCards = getPileIds(dealt).some((id) => isSpot(id) && !inputPiles[id]?.length);
  if (remainderPile !== 's' && (hasRemovedCards || (inputPiles.w?.length ?? 0) > getPileSize(dealt, 'w')))
    return fillRemainder(inputPiles, true);
  return hasUnknown ? fillRemainder(inputPiles, false) : createResult(inputPiles, setup);
}
