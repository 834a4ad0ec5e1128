import { startGame, type Game } from '../engine/game';
import type { Deal } from '../engine/layout';
import type { Rules } from '../engine/variant';
import { freecellGame } from './freecell';
import type { GameType, OptionSpec, GameOptions } from './game-type';
import { klondikeGame } from './klondike';
import { pyramidGame } from './pyramid';
import { spiderGame } from './spider';
import { tripeaksGame } from './tripeaks';

/** Every game, in the order that the chooser lists them. The first is the default. */
export const GAMES: readonly [GameType, ...GameType[]] = [
  klondikeGame,
  freecellGame,
  spiderGame,
  pyramidGame,
  tripeaksGame,
];

export const DEFAULT_GAME = GAMES[0];

export const DAILY_GAMES: readonly GameType[] = GAMES.filter((type) => 'getDailyDeal' in type);

/** The options of all games, by name. Games that use the same name share the option. */
export const OPTION_SPECS: Readonly<Record<string, OptionSpec>> = Object.fromEntries(
  GAMES.flatMap(({ options }) => Object.entries(options)),
);

export const findGame = (id: unknown): GameType | undefined => GAMES.find((type) => type.id === id);

export const getGameType = ({ game }: GameOptions): GameType => findGame(game) ?? DEFAULT_GAME;

export const resolveRules = (options: GameOptions): Rules => getGameType(options).resolveRules(options);

export const createGame = (rules: Rules, deal: Deal): Game => startGame(getGameType(rules).createVariant(rules), deal);

export const getRuleSet = (rules: Rules): Rules => getGameType(rules).getRuleSet?.(rules) ?? rules;

export const getGameName = (options: GameOptions): string => getGameType(options).messages.getName();

export const getGameTitle = (rules: Rules): string => getGameType(rules).messages.getTitle(rules);

export const DUEL_RULES: Rules = GAMES.find((type) => type.duelRules)?.duelRules ?? resolveRules({});
