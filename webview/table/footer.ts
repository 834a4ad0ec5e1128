import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Message, Winnability, TableView } from '../../src/protocol/table';
import { formatDuration, formatNumber, formatScore } from '../../src/language/format';
import { t } from '../../src/language/message';
import { formatCardCount } from '../../src/language/names';
import { renderActionButton } from './buttons';

const formatWinnability = (winnability: Winnability): string =>
  ({
    thinking: t`Thinking…`,
    winnable: t`Winnable`,
    unwinnable: t`Not winnable`,
    unknown: t`Undecided`,
  })[winnability];

const renderMessage = ({ text, tone, action, more }: Message) =>
  html`<div class="message ${tone}">
    <p>${text}</p>
    <span class="ways">${[action, more].map((button) => button && renderActionButton(button, 'action'))}</span>
  </div>`;

/** Renders the footer: the current message, and the game's score, move count and time. */
export function renderFooter(view: TableView): TemplateResult {
  const { message, subtitle, entry } = view;
  return html`<footer>
    <div class="line">
      <p class="deal">${subtitle}</p>
      ${message ? keyed(message.text, renderMessage(message)) : nothing}
    </div>
    ${entry?.isDraft ? nothing : renderMetrics(view)}
  </footer>`;
}

function renderMetrics({ figures, winnability, replay, puzzle, awaitedWork }: TableView): TemplateResult {
  const { score, balance, maxRunLength, moves, seconds } = figures;
  const renderMetric = (label: string, value: string) =>
    html`<span><span class="label">${label}</span> ${value}</span>`;
  return html`<div class="figures">
    ${awaitedWork ? html`<span class="awaited"><bdi>${awaitedWork.name}</bdi> ${awaitedWork.time}</span>` : nothing}
    ${winnability ? html`<span class="outlook ${winnability}">${formatWinnability(winnability)}</span>` : nothing}
    ${score ? renderMetric(t`Score`, formatScore(score)) : nothing}
    ${balance === undefined ? nothing : renderMetric(t`Balance`, formatScore({ value: balance, unit: 'dollars' }))}
    ${maxRunLength === undefined ? nothing : renderMetric(t`Can move`, formatCardCount(maxRunLength))}
    ${puzzle ? nothing : renderMetric(t`Moves`, formatNumber(moves))}
    ${(replay ?? puzzle) ? nothing : renderMetric(t`Time`, formatDuration(seconds))}
  </div>`;
}

export const footerStyles = css`
  footer {
    position: relative;
    display: flex;
    border-top: 1px solid var(--rule);
  }
  .line {
    position: relative;
    flex: 1 1 auto;
    min-width: 30%;
    min-height: 28px;
  }
  .deal,
  .message {
    margin: 0;
    padding: 5px 10px;
    line-height: 18px;
  }
  .deal {
    display: none;
    color: var(--quiet);
  }
  .deal:not(:only-child) {
    visibility: hidden;
  }
  .message {
    position: absolute;
    inset: auto 0 0;
    z-index: 3;
    min-height: 100%;
    background: var(--vscode-editor-background);
    box-shadow: inset 3px 0 var(--tone, var(--accent));
    overflow-wrap: anywhere;
  }
  .message p {
    display: inline;
    margin: 0 4px 0 0;
  }
  .line:has([data-fit='wide'], [data-fit='scrolled']) {
    position: static;
  }
  .message[data-fit='scrolled'] {
    display: flex;
    max-height: var(--room);
    padding-block: 1px;
  }
  [data-fit='scrolled'] p {
    flex: 1 1 auto;
    min-height: 1em;
    overflow: auto;
  }
  [data-fit='scrolled'] .ways {
    flex: none;
    align-self: flex-end;
  }
  .bad,
  .unwinnable {
    --tone: var(--vscode-editorWarning-foreground);
  }
  .good,
  .winnable {
    --tone: var(--vscode-testing-iconPassed, #3fa45b);
  }
  .action {
    color: var(--vscode-textLink-foreground);
    text-align: left;
  }
  .action:not(:last-child) {
    margin-right: 8px;
  }
  .action span {
    text-decoration: underline;
    text-underline-offset: 2px;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
    align-items: center;
    min-height: 28px;
    padding: 0 10px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .label {
    color: var(--quiet);
  }
  .awaited {
    --tone: var(--vscode-progressBar-background);
    color: var(--quiet);
  }
  .awaited::before,
  .outlook::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 6px;
    border-radius: 50%;
    background: var(--tone, var(--quiet));
    content: '';
  }
  @media (max-height: 339px) {
    .line,
    .figures {
      min-height: 22px;
    }
    .deal,
    .message {
      padding-block: 2px;
    }
    .message {
      font-size: 12px;
      line-height: 14px;
    }
    .action kbd {
      line-height: 12px;
    }
  }
  @media (max-width: 519px) {
    footer,
    .message {
      flex-direction: column;
    }
    [data-fit='scrolled'] .ways {
      align-self: stretch;
    }
    .deal {
      display: block;
    }
    .awaited {
      position: absolute;
      inset: 6px 10px auto auto;
      max-width: 60%;
      overflow: hidden;
      background: var(--vscode-editor-background);
      text-overflow: ellipsis;
    }
    .figures {
      gap: 0 10px;
      min-height: 22px;
      font-size: 12px;
    }
  }
`;
