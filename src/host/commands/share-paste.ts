import type { GameOptions } from '../../games/game-type';
import { t } from '../../language/message';
import { containsBoard, parseBoardInSlices } from '../../sharing/board/parse';
import { ignoreCancellation, runSlicedJob } from '../progress-callback';
import { createStringSchema } from './arguments';
import { defineCommand, type CommandTable, type CommandContext } from './command';

const parseTextArgument = createStringSchema({ code: 'needsText' });

/** Returns the selection if it contains a board, otherwise the clipboard text. */
async function readSelectionOrClipboard({ dialogs }: CommandContext): Promise<string> {
  const selection = dialogs.readSelection();
  return selection && containsBoard(selection) ? selection : dialogs.readClipboard();
}

const parseBoardText = ({ dialogs }: CommandContext, ...args: Parameters<typeof parseBoardInSlices>) =>
  dialogs.runWithProgress(t`Play a Pasted Board`, (onProgress) =>
    runSlicedJob(parseBoardInSlices(...args), ignoreCancellation(onProgress)),
  );

/** Deals the likeliest interpretation of `text`. `options` take precedence over those in the text. */
export const playBoard = (context: CommandContext, text: string, options: GameOptions = {}) =>
  context.dispatch(async ({ settings }) => ({
    type: 'playBoard',
    parsed: await parseBoardText(context, text, options, settings.options),
  }));

/** Commands that import a board or a solution from text. */
export const pasteCommands: CommandTable = {
  playBoard: defineCommand({
    getTitle: () => t`Play a Pasted Board`,
    argument: parseTextArgument,
    run: (context, argument) =>
      argument !== undefined
        ? playBoard(context, argument)
        : context.dispatch(async ({ settings }) => {
            const parsed = await parseBoardText(context, await readSelectionOrClipboard(context), {}, settings.options);
            const needsConfirmation = parsed.ok
              ? parsed.value[0].assumed.length > 0
              : parsed.reason.partial !== undefined;
            return { type: needsConfirmation ? 'setUp' : 'playBoard', parsed };
          }),
  }),
  playSolution: defineCommand({
    getTitle: () => t`Play a Published Solution`,
    when: 'readsSolutions',
    argument: parseTextArgument,
    run: ({ dispatch, dialogs }, argument) =>
      dispatch(async () => ({ type: 'playSolution', text: argument ?? (await dialogs.readClipboard()) })),
  }),
};
