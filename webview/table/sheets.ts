import closeIcon from '@vscode/codicons/src/icons/close.svg';
import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../src/language/message';
import type { Ending, KeyRow, TableView } from '../../src/protocol/table';
import { renderActionButton, renderToolButton } from './buttons';
import { buildCommandKeyRows } from './keys';

// Overlays on the board. None is modal: keybindings stay active, and Escape closes each.

const renderCloseButton = () =>
  html`<span class="close">${renderToolButton({ label: t`Close`, command: 'cancel' }, closeIcon)}</span>`;

export function renderEnding({ kind, heading, text, sides, rows, actions }: Ending): TemplateResult {
  const table = html`<table>
    ${
      sides
        ? html`<tr>
            <td></td>
            ${sides.map((side) => html`<th scope="col">${side}</th>`)}
          </tr>`
        : nothing
    }
    ${rows.map(
      ({ label, values, note, isHighlighted }) =>
        html`<tr class=${isHighlighted ? 'stands' : ''}>
          <th scope="row">${label}</th>
          ${values.map((value) => html`<td>${value}</td>`)}
          ${kind === 'won' ? html`<td class="aside">${note}</td>` : nothing}
        </tr>`,
    )}
  </table>`;
  return html`<section class="sheet ending ${kind}-ending" aria-label=${heading}>
    <h2>${heading}</h2>
    <article>
      <p>${text}</p>
      ${rows.length > 0 ? table : nothing}
    </article>
    <div class="actions">
      ${actions.map((action, index) => renderActionButton(action, index === 0 ? 'button primary' : 'button'))}
    </div>
    ${renderCloseButton()}
  </section>`;
}

export function renderPaused(interruption: TableView['interruption']): TemplateResult {
  if (interruption) {
    return html`<section class="sheet call" aria-label=${interruption.heading}>
      <article>
        <h2>${interruption.heading}</h2>
        <p dir="auto">${interruption.text}</p>
      </article>
      <div class="actions">
        ${interruption.actionLabel ? renderActionButton({ label: interruption.actionLabel, command: 'goToWork' }, 'button primary') : nothing}
        ${renderActionButton({ label: t`Play on`, command: 'pause' }, interruption.actionLabel ? 'button' : 'button primary')}
        ${interruption.muteLabel ? renderActionButton({ label: interruption.muteLabel, command: 'muteProgram' }, 'button') : nothing}
      </div>
    </section>`;
  }
  return html`<section class="sheet" aria-label=${t`Paused`}>
    <h2>${t`Paused`}</h2>
    <article><p>${t`The clock has stopped.`}</p></article>
    <div class="actions">${renderActionButton({ label: t`Resume`, command: 'pause' }, 'button primary')}</div>
  </section>`;
}

export function renderHelp(help: NonNullable<TableView['help']>, { title, hasSolver }: TableView): TemplateResult {
  const guide = [
    ...help.guide,
    t`Click a card to send it to its best place, or drag it.`,
    ...(hasSolver
      ? [t`A hint or an answer from the solver marks the game as helped: the win counts, but sets no record.`]
      : []),
  ];
  const renderKeyRow = ({ keys, meaning }: KeyRow) =>
    html`<div>
      <dt>${keys.map((key) => (key === '…' ? key : html`<kbd>${key}</kbd>`))}</dt>
      <dd>${meaning}</dd>
    </div>`;
  return html`<section class="sheet help" role="dialog" aria-label=${t`Rules and keys`}>
    <h2>${title}</h2>
    <article tabindex="0">
      <ul>
        ${guide.map((sentence) => html`<li>${sentence}</li>`)}
      </ul>
      ${
        help.strategy.length > 0
          ? html`<h3>${t`Playing better`}</h3>
              <ul>
                ${help.strategy.map((sentence) => html`<li>${sentence}</li>`)}
              </ul>`
          : nothing
      }
      <h3>${t`Moving by keyboard`}</h3>
      <dl>${help.keys.map(renderKeyRow)}</dl>
      <h3>${t`Commands`}</h3>
      <dl>${buildCommandKeyRows().map(renderKeyRow)}</dl>
      <p>${t`These are the default keys. To change one, search for “Klondike” in Keyboard Shortcuts.`}</p>
    </article>
    ${renderCloseButton()}
  </section>`;
}

