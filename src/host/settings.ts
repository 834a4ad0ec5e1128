import type { Settings } from '../core/state';
import type { OptionValue } from '../engine/variant';
import { GAMES, OPTION_SPECS } from '../games';
import type { OptionSpec } from '../games/game-type';
import { DEAL_POOLS } from '../games/winnable';
import type { AppearanceSettings } from '../protocol/table';
import { capitalize } from '../language/format';
import { toSentence, t } from '../language/message';
import type { AppearanceChoice } from './commands/dialogs';

// The single declaration of every setting. The manifest and the docs are generated from it.

export interface SettingSpec {
  /** The allowed values. The first is the default. */
  readonly values: readonly OptionValue[];
  getDescription(): string;
  /** Returns a description of each value. Not needed for a boolean. */
  getValueDescriptions?(): readonly string[];
  /** Returns a label for each value, if the labels differ from the values. */
  getValueLabels?(): readonly string[];
}

/** The setting value that selects the game's own default for an option. */
const AUTOMATIC = 'auto';
const DEFAULT_OFF = [false, true];
const DEFAULT_ON = [true, false];

export const DEALS_OPTION: OptionSpec = {
  values: DEAL_POOLS,
  getLabel: () => t`Deal`,
  getDescription: () => t`Which deals a new game picks from.`,
  getChoices: () => [
    [t`winnable`, t`Any deal that the solver has won.`],
    [t`easy`, t`Winnable, and forgiving.`],
    [t`medium`, t`Winnable, with some care.`],
    [t`hard`, t`Winnable, but only just.`],
    [t`any deal`, t`Any deal at all. Some cannot be won.`],
  ],
};

const toSettingSpec = (option: OptionSpec): SettingSpec => ({
  values: option.describeDefault ? [AUTOMATIC, ...option.values] : option.values,
  getDescription: () => option.getDescription(),
  getValueDescriptions: () => [
    ...(option.describeDefault ? [option.describeDefault()] : []),
    ...(option.getChoices?.() ?? []).map(([, valueDescription]) => valueDescription),
  ],
});

const NEW_GAME_SETTINGS: Record<string, SettingSpec> = {
  game: {
    values: GAMES.map(({ id }) => id),
    getDescription: () => t`The game that “Klondike: New Game” deals.`,
    getValueLabels: () => GAMES.map(({ messages }) => messages.getName()),
    getValueDescriptions: () => GAMES.map(({ messages }) => toSentence(capitalize(messages.getSummary()))),
  },
  deals: toSettingSpec(DEALS_OPTION),
  ...Object.fromEntries(Object.entries(OPTION_SPECS).map(([name, option]) => [name, toSettingSpec(option)])),
};

const PLAY_SETTINGS = {
  autoMove: {
    values: ['off', 'safe'],
    getDescription: () =>
      t`Whether cards go up to the foundations by themselves. Until you set this, safe cards do in games where every card is in view.`,
    getValueDescriptions: () => [
      t`You move every card.`,
      t`After each move, cards that the columns no longer need go up.`,
    ],
  },
  autoFinish: {
    values: DEFAULT_ON,
    getDescription: () => t`Finish the game for you once the win is certain and no choice is left.`,
  },
  liveOutlook: {
    values: DEFAULT_OFF,
    getDescription: () =>
      t`Show after every move whether the game can still be won. Games played this way count as helped.`,
  },
  pauseForWork: {
    values: DEFAULT_ON,
    getDescription: () =>
      t`Pause when a build or a long terminal command ends, the debugger stops, or a program calls you back.`,
  },
  vegasBalance: {
    values: DEFAULT_OFF,
    getDescription: () => t`In Vegas scoring, show your running balance across games.`,
  },
} satisfies Record<Exclude<keyof Settings, 'options' | 'deals' | 'appearance' | 'isAutoMoveExplicit'>, SettingSpec>;

