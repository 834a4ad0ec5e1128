import { COMMANDS } from '../../src/host/commands';
import { getKeybindings, type Keybinding } from '../../src/host/commands/command';
import { SETTING_SECTIONS, type SettingSpec } from '../../src/host/settings';
import { WALKTHROUGH } from './walkthrough';

const NOTHING_ELSE_HAS_FOCUS = '!sideBarFocus && !panelFocus && !auxiliaryBarFocus';

/**
 * The page reports its focus with a delay, so each clause also tests the editor's own context keys. `inputFocus` is
 * unusable for a tab, because it stays set in a floating window.
 */
const TABLE_FOCUS_CLAUSES = [
  `klondike.tableFocused && activeWebviewPanelId == klondike.table && !inQuickOpen && ${NOTHING_ELSE_HAS_FOCUS}`,
  `klondike.tableFocused && klondike.inView && !inputFocus`,
];

function buildWhenClause({ when, yieldsTo = [], anywhere }: Keybinding): string | undefined {
  if (anywhere) return anywhere === true ? undefined : anywhere;
  const terms = [...yieldsTo.map((name) => `!${name}`), ...(when ? [prefixContextKeys(when)] : [])];
  return TABLE_FOCUS_CLAUSES.map((clause) => [clause, ...terms].join(' && ')).join(' || ');
}

/**
 * Closing a picker focuses the active editor, even if it was opened from a view. This binding focuses the view instead.
 * It runs in the workbench, so no keystroke can reach the active file between its two commands.
 */
const ESCAPE_TO_VIEW_BINDING = {
  command: 'runCommands',
  key: 'escape',
  args: { commands: ['klondike.view.focus', 'workbench.action.closeQuickOpen'] },
  when: 'klondike.escapesToView && inQuickOpen',
};

/** Running a task from a picker also focuses the active editor. The task's terminal does not take the focus. */
const RUN_TASK_FROM_VIEW_BINDING = {
  command: 'runCommands',
  key: 'enter',
  args: { commands: ['workbench.action.acceptSelectedQuickOpenItem', 'klondike.view.focus'] },
  when: 'klondike.escapesToView && inQuickOpen && inTasksPicker',
};

const DESCRIPTION =
  'Solitaire that calls you back when your coding agent or build needs you. Klondike, FreeCell, Spider, Pyramid and TriPeaks, with winnable deals and a coach.';

/** Prefixes each context key in `when` with `klondike.`. A word after `==` is a value and is skipped. */
const prefixContextKeys = (when: string) => when.replace(/(?<![=\w] ?)[a-z]\w*/g, 'klondike.$&');

/** Returns the generated fields of package.json, and the `messages` that their `%key%` placeholders refer to. */
export function buildManifestParts() {
  const messages: Record<string, string> = {};
  const registerMessage = (key: string, text: string) => ((messages[key] = text), `%${key}%`);
  const commands = Object.entries(COMMANDS).map(([name, definition]) => ({ name, id: `klondike.${name}`, definition }));

  function buildSettingSchema(name: string, setting: SettingSpec, index: number) {
    const { values } = setting;
    const types = [...new Set(values.map((value) => typeof value))];
    const buildEnumDescriptions = () =>
      setting
        .getValueDescriptions()
        .map((text, valueIndex) => registerMessage(`setting.${name}.${values[valueIndex]}`, text));
    return {
      type: types.length === 1 ? types[0] : types,
      default: values[0],
      ...(types[0] !== 'boolean' && { enum: values, enumDescriptions: buildEnumDescriptions() }),
      enumItemLabels: setting
        .getValueLabels?.()
        .map((text, valueIndex) => registerMessage(`setting.${name}.${values[valueIndex]}.label`, text)),
      description: registerMessage(`setting.${name}`, setting.getDescription()),
      order: index + 1,
    };
  }

  const contributes = {
    commands: commands.map(({ name, id, definition }) => ({
      command: id,
      title: registerMessage(`command.${name}`, definition.getTitle()),
      category: 'Klondike',
    })),
    menus: {
      commandPalette: commands
        .filter(({ definition }) => definition.when !== undefined)
        .map(({ id, definition: { when } }) => ({ command: id, when: when ? prefixContextKeys(when) : 'false' })),
    },
    keybindings: [
      ...commands.flatMap(({ id, definition }) =>
        getKeybindings(definition).map((binding) => ({
          command: id,
          key: binding.key,
          mac: binding.mac ?? (binding.key.includes('ctrl') ? binding.key.replace('ctrl', 'cmd') : undefined),
          args: binding.args,
          when: buildWhenClause(binding),
        })),
      ),
      ESCAPE_TO_VIEW_BINDING,
      RUN_TASK_FROM_VIEW_BINDING,
    ],
    viewsContainers: { activitybar: [{ id: 'klondike', title: 'Klondike', icon: 'media/view.svg' }] },
    views: {
      klondike: [
        { id: 'klondike.view', type: 'webview', name: 'Klondike', icon: 'media/view.svg', when: 'klondike.inView' },
      ],
    },
    configuration: SETTING_SECTIONS.map((section, index) => ({
      title: registerMessage(`settings.${index + 1}`, section.getTitle()),
      order: index + 1,
      properties: Object.fromEntries(
        Object.entries(section.settings).map(([name, setting], settingIndex) => [
          `klondike.${name}`,
          buildSettingSchema(name, setting, settingIndex),
        ]),
      ),
    })),
    walkthroughs: [
      {
        ...WALKTHROUGH,
        title: registerMessage('walkthrough', WALKTHROUGH.title),
        description: registerMessage('walkthrough.description', WALKTHROUGH.description),
        steps: WALKTHROUGH.steps.map((step) => ({
          ...step,
          title: registerMessage(`walkthrough.${step.id}`, step.title),
          description: registerMessage(`walkthrough.${step.id}.description`, step.description),
        })),
      },
    ],
  };
  return { generated: { description: registerMessage('description', DESCRIPTION), contributes }, messages };
}