export const sheetStyles = css`
  .sheet {
    position: relative;
    z-index: 2;
    display: flex;
    flex-direction: column;
    grid-area: 1 / 1;
    place-self: center;
    min-width: min(300px, 100% - 16px);
    max-width: min(440px, 100% - 16px);
    max-height: calc(100% - 16px);
    padding: 18px 22px;
    border: 1px solid var(--vscode-contrastBorder, rgb(128 128 128 / 35%));
    border-radius: 8px;
    background: var(--vscode-editor-background);
    box-shadow: 0 8px 32px rgb(0 0 0 / 40%);
    text-align: center;
    overflow-wrap: break-word;
    animation: arrive calc(0.2s * var(--motion)) ease-out;
  }
  /* Only the text scrolls, so that the buttons stay in view. */
  .sheet article {
    overflow: auto;
    outline: none;
  }
  @keyframes arrive {
    from {
      transform: translateY(10px);
    }
  }
  .sheet h2 {
    margin: 0;
    font-size: 20px;
    font-weight: 600;
  }
  .sheet p {
    min-height: 1.3em;
    margin: 6px 0 14px;
    color: var(--quiet);
  }
  .close {
    position: absolute;
    top: 8px;
    right: 8px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    justify-content: center;
  }
  .ending h2 {
    padding: 0 16px;
  }
  .won-ending h2 {
    font-size: 26px;
  }
  .call h2 {
    font-size: 17px;
  }
  /* In its own grid row, so that it does not cover the position. */
  .stuck-ending {
    grid-area: 2 / 1;
    max-height: 38vh;
    max-width: calc(100% - 16px);
    margin-bottom: 8px;
    padding: 12px 22px;
  }
  .stuck-ending h2 {
    font-size: 16px;
  }
  table {
    width: 100%;
    margin-bottom: 16px;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 6px 8px;
    border-bottom: 1px solid var(--rule);
    text-align: right;
  }
  th[scope='row'] {
    font-weight: inherit;
    text-align: left;
  }
  .won-ending td:not(.aside) {
    font-size: 17px;
    font-weight: 600;
  }
  .aside {
    color: var(--quiet);
  }
  .stands {
    font-weight: 700;
  }
  .stands .aside {
    color: var(--vscode-textLink-foreground);
  }
  .duel-ending .stands {
    box-shadow: inset 3px 0 var(--accent);
  }

  .help {
    max-width: min(860px, 100% - 16px);
    padding-right: 0;
    text-align: left;
  }
  .help article {
    padding-right: 22px;
  }
  .help h2 {
    padding-right: 38px;
  }
  .help h3 {
    margin: 16px 0 8px;
    font-size: 13px;
  }
  .help ul {
    margin: 10px 0;
    padding-left: 18px;
    line-height: 1.55;
  }
  dl {
    margin: 0 0 14px;
    columns: 230px;
  }
  dl div {
    display: flex;
    gap: 8px;
    padding: 2px 0;
    break-inside: avoid;
  }
  dt {
    display: flex;
    flex: none;
    min-width: 58px;
    gap: 2px;
    align-items: flex-start;
    justify-content: flex-end;
  }
  dd {
    margin: 0;
  }

  @media (max-height: 419px), (max-width: 419px) {
    .sheet {
      max-height: calc(100% - 6px);
      padding-block: 6px;
    }
    .sheet:not(.help) {
      padding-inline: 8px;
    }
    .sheet h2 {
      padding-inline: 24px;
      font-size: 15px;
    }
    .call h2 {
      padding: 0;
      font-size: 14px;
    }
    .help h2 {
      padding-left: 0;
    }
    .close {
      top: 3px;
      right: 3px;
    }
    .sheet p {
      margin: 2px 0 4px;
    }
    table {
      margin-bottom: 0;
    }
    th,
    td {
      padding: 1px 4px;
    }
    .won-ending td:not(.aside) {
      font-size: inherit;
    }
    .actions {
      gap: 4px;
      margin-top: 4px;
    }
    .actions .button {
      min-height: 22px;
      padding: 0 6px;
    }
    .stuck-ending {
      max-height: 38vh;
      margin-bottom: 3px;
    }
    .stuck-ending h2 {
      font-size: inherit;
    }
  }
  @media (max-height: 339px) {
    .sheet {
      font-size: 12px;
    }
    .actions kbd {
      display: none;
    }
    /* The duel strip is redundant here: the result repeats it, and a pause hides the game. */
    .duel:has(+ .stage .sheet) {
      display: none;
    }
  }
`;
