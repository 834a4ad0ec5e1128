import type { GenericSchema } from 'valibot';
import type { Face } from '../engine/cards';
import type { Game } from '../engine/game';
import type { Result } from '../engine/result';
import type { OptionValue, Rules, Variant } from '../engine/variant';
import type { OptionPhrase } from '../tokens/phrases';
import type { DealBank, GradedDeal } from './bank';
import type { Position } from '../engine/position';

/** The chosen value of each option. An omitted option takes its default. */
export type GameOptions = { readonly game?: string } & Readonly<Partial<Record<string, OptionValue>>>;

/** Defines a game option, from which a setting, an argument of New Game and a row in the chooser are generated. */
export interface OptionSpec {
  /** The first is the default, unless `describeDefault` is defined. */
  readonly values: readonly OptionValue[];
  getLabel(): string;
  getDescription(): string;
  /** Returns the name and description of each of `values`. A boolean option omits it. */
  getChoices?(): readonly (readonly [name: string, meaning: string])[];
  /** Describes the default of an option whose default depends on other options. */
  describeDefault?(): string;
}

export interface GameMessages<GameRules extends Rules> {
  getName(): string;
  /** Returns a short description for the chooser. */
  getSummary(): string;
  /** Returns the name with the options that affect play: "Spider, 2 suits". */
  getTitle(rules: GameRules): string;
  /** Returns the rules for a beginner, as a few sentences. */
  getGuide(rules: GameRules): string[];
  /** Each tip is measured with the coach: see `docs/coach.md`. */
  getStrategyTips?(): string[];
  /** The message for each `gameRule` refusal, by rule. */
  readonly ruleRefusals?: Readonly<Record<string, (...cards: Face[]) => string>>;
  /** For a game in which a click does not simply move a card to its best destination. */
  getMoveInstructions?(): string;
}

/** How a shared deal names the game and its options. This is a format, so it is never translated. */
export interface SharingFormat<GameRules extends Rules> {
  readonly name: string;
  /** Matches the name in lower case. */
  readonly pattern: RegExp;
  formatOptions(rules: GameRules): string[];
  /** The patterns that match option values. If two overlap, the earlier one takes precedence. */
  readonly phrases?: readonly OptionPhrase[];
  /** The values of options that a text omits. Any other omitted option comes from the settings. */
  readonly impliedOptions?: GameOptions;
  /** Other programs deal the same cards for each number up to this one. */
  readonly lastStandardDeal?: number;
}

/** A game-specific text format for boards, shared with other programs. */
export interface BoardFormat {
  /** Matches the labels that distinguish this game from others with the same pile sizes. */
  readonly labels: RegExp;
  /** Only for a game without a score or passes, since the format holds nothing but the cards. */
  readonly formatBoard?: (position: Position) => string;
}

/** The definition of one game. */
export interface GameType<GameRules extends Rules = Rules> {
  readonly id: GameRules['game'];
  /** The command that deals this game, without its prefix. The default game is dealt by `newGame`. */
  readonly command?: string;
  readonly options: Readonly<Record<string, OptionSpec>>;
  /** Common option sets. Each has a row in the chooser. */
  readonly presets?: readonly GameOptions[];
  /** Additional rows for the chooser: option sets that have their own name, but the same boards as a preset. */
  readonly namedPresets?: readonly GameOptions[];
  /** Validates stored rules. */
  readonly schema: GenericSchema<GameRules>;
  readonly messages: GameMessages<GameRules>;
  readonly sharing: SharingFormat<GameRules>;
  readonly boardFormat?: BoardFormat;
  /** Whether `src/solver/<id>/` exists. */
  readonly hasSolver?: boolean;
  /** The rules that duels are played by, for the one game that has them. */
  readonly duelRules?: GameRules;

  /** Returns the rules for `options`, whose values must already be validated. */
  resolveRules(options: GameOptions): GameRules;
  createVariant(rules: GameRules): Variant;
  /** Returns one canonical value for all rules that play identically. Statistics are grouped by it. */
  getRuleSet?(rules: GameRules): GameRules;
  getWinnableBank?(rules: GameRules): DealBank | undefined;
  /** Parses a solution in a third-party format, and plays it from `start` to the win. */
  parseSolution?(start: Game, text: string): Result<Game>;
  /** Returns the daily deal of `date`, which is played with the default options. */
  getDailyDeal?(date: string): GradedDeal;
}
