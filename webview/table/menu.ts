import { css, html, nothing, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { t } from '../../src/language/message';
import type { Action } from '../../src/protocol/commands';
import type { TableView } from '../../src/protocol/table';
import type { Board } from '../board/board';
import { postCommand, pageSetup } from '../shared/host';
import { hasModifier } from '../shared/key-names';
import { renderActionLabel } from './buttons';
import { isEventWithin } from './focus';
import { getDefaultKey } from './keys';

/** Returns the actions that apply to `view`, in groups. Includes the commands that a narrow toolbar hides. */
function buildMenuGroups(view: TableView): Action[][] {
  const { duel, replay, puzzle, entry, canUndo, canRedo, canCashOut, canCorrect, hasSolver, playable } = view;
  const isSolo = !duel && !replay && !puzzle && !entry?.isDraft;
  const includeIf = (condition: boolean, ...actions: Action[]) => (condition ? actions : []);
  return [
    [
      ...includeIf(isSolo && (canUndo || canRedo), { label: t`Restart`, command: 'restart' }),
      ...includeIf((isSolo || entry?.isDraft === true) && canRedo, { label: t`Redo`, command: 'redo' }),
      ...includeIf(puzzle?.moves !== undefined, { label: t`Copy this puzzle`, command: 'copyDeal' }),
      ...includeIf(canCorrect, { label: t`Correct a card`, command: 'correctCard' }),
      ...includeIf(canCashOut, { label: t`Cash out`, command: 'cashOut' }),
      ...includeIf(playable, { label: t`Play moves…`, command: 'move' }),
      ...includeIf(duel?.length === 1 && !playable, { label: t`Pass the keyboard`, command: 'passKeyboard' }),
      ...(replay?.review ? replay.continueActions : []),
      ...includeIf(isSolo && hasSolver && canUndo, { label: t`Review this game`, command: 'review' }),
    ],
    [
      { label: t`Choose a game…`, command: 'chooseGame' },
      ...includeIf(!puzzle, { label: t`Solve a puzzle`, command: 'puzzle' }),
      ...includeIf(!entry?.isDraft, { label: t`Set up a position`, command: 'setUp' }),
      { label: t`Bring back the last game`, command: 'bringBack' },
      { label: t`Today`, command: 'today' },
      { label: t`Statistics`, command: 'showStatistics' },
      { label: t`History…`, command: 'browseHistory' },
    ],
    [
      { label: t`Appearance…`, command: 'chooseAppearance' },
      { label: t`Settings`, command: 'openSettings' },
      pageSetup.isInView
        ? { label: t`Move to the editor`, command: 'moveToEditor' }
        : { label: t`Move to the side bar`, command: 'moveToSideBar' },
    ],
    [
      { label: t`Rules and keys`, command: 'showHelp' },
      { label: t`All commands…`, command: 'showAllCommands' },
    ],
  ];
}

/** The toolbar's overflow menu. */
export class MenuController implements ReactiveController {
  isOpen = false;

  constructor(private readonly host: ReactiveElement & { readonly board: Board | null }) {
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener('blur', () => this.setOpen(false));
    this.host.addEventListener('pointerdown', (event) => isEventWithin(event, '.menu, .more') || this.setOpen(false));
  }

  setOpen(isOpen: boolean): void {
    if (isOpen === this.isOpen) return;
    this.isOpen = isOpen;
    this.host.requestUpdate();
    if (isOpen) void this.host.updateComplete.then(() => this.getItems()[0]?.focus());
    else if (document.hasFocus()) this.host.board?.takeFocus();
  }

  render(view: TableView): TemplateResult | typeof nothing {
    if (!this.isOpen) return nothing;
    const renderItem = ({ label, command }: Action) => {
      const key = getDefaultKey(command);
      const onClick = () => {
        this.setOpen(false);
        postCommand(command);
      };
      return html`<button role="menuitem" tabindex="-1" aria-keyshortcuts=${key?.aria ?? nothing} @click=${onClick}>
        ${renderActionLabel(label, key?.label)}
      </button>`;
    };
    const groups = buildMenuGroups(view).filter((group) => group.length > 0);
    return html`<div
      class="menu"
      role="menu"
      aria-label=${t`More`}
      @keydown=${(event: KeyboardEvent) => this.onKeyDown(event)}
    >
      ${groups.map((group) => html`<div role="group">${group.map(renderItem)}</div>`)}
    </div>`;
  }

  private getItems(): HTMLElement[] {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>('[role=menuitem]')];
  }

  /** Handles menu navigation. No unmodified key propagates to the keybindings while the menu is open. */
  private onKeyDown(event: KeyboardEvent): void {
    if (hasModifier(event) || event.key === 'F1') return;
    event.stopPropagation();
    const items = this.getItems();
    const index = items.indexOf(event.target as HTMLElement);
    const nextIndex = (
      { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: -1 } as Partial<Record<string, number>>
    )[event.key];
    const shouldClose = ['Escape', 'Tab', 'x'].includes(event.key);
    if (nextIndex !== undefined || shouldClose) event.preventDefault();
    if (nextIndex !== undefined) items.at(nextIndex % items.length)?.focus();
    if (shouldClose) this.setOpen(false);
  }
}

export const menuStyles = css`
  .menu {
    position: absolute;
    top: 30px;
    right: 4px;
    z-index: 5;
    min-width: min(210px, 100% - 8px);
    max-height: calc(100% - 34px);
    overflow: auto;
    border: 1px solid var(--vscode-menu-border, var(--rule));
    border-radius: 6px;
    background: var(--vscode-menu-background);
    box-shadow: 0 2px 10px var(--vscode-widget-shadow, rgb(0 0 0 / 30%));
    color: var(--vscode-menu-foreground);
  }
  .menu [role='group'] {
    padding: 4px;
  }
  .menu [role='group'] + [role='group'] {
    border-top: 1px solid var(--vscode-menu-separatorBackground, var(--rule));
  }
  .menu button {
    display: flex;
    gap: 16px;
    justify-content: space-between;
    width: 100%;
    min-height: 26px;
    padding: 0 10px;
    border-radius: 4px;
    text-align: left;
  }
  .menu button:is(:hover, :focus) {
    outline: 1px solid var(--vscode-menu-selectionBorder, transparent);
    background: var(--vscode-menu-selectionBackground);
    color: var(--vscode-menu-selectionForeground);
  }
`;
