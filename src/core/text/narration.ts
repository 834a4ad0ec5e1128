import { getPositionAt, getCurrentPosition, type Game } from '../../engine/game';
import type { Move } from '../../engine/notation';
import {
  getDiscardedCards,
  countPatternCards,
  getFreeSpots,
  hasPattern,
  isSpot,
  getPatternRows,
  getFreedSpots,
} from '../../engine/pattern';
import { tryApplyMove, type PlayedMove } from '../../engine/play';
import {
  countFoundationCards,
  getLeadCard,
  getPile,
  getPileIds,
  getPileRole,
  getPileSize,
  getTopCard,
  type PileId,
  type Position,
} from '../../engine/position';
import type { Variant } from '../../engine/variant';
import { capitalize, formatList } from '../../language/format';
import { formatLabelledValue, joinSentences, t, term, type Term } from '../../language/message';
import { getCardName, getCardNames, getPileName } from '../../language/names';
import type { Run } from '../../protocol/piles';

// Text descriptions of moves and positions, mostly for a screen reader. They never reveal an unseen card.

export function getRunName(position: Position, { pile, count }: Run): Term {
  const lead = getLeadCard(position, pile, count);
  if (!lead) return term`nothing`;
  return count > 1 ? term`{card} and {more} more ${{ card: getCardName(lead), more: count - 1 }}` : getCardName(lead);
}

/** Names a played move, such as "6 of hearts to column 3". `withSource` adds the source column. */
export function getTurnName(before: Position, { step, position }: PlayedMove, withSource = false): Term {
  const [card, partner] = getDiscardedCards(before, position).map(getCardName);
  if (card) return partner ? term`{card} with {partner} ${{ card, partner }}` : term`{card} by itself ${{ card }}`;
  if (position.refills > before.refills) return term`refill the stock`;
  if (!step) return getPileSize(position, 'w') > 0 ? term`draw from the stock` : term`deal a row`;
  const cards = getRunName(before, { pile: step.from, count: step.count });
  const [from, to, isToFoundation] = [
    getPileName(step.from),
    getPileName(step.to),
    getPileRole(step.to) === 'foundation',
  ];
  if (!withSource || getPileRole(step.from) !== 'column')
    return isToFoundation ? term`{cards} to its foundation ${{ cards }}` : term`{cards} to {to, the} ${{ cards, to }}`;
  return isToFoundation
    ? term`{cards} from {from, the} to its foundation ${{ cards, from }}`
    : term`{cards} from {from, the} to {to, the} ${{ cards, from, to }}`;
}

/** Names `move`, which must be legal in the current position. */
export function getMoveName(game: Game, move: Move): Term {
  const played = tryApplyMove(game.variant, getCurrentPosition(game), move);
  return played.ok ? getTurnName(getCurrentPosition(game), played.value, true) : () => '';
}

/** Describes the turns from index `start` up to `game.cursor`. */
export function narrateTurns(game: Game, start: number): string {
  const turns = game.turns.slice(start, game.cursor);
  const narrateAtIndex = (turn: PlayedMove, index: number) =>
    narrateTurn(game.variant, getPositionAt(game, start + index), turn);
  if (turns.length <= 4) return joinSentences(...turns.map(narrateAtIndex));
  const [first, ...rest] = turns;
  if (!first || !rest.every((turn) => turn.automatic))
    return t`Played {count, plural, one {# move} other {# moves}}. ${{ count: turns.length }}`;
  const automaticMovesText = t`{count, plural, one {# more move followed.} other {# more moves followed.}} ${{ count: rest.length }}`;
  return joinSentences(narrateAtIndex(first, 0), automaticMovesText);
}

