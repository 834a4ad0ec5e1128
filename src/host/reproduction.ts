import { getPlayedMoves, restartGame, type Game } from '../engine/game';
import { formatMoves } from '../engine/notation';
import { serializeBoard } from '../sharing/board/serialize';
import { formatDealText } from '../sharing/deal-text';
import { GAME_OPTION_VALUES } from '../games/options';

/** Formats the commands that reproduce `game`, for the error log. */
export function formatReproduction(game: Game): string {
  const { rules, deal } = game;
  const options = Object.entries(rules).filter(([name]) => name in GAME_OPTION_VALUES);
  const dealCommand =
    typeof deal === 'number'
      ? formatCommand('playDeal', formatDealText(rules, deal))
      : formatCommand('newGame', { ...Object.fromEntries(options), layout: serializeBoard(restartGame(game)) });
  return game.cursor > 0 ? `${dealCommand}\n${formatCommand('move', formatMoves(getPlayedMoves(game)))}` : dealCommand;
}

const formatCommand = (command: string, argument: unknown) => `klondike.${command} ${JSON.stringify(argument)}`;
