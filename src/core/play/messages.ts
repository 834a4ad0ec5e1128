import { getCurrentPosition, type Game } from '../../engine/game';
import type { Move } from '../../engine/notation';
import type { PileId } from '../../engine/position';
import { formatOrList } from '../../language/format';
import { quoteText, t } from '../../language/message';
import { getPileName, getRankName } from '../../language/names';
import type { Run } from '../../protocol/piles';
import { createAction, createPlainMessage } from '../text/message-builders';
import { getMoveName, narrateTurns, narrateUndo, getRunName } from '../text/narration';
import { formatRemovalRule, formatPilePurpose } from './pile-text';

export const PLAY_NOTICES = {
  paused: () => t`Paused.`,
  resumed: () => t`Resumed.`,
  pileIsFor: ({ game, pile }: { game: Game; pile: PileId }) => formatPilePurpose(game, pile),

  played: ({ game, start }: { game: Game; start: number }) => narrateTurns(game, start),
  undid: ({ game }: { game: Game }) => narrateUndo(game),
  passCost: ({ cost }: { cost: number }) =>
    t`Another pass through the stock cost {count, plural, one {# point} other {# points}}. ${{ count: cost }}`,
  holding: ({ game, run }: { game: Game; run: Run }) =>
    t`Holding {cards}, from {pile, the}. ${{ cards: getRunName(getCurrentPosition(game), run), pile: getPileName(run.pile) }}`,
  holdingStock: ({ game }: { game: Game }) =>
    t`Holding {cards}. Choose its partner, or the stock again to draw. ${{ cards: getRunName(getCurrentPosition(game), { pile: 's', count: 1 }) }}`,
  offered: ({ game, move, place, count }: { game: Game; move: Move; place: number; count: number }) =>
    t`{move, Plain}: choice {place} of {count}. Enter plays it, and the same key shows the next. ${{ move: getMoveName(game, move), place, count }}`,
  takingBack: () => t`Take a card back: press the column that it should go to.`,
  putBack: () => t`Put back.`,
  restarted: () => createPlainMessage(t`Restarted the deal.`, createAction(t`Bring my moves back`, 'bringBack')),
};

export const PLAY_REFUSALS = {
  noSafeCard: () => t`No card is safe to send up yet.`,
  sendsNoCardsUp: ({ game }: { game: Game }) => formatRemovalRule(game),
  cardHasMoved: () => t`That card has already moved.`,
  droppedNowhere: () => t`Drop the card on a pile.`,
  nothingComesBack: () => t`No card can come back from a foundation to that column.`,
  needsRank: () => t`Type a rank: A for an ace, 2 to 9, 0 for a ten, J, Q or K.`,
  noMoveForRank: ({ rank }: { rank: number }) => t`No {rank} can be played just now. ${{ rank: getRankName(rank) }}`,
  noPileForKey: ({ key }: { key: string }) => t`This game has no pile {key}. ${{ key: quoteText(key.toUpperCase()) }}`,
  notForDollars: () => t`Only a Vegas game in play can be cashed out.`,
  nothingAtStake: () => t`Nothing is at stake until the first move.`,
  cashedOut: () => t`You have cashed this game out.`,
  needsMoves: () => t`Moves must be given as text, such as "s s w3".`,
  needsPile: () => t`Name a pile by its sign, such as "3", "w" or "f".`,
  needsDirection: ({ values }: { values: readonly string[] }) =>
    t`The direction must be {values}. ${{ values: formatOrList(values) }}`,
};
