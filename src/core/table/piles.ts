import { toFace } from '../../engine/cards';
import { getCurrentPosition, type Game } from '../../engine/game';
import { getAllCards, hasUnknownCards } from '../../engine/layout';
import { isCovered, generateLegalSteps, getMaxLiftCount } from '../../engine/play';
import { getPile, getPileRole, getFoundationSuit, type PileId } from '../../engine/position';
import { getUnseenCards } from '../../engine/unseen';
import { findPileSpec } from '../../engine/variant';
import { capitalize } from '../../language/format';
import { getPileName } from '../../language/names';
import type { CardView, PileView } from '../../protocol/piles';
import type { TableView } from '../../protocol/table';
import { applyHandedness } from '../play/focus-navigation';
import { buildStockNote, buildStreakNote } from '../text/captions';

export interface PileViewOptions {
  readonly leftHanded: boolean;
  /** `covered` hides every card, as a pause does; `still` shows cards that cannot be moved. */
  readonly cards: 'playable' | 'still' | 'covered';
  /** The id of a face-down card to reveal. */
  readonly exposedCardId?: number;
  readonly highlightedCardIds?: readonly number[];
  /** A puzzle can show the order of the stock, as open cards do. */
  readonly showsStock?: boolean;
  /** In set-up mode, every entered card is visible. */
  readonly isDraft?: boolean;
}

/** Builds the pile views. They omit the `face` of every card that the player cannot see. */
export function buildPileViews(game: Game, options: PileViewOptions): PileView[] {
  const { variant } = game;
  const position = getCurrentPosition(game);
  const playable = options.cards === 'playable';
  const steps = playable ? generateLegalSteps(variant, position) : [];

  return applyHandedness(variant.pileSpecs, options.leftHanded).map(({ id, x, y, fan = 1, startsWith }) => {
    const { cards, faceDown } = getPile(position, id);
    const maxLiftCount = getMaxLiftCount(variant, position, id);
    const covered = isCovered(variant, position, id);
    const cardViews = cards.map((card, index): CardView => {
      const count = cards.length - index;
      // Picking up the waste's top card shows the one under it, and no more.
      const isBuried = id === 'w' && count > Math.max(fan, 2) && !variant.isWon(position);
      const isFaceVisible =
        index >= faceDown ||
        ((options.isDraft ?? variant.openCards) && id !== 's') ||
        card.id === options.exposedCardId;
      if (options.cards === 'covered' || !isFaceVisible) return { id: card.id, faceDown: true };
      if (card.unknown) return { id: card.id, faceDown: index < faceDown, unknown: index >= faceDown };
      if (isBuried && card.id !== options.exposedCardId) return { id: card.id, faceDown: false };
      const targets = steps.filter((step) => step.from === id && step.count === count).map((step) => step.to);
      const shaded =
        covered || (variant.shadesFixedCards === true && getPileRole(id) === 'column' && count > maxLiftCount);
      const view = {
        id: card.id,
        face: toFace(card),
        faceDown: index < faceDown,
        shaded,
        highlighted: options.highlightedCardIds?.includes(card.id) ? true : undefined,
        exposed: card.id === options.exposedCardId || undefined,
      };
      return playable && count <= maxLiftCount ? { ...view, targets } : view;
    });
    const emblem =
      id === 's' ? { refills: variant.useStock(position).ok } : { rank: startsWith, suit: getFoundationSuit(id) };
    const stockRemaining = id === 's' ? variant.getStockRemaining?.(position) : undefined;
    const streak = id === 'w' && options.cards !== 'covered' ? (variant.getStreak?.(position) ?? 0) : 0;
    const name = capitalize(getPileName(id)());
    return {
      id,
      role: getPileRole(id),
      name,
      key: id === 's' || !variant.notation.namesCards ? getPileKey(id) : undefined,
      x,
      y,
      fan,
      ...(covered && { covered }),
      ...(options.isDraft && { isOutlined: true }),
      cards: cardViews,
      emblem,
      nextCardId: playable ? findNextFoundationCard(game, id) : undefined,
      note: streak > 1 ? buildStreakNote(streak) : stockRemaining && buildStockNote(stockRemaining),
    };
  });
}

/** Builds non-interactive pile views, for a thumbnail. */
export const buildStaticPileViews = (game: Game): PileView[] =>
  buildPileViews(game, { leftHanded: false, cards: 'still' });

function findNextFoundationCard(game: Game, foundation: PileId): number | undefined {
  const [position, suit] = [getCurrentPosition(game), getFoundationSuit(foundation)];
  const rank = getPile(position, foundation).cards.length + 1;
  const cards = suit ? getAllCards(position) : [];
  const card = cards.find((candidate) => candidate.suit === suit && candidate.rank === rank);
  return card && !card.unknown && !getUnseenCards(game, position).includes(card) ? card.id : undefined;
}

function getPileKey(id: PileId): string | undefined {
  if (id === 's') return 'D';
  return getFoundationSuit(id) ? 'F' : id.length === 1 ? id.toUpperCase() : undefined;
}

export function buildStockPreview(game: Game, options: PileViewOptions): TableView['stockPreview'] {
  if ((!game.variant.openCards && !options.showsStock) || hasUnknownCards(game.deal)) return undefined;
  const getFaces = (id: PileId) =>
    options.cards === 'covered' ? [] : getPile(getCurrentPosition(game), id).cards.map(toFace);
  const group = findPileSpec(game.variant, 'w')?.fan ?? 1;
  return { stock: getFaces('s').reverse(), waste: getFaces('w'), group };
}
