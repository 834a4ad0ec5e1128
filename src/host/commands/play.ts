import { DIRECTIONS, type Direction } from '../../core/play/focus-navigation';
import { getCurrentRound } from '../../core/state';
import { parseMoves } from '../../engine/notation';
import { COLUMNS } from '../../engine/position';
import { ok, err } from '../../engine/result';
import { t } from '../../language/message';
import { createEnumSchema, parseKeyArgument, createStringSchema } from './arguments';
import {
  defineCommand,
  dispatchResult,
  defineIntentCommands,
  type ArgumentSchema,
  type CommandTable,
  type Keybinding,
} from './command';

const parseMovesArgument: ArgumentSchema<string> = (argument) => {
  const parts: unknown[] = Array.isArray(argument) ? argument : [argument];
  return parts.every((part) => typeof part === 'string') ? ok(parts.join(' ')) : err({ code: 'needsMoves' });
};

/** Some keyboard layouts need Shift to type digits. */
const createDigitKeybindings = (digit: string): Keybinding[] => [
  { key: digit, args: digit },
  { key: `shift+${digit}`, args: digit, isAlias: true },
  { key: `numpad${digit}`, args: digit, isAlias: true },
];

const NEEDS_PILE = { code: 'needsPile' } as const;
const NEEDS_DIRECTION = { code: 'needsDirection', values: DIRECTIONS } as const;

/** Commands that play the game on the table. */
export const playCommands: CommandTable = {
  ...defineIntentCommands({
    pause: { getTitle: () => t`Pause`, keys: ['p'], when: 'playable' },
    cashOut: { getTitle: () => t`Cash Out`, when: 'game && canCashOut && !settingUp' },
    restart: { getTitle: () => t`Restart the Deal`, when: 'game && canUndo && !replaying' },
  }),
  move: defineCommand({
    getTitle: () => t`Play Moves…`,
    when: 'playable',
    argument: parseMovesArgument,
    async run(context, argument) {
      const notation = getCurrentRound(context.session.store.state)?.game.variant.notation;
      if (argument !== undefined || !notation) return context.dispatch({ type: 'move', text: argument ?? '' });
      const validateMoves = (input: string) => {
        const moves = parseMoves(notation, input);
        return moves.ok ? ok(input) : moves;
      };
      const input = await context.dialogs.promptForInput(validateMoves, {
        title: t`Play Moves`,
        prompt: notation.namesCards
          ? t`Name the cards that leave, each by its rank and suit. s draws.`
          : t`Source, then destination: 1 to 0 for columns, w for the waste, f for the foundation. s draws.`,
        placeHolder: notation.namesCards ? 's KD' : 's s w3 35 3f',
      });
      return dispatchResult(context, input, (moves) => ({ type: 'move', text: moves }));
    },
  }),
  draw: defineCommand({
    getTitle: () => t`Draw from the Stock`,
    keys: ['d', 's'],
    repeats: true,
    when: 'playable && hasStock',
    argument: parseKeyArgument,
    run: ({ dispatch }, key) => dispatch({ type: 'draw', key }),
  }),
  ...defineIntentCommands({
    sendSafeCards: { getTitle: () => t`Send Safe Cards Up`, keys: ['g'], when: 'playable && hasSafeCards' },
    undo: {
      getTitle: () => t`Undo`,
      keys: ['ctrl+z', 'u'],
      repeats: true,
      when: 'game && canUndo || replaying || game && settingUp',
    },
    redo: {
      getTitle: () => t`Redo`,
      keys: ['ctrl+y', 'ctrl+shift+z', 'shift+u'],
      repeats: true,
      when: 'game && canRedo || replaying || game && settingUp',
    },
  }),
  pick: defineCommand({
    getTitle: () => t`Pick a Pile or a Rank`,
    keys: [
      ...COLUMNS.flatMap(createDigitKeybindings),
      ...['w', 'a', 'b', 'c', 'f'].map((key) => ({ key, args: key })),
      ...['j', 'q', 'k'].map((key) => ({ key, args: key, when: 'picksByRank && !called' })),
    ],
    isInKeyGuide: true,
    when: false,
    argument: createStringSchema(NEEDS_PILE),
    run: ({ dispatch }, key) =>
      dispatch(key === undefined ? { type: 'refused', reason: NEEDS_PILE } : { type: 'pick', key }),
  }),
  moveCursor: defineCommand<Direction>({
    getTitle: () => t`Move the Cursor`,
    keys: DIRECTIONS.map((args) => ({ key: args === 'first' ? 'home' : args === 'last' ? 'end' : args, args })),
    isInKeyGuide: true,
    when: false,
    argument: createEnumSchema(DIRECTIONS, NEEDS_DIRECTION),
    run: ({ dispatch }, direction) =>
      dispatch(direction ? { type: 'moveCursor', direction } : { type: 'refused', reason: NEEDS_DIRECTION }),
  }),
  ...defineIntentCommands({
    activate: { getTitle: () => t`Pick Up or Put Down`, keys: ['enter', 'space'], isInKeyGuide: true, when: false },
    cancel: {
      getTitle: () => t`Cancel`,
      isInKeyGuide: true,
      keys: [
        {
          key: 'escape',
          yieldsTo: ['inZenMode', 'notificationToastsVisible', 'notificationCenterVisible', 'imageCarouselMarkingUp'],
        },
        { key: 'escape', when: 'canCancel', isAlias: true },
      ],
      when: 'game && canCancel',
    },
  }),
  describe: {
    getTitle: () => t`Describe the Table`,
    keys: ['t'],

    when: 'game',
    argument: parseKeyArgument,
    // Waits for the save, so that the described state is persisted when a caller receives it.
    run: ({ session }, key) =>
      session.store
        .dispatch({ type: 'describe', isByKey: key !== undefined })
        .finally(() => session.storage.waitUntilIdle()),
  },
  ...defineIntentCommands({
    showHelp: { getTitle: () => t`Show the Rules and Keys`, keys: ['shift+/'], when: 'game' },
  }),
};
