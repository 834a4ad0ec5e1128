import { SUITS } from '../../engine/cards';
import { getCurrentPosition, getUnnamedCards, type Game } from '../../engine/game';
import { serializeCard, UNKNOWN_CARD } from '../../engine/layout';
import { hasPattern, getPatternRows } from '../../engine/pattern';
import { getPile, getPileSize, type PileId } from '../../engine/position';
import { getPilesByRole } from '../../engine/variant';

/** Returns the visible state of `game`, for the result of `klondike.describe`. */
export function describeTable(game: Game, seconds: number) {
  const { variant, rules, deal, cursor } = game;
  const position = getCurrentPosition(game);
  const serializePile = (id: PileId) => {
    const { cards, faceDown } = getPile(position, id);
    return cards.map((card, index) => (index < faceDown && !variant.openCards ? UNKNOWN_CARD : serializeCard(card)));
  };
  const serializeTopCard = (id: PileId) => serializePile(id).at(-1) ?? null;
  const showsStockTop = getPile(game.start, 's').faceDown < getPileSize(game.start, 's');
  const foundationCards = getPilesByRole(variant, 'foundation').flatMap((id) => getPile(position, id).cards);
  return {
    game: rules.game,
    deal: typeof deal === 'number' ? deal : null,
    score: variant.computeScore?.(position, seconds)?.value ?? null,
    moves: cursor,
    stock: getPileSize(position, 's'),
    waste: serializePile('w'),
    cells: getPilesByRole(variant, 'cell').map(serializeTopCard),
    foundations: Object.fromEntries(
      SUITS.map((suit) => [suit, foundationCards.filter((card) => card.suit === suit).length]),
    ),
    columns: getPilesByRole(variant, 'column').map(serializePile),
    faceDown: getPilesByRole(variant, 'column').map((id) => getPile(position, id).faceDown),
    ...(hasPattern(variant) && { rows: getPatternRows(variant).map((row) => row.map(serializeTopCard)) }),
    ...(showsStockTop && { stockTop: serializeTopCard('s') }),
    ...(variant.openCards && { stockOrder: serializePile('s').reverse() }),
    unnamed: getUnnamedCards(game).length,
    rules: { ...rules },
  };
}
