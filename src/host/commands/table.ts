import { CANCELLED, DONE } from '../../core/transaction';
import { hasUnreadInterruption } from '../../core/work/priority';
import { ok } from '../../engine/result';
import { getAppearanceChoices } from '../settings';
import { t } from '../../language/message';
import { defineCommand, type Command, type CommandTable } from './command';
import type { SurfaceKind } from './dialogs';
import { FOCUS_TARGETS, type FocusTarget } from './focus-targets';

/** On a Mac, a chord that began with Cmd+K would stop that key from clearing the terminal. */
const TOGGLE_KEYBINDING = { key: 'ctrl+k g', mac: 'ctrl+cmd+g' };

const createMoveHandler =
  (surfaceKind: SurfaceKind): Command['run'] =>
  async ({ dialogs, dispatch }) => {
    await dialogs.moveTable(surfaceKind);
    return dispatch({ type: 'show' });
  };

/** Commands for the table's location in the editor and its appearance. */
export const tableCommands: CommandTable = {
  toggle: defineCommand({
    getTitle: () => t`Show or Hide the Table`,
    keys: [
      ...Object.entries(FOCUS_TARGETS).map(([from, { when }], index) => ({
        ...TOGGLE_KEYBINDING,
        args: { from },
        anywhere: when ?? (true as const),
        isAlias: index > 0,
      })),
      { ...TOGGLE_KEYBINDING, args: { from: 'table' }, isAlias: true },
    ],
    argument(argument) {
      const { from } = Object(argument) as { from?: unknown };
      if (typeof from !== 'string') return ok(undefined);
      return ok(from === 'table' || Object.hasOwn(FOCUS_TARGETS, from) ? (from as FocusTarget | 'table') : 'editor');
    },
    run: async ({ session, dialogs, dispatch }, from) =>
      (await dialogs.leaveTable(from))
        ? DONE
        : dispatch({ type: hasUnreadInterruption(session.store.state) ? 'show' : 'resume' }),
  }),
  moveToSideBar: { getTitle: () => t`Move the Table to the Side Bar`, when: '!inView', run: createMoveHandler('view') },
  moveToEditor: { getTitle: () => t`Move the Table to the Editor`, when: 'inView', run: createMoveHandler('tab') },
  chooseAppearance: {
    getTitle: () => t`Appearance…`,
    async run({ session, dialogs, dispatch }) {
      const { store } = session;
      if (store.state.presence !== 'visible') await dispatch({ type: 'show' });
      const preview = (change: object) => {
        const { settings } = store.state;
        session.post({
          type: 'settings',
          settings: { ...settings, appearance: { ...settings.appearance, ...change } },
        });
      };
      return (await dialogs.pickAppearance(getAppearanceChoices(), store.state.settings.appearance, preview))
        ? DONE
        : CANCELLED;
    },
  },
  showActions: {
    getTitle: () => t`Show the Menu`,
    keys: ['x'],
    when: 'game',
    run: ({ dialogs }) => (dialogs.showMenu(), Promise.resolve(DONE)),
  },
  showAllCommands: {
    getTitle: () => t`Show All Commands`,
    when: false,
    // The palette already lists what applies, with each command's own key.
    run: ({ dialogs }) => dialogs.showPalette('Klondike: ').then(() => DONE),
  },
  showLog: {
    getTitle: () => t`Show the Log`,
    run: ({ dialogs }) => (dialogs.showLog(), Promise.resolve(DONE)),
  },
  openSettings: {
    getTitle: () => t`Open Settings`,
    run: ({ dialogs }) =>
      dialogs.executeCommand('workbench.action.openSettings', '@ext:klondike.klondike').then(() => DONE),
  },
};
