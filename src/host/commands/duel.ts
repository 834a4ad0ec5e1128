import { STRENGTHS, type Strength } from '../../engine/duel';
import { err } from '../../engine/result';
import { t } from '../../language/message';
import type { DuelTurn } from '../../records/duel/code';
import { findDuelCode } from '../../sharing/duel-message';
import { isSameDuelTurn, findOwnTurns } from '../../records/duel/own-turns';
import { createOptionsSchema } from './arguments';
import { defineCommand, defineIntentCommands, type CommandTable, type CommandContext } from './command';

export const duelCommands: CommandTable = {
  newDuel: defineCommand({
    getTitle: () => t`New Duel`,
    argument: createOptionsSchema({}),
    run: ({ dispatch }, duelOptions) => dispatch({ type: 'newDuel', deal: duelOptions?.deal as number | undefined }),
  }),
  duelComputer: defineCommand({
    getTitle: () => t`Duel the Computer…`,
    argument: createOptionsSchema({ strength: STRENGTHS }),
    run(context, argument) {
      const { deal, strength } = argument ?? {};
      const startDuel = (computer: Strength) =>
        context.dispatch({ type: 'newDuel', deal: deal as number | undefined, computer });
      if (strength) return startDuel(strength as Strength);
      return context.dialogs.showQuickPick(t`Duel the Computer`, [
        { label: t`Novice`, description: t`takes the first move it sees`, choose: () => startDuel('novice') },
        { label: t`Club`, description: t`looks ahead`, choose: () => startDuel('club') },
        { label: t`Master`, description: t`rarely leaves a point behind`, choose: () => startDuel('master') },
      ]);
    },
  }),
  acceptDuel: defineCommand({
    getTitle: () => t`Accept a Duel…`,
    argument: (argument) => (typeof argument === 'string' ? findDuelCode(argument) : err({ code: 'needsCode' })),
    async run(context, argument) {
      const turn = argument ? ({ ok: true, value: argument } as const) : await readOrPromptForDuelCode(context);
      if (!turn.ok) return context.dispatch({ type: 'refused', reason: turn.reason });
      const { history } = context.session.storage;
      return context.dispatch(async () => ({
        type: 'acceptDuel',
        turn: turn.value,
        history: await history.readGames(),
      }));
    },
  }),
  ...defineIntentCommands({
    endTurn: { getTitle: () => t`End My Turn`, keys: [{ key: 'shift+e', when: 'duel' }], when: 'playing && duel' },
    passKeyboard: { getTitle: () => t`Pass the Keyboard`, when: 'over && duel' },
  }),
};

/** Returns the clipboard's duel code. Prompts if there is none, or if it is one of the player's own. */
async function readOrPromptForDuelCode({ session, dialogs }: CommandContext) {
  const clipboard = await dialogs.readClipboard();
  const parsed = findDuelCode(clipboard);
  const isOwn = async (turn: DuelTurn) =>
    findOwnTurns(session.store.state.openRounds, await session.storage.history.readGames(), turn.game.deal).some(
      (ownTurn) => isSameDuelTurn(ownTurn, turn),
    );
  if (parsed.ok ? !(await isOwn(parsed.value)) : /kduel/i.test(clipboard)) return parsed;
  return dialogs.promptForInput(findDuelCode, {
    title: t`Accept a Duel`,
    prompt: t`Paste a duel code, or the message that has it.`,
    placeHolder: 'KDUEL…',
    ignoreFocusOut: true,
  });
}
