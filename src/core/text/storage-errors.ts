import { sanitizeText } from '../../language/format';
import { t } from '../../language/message';

/** A failure to report to the player. */
export type StorageError =
  | {
      readonly code:
        | 'cannotSave'
        | 'cannotReadSaves'
        | 'cannotFile'
        | 'cannotReadHistory'
        | 'cannotKeepAttempt'
        | 'cannotReadAttempts'
        | 'fault';
      readonly cause: string;
    }
  | { readonly code: 'saveIsDamaged' | 'saveIsNewer' | 'gameIsUnreadable' | 'gamesAreMissing' | 'attemptsAreMissing' };

/** `quarantineDirectory` is the path that unreadable saves are copied to. */
export function formatStorageError(error: StorageError, quarantineDirectory: string): string {
  const [cause, folder] = [sanitizeText('cause' in error ? error.cause : ''), sanitizeText(quarantineDirectory)];
  return {
    cannotSave: t`Klondike could not save your game, and will try again at your next move. {cause} ${{ cause }}`,
    cannotReadSaves: t`Klondike could not read its saved games. {cause} ${{ cause }}`,
    cannotFile: t`Klondike could not add a game to your history, and will try again. {cause} ${{ cause }}`,
    cannotReadHistory: t`Klondike could not read your history. {cause} ${{ cause }}`,
    cannotKeepAttempt: t`Klondike could not save your progress in puzzles, and will try again. {cause} ${{ cause }}`,
    cannotReadAttempts: t`Klondike could not read your progress in puzzles. {cause} ${{ cause }}`,
    fault: t`Klondike ran into a fault of its own. Your saved games are safe. {cause} ${{ cause }}`,
    saveIsDamaged: t`A saved game is damaged. It was set aside, untouched, in {folder}. ${{ folder }}`,
    saveIsNewer: t`A saved game is from a newer version of Klondike. It was set aside, untouched, in {folder}. ${{ folder }}`,
    gamesAreMissing: t`Games are missing from your Klondike history, because a file was damaged or deleted. If you have an export, Import Statistics brings them back.`,
    attemptsAreMissing: t`Some of your progress in Klondike puzzles is missing, because a file was damaged or deleted. If you have an export, Import Statistics brings it back.`,
    gameIsUnreadable: t`Your last game is damaged, or from a newer version of Klondike. It is kept untouched, and your other games are open.`,
  }[error.code];
}