function narrateTurn(variant: Variant, before: Position, turn: PlayedMove): string {
  const { step, position } = turn;
  const revealsCard = (id: PileId) => id !== 's' && getPile(position, id).faceDown < getPile(before, id).faceDown;
  const getTopCardName = (pile: PileId) => getRunName(position, { pile, count: 1 });
  const stock = getPile(position, 's');
  return joinSentences(
    step ? t`{move, Plain}. ${{ move: getTurnName(before, turn) }}` : narrateStockTurn(before, position),
    countFoundationCards(position) > countFoundationCards(before) + 2 && t`A run is finished.`,
    ...getPileIds(position)
      .filter(revealsCard)
      .map((id) => t`Turned up {card}. ${{ card: getTopCardName(id) }}`),
    ...getFreedSpots(variant, before, position).map(
      (id) => !revealsCard(id) && t`Freed {card}. ${{ card: getTopCardName(id) }}`,
    ),
    step &&
      getPileSize(position, 'w') < getPileSize(before, 'w') &&
      (getTopCard(position, 'w')
        ? t`The waste shows {card}. ${{ card: getTopCardName('w') }}`
        : t`The waste is empty.`),
    stock !== getPile(before, 's') &&
      stock.faceDown < stock.cards.length &&
      t`The stock shows {card}. ${{ card: getTopCardName('s') }}`,
  );
}

function narrateStockTurn(before: Position, after: Position): string {
  if (after.refills > before.refills) return t`Refilled the stock.`;
  const count = getPileSize(before, 's') - getPileSize(after, 's');
  const cards = getCardNames(getPile(before, 's').cards.slice(-count).reverse());
  return getPileSize(after, 'w') > 0 ? t`Drew {cards}. ${{ cards }}` : t`Dealt {cards}. ${{ cards }}`;
}

/** Names the move that an undo has just taken back. */
export function narrateUndo(game: Game): string {
  const turn = game.turns[game.cursor];
  return turn ? t`Undid {move}. ${{ move: getTurnName(getCurrentPosition(game), turn) }}` : '';
}

/** Describes every pile. A pattern's free cards come first, and its rows last. */
export function narrateTable(game: Game, showsStock = false): string {
  const { variant } = game;
  const position = getCurrentPosition(game);
  const formatSpots = (ids: PileId[]) => {
    const spots = ids.map((id) => getPile(position, id));
    const count = spots.filter((pile) => pile.faceDown > 0).length;
    const names = spots.flatMap((pile) => pile.cards.slice(pile.faceDown).map((card) => getCardName(card)()));
    return formatList([...names, count > 0 && t`{count} face down ${{ count }}`]);
  };
  const piles = variant.pileSpecs.flatMap(({ id }) => (isSpot(id) || getPileRole(id) === 'discard' ? [] : id));
  const freeCardsText = formatSpots(getFreeSpots(variant, position));
  return joinSentences(
    hasPattern(variant) &&
      t`{count, plural, one {# card} other {# cards}} to clear. ${{ count: countPatternCards(position) }}`,
    freeCardsText && t`Free: {cards}. ${{ cards: freeCardsText }}`,
    ...piles.map((id) =>
      formatLabelledValue(capitalize(getPileName(id)()), formatPileContents(game, id, showsStock && id === 's')),
    ),
    ...getPatternRows(variant).map(
      (row, index) => formatSpots(row) && t`Row {row}: {cards}. ${{ row: index + 1, cards: formatSpots(row) }}`,
    ),
  );
}

function formatPileContents(game: Game, id: PileId, revealsHidden: boolean): string {
  const { cards, faceDown: count } = getPile(getCurrentPosition(game), id);
  const top = cards.at(-1);
  if (!top) return t`empty`;
  if (getPileRole(id) !== 'column' && count === 0) return getCardName(top)();
  const hidden = cards.slice(0, count);
  const faceDownText =
    revealsHidden || game.variant.openCards
      ? t`{count} face down ({cards}) ${{ count, cards: getCardNames(id === 's' ? hidden.reverse() : hidden) }}`
      : t`{count} face down ${{ count }}`;
  return formatList([count > 0 && faceDownText, ...cards.slice(count).map((card) => getCardName(card)())]);
}
