import { html, nothing, type TemplateResult } from 'lit';
import { formatDate } from '../../src/language/format';
import { t } from '../../src/language/message';
import type { HostMessage } from '../../src/protocol/messages';
import type { StatisticsView } from '../../src/protocol/statistics';
import { miniatureStyles } from '../overview/miniature';
import { renderCommandButton, OverviewPage } from '../overview/overview-page';
import { overviewStyles } from '../overview/overview-styles';
import { controlStyles } from '../shared/controls';
import { postToHost } from '../shared/host';
import { renderGameCards, renderProgress } from './progress';
import { statisticsStyles } from './statistics-styles';
import { renderWinRateTrend } from './trend';

const formatSyncNotice = () =>
  t`These totals include your other machines, through Settings Sync. The rest is from the history on this one.`;

const formatUnreadableNotice = (count: number) =>
  t`{count, plural, one {# record in the history is} other {# records in the history are}} missing or could not be read. ${{ count }}`;

class StatisticsPage extends OverviewPage {
  static override styles = [controlStyles, miniatureStyles, overviewStyles, statisticsStyles];

  private view?: StatisticsView;

  protected handleMessage(message: HostMessage): void {
    if (message.type === 'statistics') this.view = message.view;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view } = this;
    if (!view) return nothing;
    return html`<main>
      <div class="heading top">
        <h1>${t`Statistics`}</h1>
        ${renderCommandButton(t`Export…`, 'exportStatistics')} ${renderCommandButton(t`Import…`, 'importStatistics')}
        ${renderCommandButton(t`Reset…`, 'resetStatistics')}
      </div>
      ${view.unreadable > 0 ? html`<p class="notice">${formatUnreadableNotice(view.unreadable)}</p>` : nothing}
      ${renderGameCards(view)} ${renderProgress(view)} ${renderTotals(view)}
      ${view.modes.rows.length > 0 ? renderRuleSetTable(view) : nothing}
      ${view.recent.length > 0 ? renderRecentGames(view) : nothing}
    </main>`;
  }
}

function renderTotals({ tiles, trend, includesOtherMachines }: StatisticsView): TemplateResult {
  const panels = tiles.map(
    ({ label, value, note }) =>
      html`<div class="panel">
        <dt>${label}</dt>
        <dd class="value">${value}</dd>
        <dd class="quiet">${note}</dd>
      </div>`,
  );
  return html`<div class="heading">
      <h2>${t`All games`}</h2>
      ${renderCommandButton(t`Today and the calendar`, 'today')}
    </div>
    <dl class="tiles">${panels}</dl>
    ${includesOtherMachines ? html`<p class="notice">${formatSyncNotice()}</p>` : nothing} ${renderWinRateTrend(trend)}`;
}

function renderRuleSetTable({ modes }: StatisticsView): TemplateResult {
  return html`<div class="heading">
      <h2>${t`By rules`}</h2>
      <span class="quiet">${t`Bests are from wins without help.`}</span>
    </div>
    <div class="wide modes" role="region" aria-label=${t`By rules`} tabindex="0">
      <table>
        <tr>
          ${modes.columns.map((column) => html`<th scope="col">${column}</th>`)}
        </tr>
        ${modes.rows.map(
          ([title, ...cells]) =>
            html`<tr>
              <th scope="row">${title}</th>
              ${cells.map((cell, index) => html`<td data-label=${t`{label}: ${{ label: modes.columns[index + 1] ?? '' }}`}>${cell}</td>`)}
            </tr>`,
        )}
      </table>
    </div>`;
}

function renderRecentGames({ recent }: StatisticsView): TemplateResult {
  const rows = recent.map(
    ({ id, won, result, title, detail, endedAt }) =>
      html`<tr>
        <th scope="row" class="result ${won ? 'won' : ''}">${result}</th>
        <td>${title}</td>
        <td class="quiet">${detail}</td>
        <td class="quiet">${formatDate(endedAt)}</td>
        <td>
          <button
            class="link"
            aria-label=${t`Review {title}, {detail} ${{ title, detail }}`}
            @click=${() => postToHost({ type: 'replay', id })}
          >
            ${t`Review`}
          </button>
        </td>
      </tr>`,
  );
  return html`<div class="heading">
      <h2>${t`Recent games`}</h2>
      ${renderCommandButton(t`The whole history…`, 'browseHistory')}
    </div>
    <div class="wide recent">
      <table>
        ${rows}
      </table>
    </div>`;
}

customElements.define('klondike-statistics', StatisticsPage);
