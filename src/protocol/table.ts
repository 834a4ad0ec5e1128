import type { Face } from '../engine/cards';
import type { PileId } from '../engine/position';
import type { Score } from '../engine/variant';
import type { Action } from './commands';
import type { DuelSide } from './duel';
import type { PileView, Run } from './piles';
import type { PuzzleView } from './puzzle';
import type { ReplayView } from './replay';
import type { EntryView } from './setup';

export interface Message {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
  readonly action?: Action;
  readonly more?: Action;
  /** Playback is running, so the page must report any key to the host. */
  readonly untilInput?: boolean;
}

export interface Ending {
  readonly kind: 'won' | 'stuck' | 'duel';
  readonly heading: string;
  readonly text: string;
  /** Names the sides of a duel. */
  readonly sides?: readonly string[];
  readonly rows: readonly { label: string; values: readonly string[]; note?: string; isHighlighted?: boolean }[];
  readonly actions: readonly Action[];
}

/** A move drawn on the cards. Each end is a card's id, or a pile. */
export interface Arrow {
  readonly from: number | PileId;
  readonly to: number | PileId;
  readonly tone: 'hint' | 'good' | 'bad' | 'plain';
  readonly label?: string;
}

export interface AppearanceSettings {
  readonly table: 'theme' | 'felt' | 'blue' | 'wine' | 'plain';
  readonly largeIndex: boolean;
  readonly cardBack: 'blue' | 'red' | 'green' | 'graphite';
  readonly fourColour: boolean;
  readonly leftHanded: boolean;
  readonly sound: boolean;
}

export interface RoundStats {
  readonly score?: Score;
  /** The Vegas balance over all games, this one included. */
  readonly balance?: number;
  /** The maximum number of cards in one move, in a game that limits it. */
  readonly maxRunLength?: number;
  readonly moves: number;
  readonly seconds: number;
}

/** A row of the key guide. In `keys`, `…` denotes the range between its neighbours. */
export interface KeyRow {
  readonly keys: readonly string[];
  readonly meaning: string;
}

export type Winnability = 'thinking' | 'winnable' | 'unwinnable' | 'unknown';

/** The view model of the table page. */
export interface TableView {
  /** Changes when another round is displayed. */
  readonly gameId: string;
  readonly title: string;
  readonly subtitle: string;
  readonly piles: readonly PileView[];
  /** With open cards, and in some puzzles: the stock in draw order, then the waste in its order after a refill. */
  readonly stockPreview?: { readonly stock: readonly Face[]; readonly waste: readonly Face[]; readonly group: number };
  readonly figures: RoundStats;
  readonly won: boolean;
  readonly paused: boolean;
  readonly interruption?: InterruptionView;
  /** The running work that will pause the game, and its elapsed time. */
  readonly awaitedWork?: { readonly name: string; readonly time?: string };
  /** Whether the game has a solver to give hints and verdicts. */
  readonly hasSolver: boolean;
  /** Whether cards can be moved now. */
  readonly playable: boolean;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canCashOut: boolean;
  /** The run that has the keyboard focus. */
  readonly focus?: Run;
  readonly held?: Run;
  readonly hint?: Run & { readonly to?: PileId };
  readonly arrows: readonly Arrow[];
  readonly puzzle?: PuzzleView;
  readonly entry?: EntryView;
  /** Whether the player entered the cards, and so may correct them. */
  readonly canCorrect: boolean;
  /** Whether the game may prompt for a card's name. */
  readonly hasUnknownCards: boolean;
  readonly message?: Message;
  readonly winnability?: Winnability;
  readonly ending?: Ending;
  readonly duel?: readonly DuelSide[];
  readonly replay?: ReplayView;
  /** While the help is open: the rules, and the keys that make this game's moves. */
  readonly help?: {
    readonly guide: readonly string[];
    readonly strategy: readonly string[];
    readonly keys: readonly KeyRow[];
  };
  readonly appearance: AppearanceSettings;
  /** The serial of the last drop that this view accounts for. */
  readonly lastDrop: number;
}

/** The editor event that paused the game. The labels are those of the buttons that open and mute its source. */
export interface InterruptionView {
  readonly heading: string;
  readonly text: string;
  readonly actionLabel?: string;
  readonly muteLabel?: string;
}
