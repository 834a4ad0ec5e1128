import { getOpenDraft } from '../../core/setup/state';
import { getMaxRefills } from '../../engine/setup';
import { GAMES, getGameType } from '../../games';
import type { GameOptions } from '../../games/game-type';
import { t } from '../../language/message';
import { createOptionsSchema, createStringSchema } from './arguments';
import { defineCommand, defineIntentCommands, type CommandTable, type CommandContext } from './command';
import type { PickerRow } from './dialogs';
import { formatOptionValue } from './new-game-rows';

/** With unlimited passes, only the first three change the score. */
const MAX_REFILL_CHOICE = 2;

/** Commands for entering a position from an external game. */
export const setUpCommands: CommandTable = {
  setUp: defineCommand({
    getTitle: () => t`Set Up a Position`,
    argument: createOptionsSchema({ game: GAMES.map(({ id }) => id) }),
    run: ({ dispatch }, argument) =>
      dispatch(
        argument?.deal === undefined
          ? { type: 'setUp', game: argument?.game }
          : { type: 'refused', reason: { code: 'unknownOption', name: 'deal', names: ['game'] } },
      ),
  }),
  setUpRules: {
    getTitle: () => t`Choose the Position’s Rules…`,
    keys: [{ key: 'r', when: 'settingUp' }],
    isInKeyGuide: true,
    when: 'settingUp',
    run: chooseRules,
  },
  nameCards: defineCommand({
    getTitle: () => t`Name the Cards That Turned Up`,
    when: false,
    argument: createStringSchema({ code: 'needsCards' }),
    run: ({ dispatch }, argument = '') => dispatch({ type: 'nameCards', text: argument }),
  }),
  ...defineIntentCommands({
    correctCard: {
      getTitle: () => t`Correct a Card That You Named`,
      keys: [{ key: 'backspace', when: 'canCorrect' }],
      when: 'game && canCorrect',
    },
  }),
};

/** Shows all rule options in one picker, with a check mark on each current value. */
function chooseRules({ session, dialogs, dispatch }: CommandContext) {
  const setup = getOpenDraft(session.store.state)?.setup;
  if (!setup) return dispatch({ type: 'refused', reason: { code: 'notSettingUp' } });
  const { rules } = setup.variant;
  const createRow = (isSelected: boolean, label: string, newOptions: GameOptions, refills?: number): PickerRow => ({
    label: `$(${isSelected ? 'check' : 'blank'}) ${label}`,
    choose: () => dispatch({ type: 'setUpRules', options: newOptions, refills }),
  });
  const gameOptions = Object.entries(getGameType(rules).options).filter(([name]) => name !== 'open');
  const refills = Array.from(
    { length: Math.min(getMaxRefills(setup.variant), MAX_REFILL_CHOICE) + 1 },
    (_, count) => count,
  );
  return dialogs.showQuickPick(t`The Position’s Rules`, [
    { label: t`Game` },
    ...GAMES.map(({ id, messages }) =>
      createRow(id === rules.game, messages.getName(), id === rules.game ? rules : { game: id }),
    ),
    ...gameOptions.flatMap(([name, option]) => [
      { label: option.getLabel() },
      ...option.values.map((value) =>
        createRow(
          value === rules[name],
          t`{label}: {value} ${{ label: option.getLabel(), value: formatOptionValue(option, value) }}`,
          {
            ...rules,
            [name]: value,
          },
        ),
      ),
    ]),
    ...(refills.length > 1 ? refills : []).map((count) =>
      createRow(count === setup.refills, t`Passes already used: {count} ${{ count }}`, rules, count),
    ),
  ]);
}
