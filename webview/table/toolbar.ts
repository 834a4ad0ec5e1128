import addIcon from '@vscode/codicons/src/icons/add.svg';
import chevronDownIcon from '@vscode/codicons/src/icons/chevron-down.svg';
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import undoIcon from '@vscode/codicons/src/icons/discard.svg';
import moreIcon from '@vscode/codicons/src/icons/ellipsis.svg';
import lightbulbIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import questionIcon from '@vscode/codicons/src/icons/question.svg';
import redoIcon from '@vscode/codicons/src/icons/redo.svg';
import graphIcon from '@vscode/codicons/src/icons/graph-line.svg';
import closeIcon from '@vscode/codicons/src/icons/close.svg';
import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/language/message';
import type { TableView } from '../../src/protocol/table';
import { postCommand } from '../shared/host';
import { renderActionButton, renderIcon, renderToolButton } from './buttons';
import { renderDraftTools } from './setup/view';
import type { MenuController } from './menu';
import { renderPuzzleTools } from './puzzle/view';

export function renderToolbar(view: TableView, menu: MenuController): TemplateResult {
  return html`<header>
    <button
      class="tool title"
      title=${t`Choose a game`}
      @click=${() => postCommand(view.entry?.isDraft ? 'setUpRules' : 'chooseGame')}
    >
      <span>${view.title}</span>${renderIcon(chevronDownIcon)}
    </button>
    <span class="subtitle">${view.subtitle}</span>
    ${view.replay?.review ? renderToolButton({ label: t`Close the review`, command: 'cancel' }, closeIcon) : nothing}
    ${renderTools(view)}
    ${renderToolButton({ label: t`Rules and keys`, command: 'showHelp' }, questionIcon, { hidesWhenNarrow: true })}
    <button
      class="tool more"
      title=${t`More`}
      aria-label=${t`More`}
      aria-haspopup="menu"
      aria-expanded=${menu.isOpen}
      @click=${() => menu.setOpen(!menu.isOpen)}
    >
      ${renderIcon(moreIcon)}
    </button>
  </header>`;
}

function renderTools(view: TableView) {
  if (view.entry?.isDraft) return renderDraftTools(view);
  if (view.puzzle) return renderPuzzleTools(view, view.puzzle);
  if (view.replay) return nothing;
  return view.duel ? renderDuelTools(view) : renderSoloTools(view);
}

const renderSoloTools = ({ canUndo, canRedo, won, hasSolver }: TableView) => [
  renderToolButton({ label: t`New game`, command: 'nextGame' }, addIcon, { showsLabel: true, showsKey: false }),
  renderToolButton({ label: t`Undo`, command: 'undo' }, undoIcon, { enabled: canUndo, showsLabel: true }),
  renderToolButton({ label: t`Redo`, command: 'redo' }, redoIcon, { enabled: canRedo, hidesWhenNarrow: true }),
  hasSolver
    ? [
        renderToolButton({ label: t`Hint`, command: 'hint' }, lightbulbIcon, { enabled: !won, showsLabel: true }),
        renderToolButton({ label: t`Review`, command: 'review' }, graphIcon, {
          enabled: canUndo,
          showsLabel: true,
          hidesWhenNarrow: true,
        }),
      ]
    : nothing,
  renderToolButton({ label: t`Pause`, command: 'pause' }, pauseIcon, { enabled: !won }),
];

const renderDuelTools = ({ playable, paused }: TableView) => [
  renderActionButton({ label: playable || paused ? t`End my turn` : t`Show the result`, command: 'endTurn' }, 'tool'),
  renderToolButton({ label: t`Pause`, command: 'pause' }, pauseIcon, { enabled: playable || paused }),
];

export const toolbarStyles = css`
  header {
    display: flex;
    gap: 2px;
    align-items: center;
    min-height: 32px;
    padding: 0 6px;
    border-bottom: 1px solid var(--rule);
  }
  .icon {
    display: flex;
    flex: none;
  }
  .title {
    flex: 0 1 auto;
    gap: 2px;
    min-width: 0;
    font-weight: 600;
  }
  /* Two lines of these fit the toolbar's height, so a long text wraps without moving the cards. */
  .title,
  .subtitle {
    line-height: 15px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .title span {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .subtitle {
    flex: 1 1 0;
    min-width: 25%;
    margin-left: 4px;
    color: var(--quiet);
  }
  /* Translations run longer than English, so their labels need a wider toolbar. */
  @media (max-width: 1099px) {
    .name:not(:lang(en)) {
      display: none;
    }
  }
  @media (max-width: 819px) {
    .name {
      display: none;
    }
  }
  @media (max-width: 359px) {
    .spare,
    header kbd {
      display: none;
    }
  }
  @media (max-height: 339px) {
    header {
      min-height: 26px;
    }
  }
  @media (max-width: 519px) {
    header {
      gap: 0;
      padding: 0 2px;
    }
    /* The footer shows the subtitle instead. This one stays as a spacer. */
    .subtitle {
      visibility: hidden;
      min-width: 0;
      height: 0;
      overflow: hidden;
      margin: 0;
    }
  }
`;
