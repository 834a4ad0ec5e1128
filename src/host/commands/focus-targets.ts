interface FocusTargetSpec {
  /** The `when` clause that holds while it has the focus. */
  readonly when?: string;
  /** The command that focuses it. If omitted, the focus returns to the editor group. */
  readonly focus?: string;
}

/** Targets a view by `id`, because the table's view can replace it in the side bar or the panel. */
const createViewTarget = (id: string): FocusTargetSpec => ({
  when: `focusedView == '${id}'`,
  focus: `${id}.focus`,
});

const TARGETS = {
  editor: {},
  sideBar: { when: 'sideBarFocus', focus: 'workbench.action.focusSideBar' },
  auxiliaryBar: { when: 'auxiliaryBarFocus', focus: 'workbench.action.focusAuxiliaryBar' },
  panel: { when: 'panelFocus', focus: 'workbench.action.focusPanel' },
  explorer: createViewTarget('workbench.explorer.fileView'),
  search: createViewTarget('workbench.view.search'),
  sourceControl: createViewTarget('workbench.scm'),
  problems: createViewTarget('workbench.panel.markers.view'),
  output: createViewTarget('workbench.panel.output'),
  debugConsole: createViewTarget('workbench.panel.repl.view'),
  chat: createViewTarget('workbench.panel.chat.view.copilot'),
  terminal: { when: 'terminalFocus', focus: 'workbench.action.terminal.focus' },
};

export type FocusTarget = keyof typeof TARGETS;

/**
 * The workbench parts that can have the focus. No API reports which does, so the keybinding passes it as an argument.
 * Later entries take precedence.
 */
export const FOCUS_TARGETS: Readonly<Record<FocusTarget, FocusTargetSpec>> = TARGETS;
