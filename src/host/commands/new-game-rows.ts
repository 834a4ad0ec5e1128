import type { CommandResult } from '../../core/transaction';
import type { OptionValue } from '../../engine/variant';
import { GAMES, resolveRules, getGameTitle, getGameType } from '../../games';
import type { OptionSpec, GameOptions } from '../../games/game-type';
import { capitalize, formatList } from '../../language/format';
import { t } from '../../language/message';
import { DEALS_OPTION } from '../settings';
import type { CommandContext } from './command';
import type { PickerRow } from './dialogs';

const getRecentChoices = ({ session }: CommandContext): GameOptions[] => session.storage.gameOptions.all;

const dealAndSaveChoice = ({ dispatch }: CommandContext, options: GameOptions) =>
  dispatch({ type: 'deal', options, isChoice: true });

function getDefaultOptions({ session }: CommandContext): GameOptions {
  const { options, deals } = session.store.state.settings;
  return { ...options, deals };
}

/** Returns rows that deal immediately: one for the last choice and one for each preset. */
export function createNewGameRows(context: CommandContext): PickerRow[] {
  const createRow = (options: GameOptions, description: string): PickerRow => ({
    label: `$(add) ${getGameTitle(resolveRules({ ...getDefaultOptions(context), ...options }))}`,
    description,
    choose: () => dealAndSaveChoice(context, options),
  });
  const lastChoiceRows = getRecentChoices(context)
    .slice(0, 1)
    .map((options) => createRow(options, t`your last choice`));
  const presetRows = GAMES.flatMap(({ id, presets = [{}], namedPresets = [], messages }) =>
    [...presets, ...namedPresets].map((preset, index) =>
      createRow({ ...preset, game: id }, index === 0 ? messages.getSummary() : ''),
    ),
  );
  return [...lastChoiceRows, ...presetRows].filter(
    ({ label }, index, all) => all.findIndex((createRow) => createRow.label === label) === index,
  );
}

const getOptionKeywords = (option: OptionSpec): string[] => [
  option.getLabel(),
  ...option.values.filter((value) => typeof value === 'string').map((value) => formatOptionValue(option, value)),
];

/** Returns a row per game that opens its options. The description lists them, so that filtering finds them. */
export const createOptionRows = (context: CommandContext): PickerRow[] =>
  GAMES.map(({ id, messages, options }) => ({
    label: `$(settings) ${t`{game} with options… ${{ game: messages.getName() }}`}`,
    description: formatList(Object.values(options).flatMap(getOptionKeywords)),
    choose: () =>
      chooseOptions(context, {
        ...getDefaultOptions(context),
        ...getRecentChoices(context).find(({ game }) => game === id),
        game: id,
      }),
  }));

/** Shows a row per option. Each opens a picker of the option's values, which then returns to this one. */
function chooseOptions(context: CommandContext, selected: GameOptions): Promise<CommandResult> {
  const { dialogs } = context;
  const { options, messages } = getGameType(selected);
  const chooseValue = (name: string, option: OptionSpec) =>
    dialogs.showQuickPick(
      option.getLabel(),
      [...(option.describeDefault ? [undefined] : []), ...option.values].map((value) => ({
        label: `$(${value === selected[name] ? 'check' : 'blank'}) ${capitalize(formatOptionValue(option, value))}`,
        description:
          value === undefined ? option.describeDefault?.() : option.getChoices?.()[option.values.indexOf(value)]?.[1],
        choose: () => chooseOptions(context, { ...selected, [name]: value }),
      })),
    );
  return dialogs.showQuickPick(t`New {game} Game ${{ game: messages.getName() }}`, [
    { label: `$(play) ${t`Start the game`}`, choose: () => dealAndSaveChoice(context, selected) },
    ...Object.entries({ ...options, deals: DEALS_OPTION }).map(([name, option]) => ({
      label: t`{label}: {value} ${{ label: option.getLabel(), value: formatOptionValue(option, selected[name]) }}`,
      choose: () => chooseValue(name, option),
    })),
  ]);
}

export function formatOptionValue(option: OptionSpec, value: OptionValue | undefined): string {
  if (value === undefined) return t`the usual`;
  if (typeof value === 'boolean') return value ? t`yes` : t`no`;
  return option.getChoices?.()[option.values.indexOf(value)]?.[0] ?? String(value);
}
