import { KING } from '../../engine/cards';
import { getCurrentPosition, type Game } from '../../engine/game';
import { getPileRole, getPileSize, getFoundationSuit, type PileId } from '../../engine/position';
import { findPileSpec } from '../../engine/variant';
import { getGameType } from '../../games';
import { joinSentences, t } from '../../language/message';
import { getCardName, getRankName } from '../../language/names';

/** Explains how cards are removed in a game where no single card moves to a foundation. */
export const formatRemovalRule = ({ rules }: Game): string =>
  getGameType(rules).messages.getMoveInstructions?.() ??
  t`Only a whole run from king to ace goes up, and it does so by itself.`;

/** Explains what a foundation or an empty pile accepts. */
export function formatPilePurpose(game: Game, pile: PileId): string {
  const position = getCurrentPosition(game);
  const [role, suit, size] = [getPileRole(pile), getFoundationSuit(pile), getPileSize(position, pile)];
  const startsWith = findPileSpec(game.variant, pile)?.startsWith;
  if (role === 'cell') return t`A free cell holds any one card.`;
  if (role === 'spot') return t`A face-down card turns up once the cards on it are gone.`;
  if (role === 'discard') return t`Cards that have left the game go here by themselves.`;
  if (role === 'waste') return t`Click the stock to turn cards onto the waste.`;
  if (role !== 'foundation') {
    return startsWith
      ? t`Only a {rank} can fill an empty column. ${{ rank: getRankName(startsWith) }}`
      : t`Any card or run can fill an empty column.`;
  }
  if (!suit) return t`A run of one suit, from king to ace, goes here by itself.`;
  return joinSentences(
    size === KING
      ? t`This foundation is complete.`
      : t`This foundation takes {card, the} next. ${{ card: getCardName({ rank: size + 1, suit }) }}`,
    size > 0 && !game.variant.getLiftRefusal(position, pile, 1) && t`To take its top card back, drag it to a column.`,
  );
}
