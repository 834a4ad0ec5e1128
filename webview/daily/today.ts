import { html, nothing, type TemplateResult } from 'lit';
import { formatList, formatNumber } from '../../src/language/format';
import { joinSentences, t } from '../../src/language/message';
import type { DayCard, TodayView } from '../../src/protocol/daily';
import type { HostMessage } from '../../src/protocol/messages';
import { renderMiniature, miniatureStyles } from '../overview/miniature';
import { renderCommandButton, OverviewPage } from '../overview/overview-page';
import { overviewStyles } from '../overview/overview-styles';
import { controlStyles } from '../shared/controls';
import { postToHost } from '../shared/host';
import { Calendar, calendarStyles, formatFullDay } from './calendar';
import { todayStyles } from './today-styles';

class TodayPage extends OverviewPage {
  static override styles = [controlStyles, miniatureStyles, overviewStyles, calendarStyles, todayStyles];

  private view?: TodayView;
  private readonly calendar = new Calendar(this);

  protected handleMessage(message: HostMessage): void {
    if (message.type !== 'today') return;
    if (message.view.date !== this.view?.date) this.calendar.reset();
    this.view = message.view;
  }

  /** Focuses the primary button, so that Enter starts the next item, unless another element has the focus. */
  protected override updated(): void {
    if (!document.hasFocus() || this.shadowRoot?.activeElement) return;
    this.renderRoot.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult | typeof nothing {
    const { view } = this;
    if (!view) return nothing;
    return html`<main>
      ${renderHeader(view)}
      <section aria-labelledby="deals">
        <div class="heading">
          <h2 id="deals">${t`Daily deals`}</h2>
          <span class="quiet">${t`Winnable, and the same for everyone`}</span>
        </div>
        ${renderDayCards(view.deals)}
      </section>
      <div class="lower">
        <div class="puzzles">
          <section aria-labelledby="puzzles">
            <div class="heading"><h2 id="puzzles">${t`Daily puzzles`}</h2></div>
            ${renderDayCards(view.puzzles)}
          </section>
          ${view.date === view.today ? renderMistakes(view) : nothing}
        </div>
        <section aria-labelledby="streak">
          <div class="heading"><h2 id="streak">${t`Streak`}</h2></div>
          <div class="panel">${renderStreak(view)} ${this.calendar.render(view)}</div>
        </section>
      </div>
    </main>`;
  }
}

function renderHeader({ today, date, deals, puzzles, next }: TodayView): TemplateResult {
  const cards = [...deals, ...puzzles];
  const doneCount = cards.filter(({ state }) => state === 'done').length;
  const isToday = date === today;
  const progressText = t`{done} of {count} done ${{ done: doneCount, count: cards.length }}`;
  return html`<div class="heading top">
    <div aria-live="polite" aria-atomic="true">
      <h1>${isToday ? t`Today` : formatFullDay(date)}</h1>
      <p class="progress">
        ${isToday ? html`<span>${formatFullDay(date)}</span>` : nothing}
        <span class="steps" aria-hidden="true">${cards.map(({ state }) => html`<i class=${state}></i>`)}</span>
        <span class="quiet">${isToday && !next ? t`That is all for today. More come tomorrow.` : progressText}</span>
      </p>
    </div>
    ${
      isToday
        ? renderCommandButton(t`Statistics`, 'showStatistics')
        : html`<button class="button" @click=${() => postToHost({ type: 'showDay', date: today })}>
            ${t`Back to today`}
          </button>`
    }
    ${
      next
        ? html`<button class="button primary" @click=${() => postToHost(next.opens)}>${next.label}</button>`
        : renderCommandButton(t`Solve another puzzle`, 'puzzle', 'primary')
    }
  </div>`;
}

const renderDayCards = (cards: readonly DayCard[]): TemplateResult =>
  html`<ul class="cards">
    ${cards.map(
      ({ title, note, state, stateName, piles, opens }) =>
        html`<li>
          <button
            class="card ${state}"
            aria-label=${formatList([title, note, stateName])}
            @click=${() => postToHost(opens)}
          >
            ${renderMiniature(piles)}
            <span class="words">
              <b>${title}</b>
              <span class="quiet">${note}</span>
              ${stateName ? html`<span class="badge">${stateName}</span>` : nothing}
            </span>
          </button>
        </li>`,
    )}
  </ul>`;

function renderMistakes({ mistakes, due, notYetDue }: TodayView): TemplateResult {
  const noneDueText =
    notYetDue > 0
      ? t`None is due today. {count, plural, one {# comes} other {# come}} back in the days ahead. ${{ count: notYetDue }}`
      : t`When a game’s review finds a clear mistake, it comes back here the next day, as a puzzle.`;
  return html`<section aria-labelledby="mistakes">
    <div class="heading">
      <h2 id="mistakes">${t`Your mistakes`}</h2>
      ${due > 0 ? html`<span class="quiet">${t`{count, plural, one {# is} other {# are}} due ${{ count: due }}`}</span>` : nothing}
    </div>
    ${due > 0 ? renderDayCards(mistakes) : html`<p class="panel quiet">${noneDueText}</p>`}
  </section>`;
}

function renderStreak({ today, date, results, streak: { current, best } }: TodayView): TemplateResult {
  const todayNote = results[today]?.inStreak
    ? t`Today counts.`
    : current > 0
      ? t`Win any daily deal to keep it.`
      : t`Win any daily deal to start one.`;
  const note = joinSentences(
    date === today ? todayNote : t`A past day fills the calendar, but mends no streak.`,
    best > current && t`Your best is {best}. ${{ best }}`,
  );
  return html`<p class="streak">
    <span class="value ${current > 0 ? 'running' : ''}" aria-hidden="true">${formatNumber(current)}</span>
    <span>
      <b
        >${t`{count, plural, =0 {No streak yet} one {# day in a row} other {# days in a row}} ${{ count: current }}`}</b
      >
      <span class="quiet">${note}</span>
    </span>
  </p>`;
}

customElements.define('klondike-today', TodayPage);
