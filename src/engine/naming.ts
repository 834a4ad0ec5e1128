import { formatCard, toFace, type Card, type Face } from './cards';
import { getCurrentPosition, startGame, getUnnamedCards, type Game, type Turn } from './game';
import { getAllCards, getUnassignedFaces } from './layout';
import { STOCK } from './notation';
import { stepToMove, tryApplyMove } from './play';
import { findPileOfCard, getPileSize, type PileId } from './position';
import type { SetupFault } from './refusal';
import { ok, err, type Result } from './result';
import { serializeSetup, toSetup, listSlots, withCard } from './setup';
import { validateSetup } from './setup-faults';

// To name a card is to assign its face. The face is written into the layout, so it survives undo and restart.

export type NamingRefusal =
  | { readonly code: 'impossible'; readonly fault: SetupFault }
  | { readonly code: 'cardIsElsewhere'; readonly card: Card; readonly pile: PileId }
  | { readonly code: 'nameBreaksMove'; readonly index: number }
  | { readonly code: 'tooManyNames'; readonly count: number };

/** Assigns `faces` by card id. `undefined` makes a card unknown again. */
export function withFaces(game: Game, faces: ReadonlyMap<number, Face | undefined>): Result<Game, NamingRefusal> {
  const before = toSetup(game.variant, game.start);
  // In a layout, a card's id is its slot index.
  const setup = listSlots(before).reduce(
    (next, slot, id) => (faces.has(id) ? withCard(next, slot, faces.get(id)) : next),
    before,
  );
  // Naming changes no face-down count, and a stored game with invalid counts must stay playable.
  const fault = validateSetup(setup).find(({ code }) => code !== 'faceDownAtMost');
  return fault ? err({ code: 'impossible', fault }) : withDeal(game, serializeSetup(setup, false));
}

/** Replays the steps of `game` on `deal`. Undone moves that become illegal are dropped. */
export function withDeal(game: Game, deal: Game['deal']): Result<Game, NamingRefusal> {
  const { variant } = game;
  const initialGame = startGame(variant, deal);
  const turns: Turn[] = [];
  for (const [index, { step, automatic }] of game.turns.entries()) {
    const replayed = { ...initialGame, turns, cursor: index };
    const position = getCurrentPosition(replayed);
    const isPlayable =
      (!step || getPileSize(position, step.from) >= step.count) && getUnnamedCards(replayed).length === 0;
    const next = isPlayable && tryApplyMove(variant, position, step ? stepToMove(variant, position, step) : STOCK);
    const played = next && next.ok ? next.value : undefined;
    if (played && played.step?.from === step?.from && played.step?.count === step?.count)
      turns.push({ ...played, automatic });
    else if (index < game.cursor) return err({ code: 'nameBreaksMove', index: index + 1 });
    else break;
  }
  return ok({ ...initialGame, turns, cursor: game.cursor });
}

/** Returns a known card with `face`, or `undefined` if a copy of `face` is still unassigned. */
function findCardByFace(game: Game, face: Face): Card | undefined {
  const isSameFace = (candidate: Face) => formatCard(candidate) === formatCard(face);
  const isUnassigned = getUnassignedFaces(game.variant, game.start.piles).some(isSameFace);
  return isUnassigned ? undefined : getAllCards(game.start).find((card) => !card.unknown && isSameFace(card));
}

export function findCardPile(game: Game, id: number): PileId {
  return findPileOfCard(getCurrentPosition(game), id) ?? 's';
}

/** Assigns `face` to an unknown `card`, or corrects a known one by swapping with the card that has `face`. */
export function withName(game: Game, card: Card, face: Face): Result<Game, NamingRefusal> {
  if (!card.unknown && formatCard(card) === formatCard(face)) return ok(game);
  const existingCard = findCardByFace(game, face);
  if (existingCard && card.unknown)
    return err({ code: 'cardIsElsewhere', card: existingCard, pile: findCardPile(game, existingCard.id) });
  return withFaces(
    game,
    new Map([[card.id, face], ...(existingCard ? [[existingCard.id, toFace(card)] as const] : [])]),
  );
}

/** Assigns `faces` to the unnamed cards in order. A face may repeat one that has just been deduced. */
export function withNames(game: Game, faces: readonly Face[]): Result<Game, NamingRefusal> {
  let [namedGame, pendingCards] = [game, [] as Card[]];
  for (const [count, face] of faces.entries()) {
    const [card, ...rest] = pendingCards.length > 0 ? pendingCards : getUnnamedCards(namedGame);
    if (!card) return err({ code: 'tooManyNames', count });
    const isDeduced = getAllCards(namedGame.start).some(
      (current) => current.id === card.id && !current.unknown && formatCard(current) === formatCard(face),
    );
    const next = isDeduced ? ok(namedGame) : withName(namedGame, card, face);
    if (!next.ok) return next;
    [namedGame, pendingCards] = [next.value, rest];
  }
  return ok(namedGame);
}