const APPEARANCE_SETTINGS = {
  table: {
    values: ['theme', 'felt', 'blue', 'wine', 'plain'],
    getDescription: () => t`The colour of the table.`,
    getValueDescriptions: () => [
      t`Green felt, as light or dark as the theme.`,
      t`Classic green felt.`,
      t`Blue felt.`,
      t`Wine-red felt.`,
      t`The editor’s own background.`,
    ],
  },
  cardBack: {
    values: ['blue', 'red', 'green', 'graphite'],
    getDescription: () => t`The back of the cards.`,
    getValueDescriptions: () => [t`Blue lattice.`, t`Red rosettes.`, t`Green scales.`, t`Graphite chevrons.`],
  },
  largeIndex: { values: DEFAULT_OFF, getDescription: () => t`Give every card a large rank and one large suit.` },
  fourColour: {
    values: DEFAULT_OFF,
    getDescription: () => t`Give each suit its own colour: orange diamonds and navy clubs.`,
  },
  leftHanded: {
    values: DEFAULT_OFF,
    getDescription: () => t`Mirror the upper row, so that the stock is on the right.`,
  },
  sound: { values: DEFAULT_OFF, getDescription: () => t`Play soft sounds.` },
} satisfies Record<keyof AppearanceSettings, SettingSpec>;

/** The status bar reads its setting itself, since it is shown before the rest has loaded. */
const STATUS_BAR_SETTING: SettingSpec = {
  values: DEFAULT_ON,
  getDescription: () => t`Show the game’s figures, or your win record, in the status bar.`,
};

export const SETTING_SECTIONS: readonly { getTitle(): string; readonly settings: Record<string, SettingSpec> }[] = [
  { getTitle: () => t`New Games`, settings: NEW_GAME_SETTINGS },
  { getTitle: () => t`Playing`, settings: PLAY_SETTINGS },
  { getTitle: () => t`Look and Sound`, settings: { ...APPEARANCE_SETTINGS, statusBar: STATUS_BAR_SETTING } },
];

/** Returns the items of the appearance picker. */
export function getAppearanceChoices(): AppearanceChoice[] {
  const createEnumChoice = (name: 'table' | 'cardBack', heading: string) => ({
    name,
    heading,
    values: APPEARANCE_SETTINGS[name].values.map((value, index) => ({
      value,
      label: APPEARANCE_SETTINGS[name].getValueDescriptions()[index]?.replace(/\.$/, '') ?? value,
    })),
  });
  const createBooleanChoice = (name: keyof AppearanceSettings, heading: string, offLabel: string, onLabel: string) => ({
    name,
    heading,
    values: [
      { value: false, label: offLabel },
      { value: true, label: onLabel },
    ],
  });
  return [
    createEnumChoice('table', t`Table`),
    createEnumChoice('cardBack', t`Backs`),
    createBooleanChoice('largeIndex', t`Faces`, t`Classic faces`, t`Large index`),
    createBooleanChoice('fourColour', t`Suits`, t`Red and black`, t`Four colours`),
  ];
}

/** Builds `Settings` from the configured values. A missing or invalid value falls back to the default. */
export function resolveSettings(getConfiguredValue: (name: string) => unknown): Settings {
  const resolveSection = (settings: Record<string, SettingSpec>) =>
    Object.fromEntries(
      Object.entries(settings).map(([name, { values }]) => {
        const value = values.find((allowed) => allowed === getConfiguredValue(name)) ?? values[0];
        return [name, value === AUTOMATIC ? undefined : value];
      }),
    );
  const { deals, ...options } = resolveSection(NEW_GAME_SETTINGS);
  return {
    options,
    deals,
    ...resolveSection(PLAY_SETTINGS),
    appearance: resolveSection(APPEARANCE_SETTINGS),
    isAutoMoveExplicit: getConfiguredValue('autoMove') !== undefined,
  } as unknown as Settings;
}
