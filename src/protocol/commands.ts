/** The commands that a page may invoke, without the `klondike.` prefix. */
export const PAGE_COMMANDS = [
  'draw',
  'undo',
  'redo',
  'restart',
  'nextGame',
  'chooseGame',
  'bringBack',
  'sendSafeCards',
  'pause',
  'activate',
  'cancel',
  'hint',
  'playHint',
  'cashOut',
  'move',
  'showLine',
  'watchSolution',
  'rewind',
  'review',
  'watchCoachDeal',
  'retry',
  'nextMistake',
  'previousMistake',
  'showAnswer',
  'puzzle',
  'copyDeal',
  'setUp',
  'setUpRules',
  'correctCard',
  'showHelp',
  'showAllCommands',
  'chooseAppearance',
  'moveToSideBar',
  'moveToEditor',
  'goToWork',
  'muteProgram',
  'showLog',
  'openSettings',
  'showStatistics',
  'today',
  'nextOfToday',
  'copyResult',
  'newDuel',
  'endTurn',
  'acceptDuel',
  'passKeyboard',
  'replayGame',
  'replayRival',
  'playOn',
  'tryDealAgain',
  'browseHistory',
  'exportStatistics',
  'importStatistics',
  'resetStatistics',
] as const;

export type PageCommand = (typeof PAGE_COMMANDS)[number];

/** A request to start a daily deal or a puzzle. `type` is the command, and the other fields are its argument. */
export type PlayRequest =
  | { type: 'dailyDeal'; game: string; date: string }
  | { type: 'puzzle'; id?: string; theme?: string; mistake?: string; daily?: boolean };

export interface Action {
  readonly label: string;
  readonly command: PageCommand;
}
