import { getPositionAt, type Game } from '../../engine/game';
import { countFoundationCards } from '../../engine/position';
import { t } from '../../language/message';
import type { DuelSide } from '../../protocol/duel';
import { getDuel } from '../../records/rounds/activity';
import type { Round } from '../../records/rounds/round';
import { getDuelSideNames } from './messages';

/** Returns both sides' scores at the player's move count, without revealing the rival's moves. */
export function buildDuelSides(round: Round): DuelSide[] | undefined {
  const { game, finished } = round;
  const duel = getDuel(round);
  if (!duel) return undefined;
  const buildSide = (name: string, sideGame: Game, cursor: number): DuelSide => {
    const position = getPositionAt(sideGame, cursor);
    return { name, points: position.points, cardsUp: countFoundationCards(position) };
  };
  if (!duel.rival) return [buildSide(t`You`, game, game.cursor)];
  const [playerName, rivalName] = getDuelSideNames(duel.rival);
  const rivalGame = duel.rival.game;
  const cursor = finished ? rivalGame.cursor : Math.min(game.cursor, rivalGame.cursor);
  const note =
    cursor === rivalGame.cursor && !duel.rival.pending
      ? t`ended after {count, plural, one {# move} other {# moves}} ${{ count: cursor }}`
      : undefined;
  return [buildSide(playerName, game, game.cursor), { ...buildSide(rivalName, rivalGame, cursor), note }];
}
