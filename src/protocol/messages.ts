import type { PileId } from '../engine/position';
import type { Locale } from '../language/locale';
import type { PlayRequest, PageCommand } from './commands';
import type { TodayView } from './daily';
import type { StatisticsView } from './statistics';
import type { TableView } from './table';

/** A page's bootstrap data. The host embeds it in the HTML, as JSON in the element `#setup`. */
export interface PageSetup {
  readonly locale: Locale;
  /** The window id. The page persists it, so that a restored tab finds its own window's save. */
  readonly window: string;
  readonly isInView?: boolean;
  /** Unique to each generated HTML, so that a page reloaded from the same HTML can detect that `view` is stale. */
  readonly nonce: string;
  /** The view at the time the HTML was generated, so that the first paint needs no message. */
  readonly view?: TableView;
  /** The first default key of each command that has one. `title` is omitted for commands in the key guide. */
  readonly keys: readonly { command: string; key: string; mac?: string; title?: string }[];
  /** `bound` lists every default key of the table, and `repeating` those that auto-repeat while held. */
  readonly bound: readonly string[];
  readonly repeating: readonly string[];
}

/** A message from a page to the host, which validates it before acting. */
export type PageMessage =
  /** `timeZone` is the player's; a remote host's may differ. */
  | { type: 'ready'; timeZone?: string }
  | { type: 'echo' }
  /** `toPalette` says that the focus left by one of the command palette's keys. Reports are numbered by `serial`. */
  | { type: 'focus'; focused: boolean; toPalette: boolean; serial: number }
  /** A default key that was pressed after the page got the focus and before `keysLive`, such as "shift+n". */
  | { type: 'earlyKey'; key: string }
  /** During card entry, the page sends every unmodified key. `sign` is the typed character, and `key` its binding. */
  | { type: 'typed'; sign: string; key: string }
  | { type: 'point'; pile: PileId; card?: number }
  | { type: 'error'; stack: string }
  /** The Today or statistics page is active again; another window may have ended a game since. */
  | { type: 'refresh' }
  /** A pointer-down event on the table. */
  | { type: 'press' }
  /** A click on a pile that moves no card. The host explains the pile's purpose. */
  | { type: 'inspect'; pile: PileId }
  /** A click on a card, which requests its best move. */
  | { type: 'send'; card: number; from: PileId }
  /** `onto` lists the piles under the dropped card, the likeliest first. Drops are numbered by `serial`. */
  | { type: 'drop'; card: number; from: PileId; onto: PileId[]; serial: number }
  | { type: 'seek'; cursor: number }
  | { type: 'replay'; id: string }
  /** A day was chosen in the calendar. */
  | { type: 'showDay'; date: string }
  | PlayRequest
  | { type: 'command'; name: PageCommand };

/** A message from the host to a page. */
export type HostMessage =
  /** `spoken` is announced once by the screen reader. */
  | { type: 'table'; view: TableView; spoken: string }
  | { type: 'statistics'; view: StatisticsView }
  | { type: 'today'; view: TodayView }
  | { type: 'menu' }
  /** The page replies with `echo`. */
  | { type: 'echo' }
  /** The default keys, for a page whose HTML was generated before the host had loaded them. */
  | { type: 'keys'; keys: Pick<PageSetup, 'keys' | 'bound' | 'repeating'> }
  /** Acknowledges the `focus` report with this `serial`: the editor's keybindings are now active. */
  | { type: 'keysLive'; serial: number }
  /** The page is hidden but retained, and must stop its animations. */
  | { type: 'hidden' };
