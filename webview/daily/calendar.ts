import { css, html, type ReactiveElement, type TemplateResult } from 'lit';
import { formatEpochDay, toEpochDay } from '../../src/engine/calendar';
import { formatList, formatNumber } from '../../src/language/format';
import { memoizeByLanguage } from '../../src/language/locale';
import { t } from '../../src/language/message';
import type { TodayView } from '../../src/protocol/daily';
import { postToHost } from '../shared/host';
import { hasModifier } from '../shared/key-names';

// A daily deal's date has no time zone, so it is parsed and formatted as UTC.
function createDateFormatter(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const getFormat = memoizeByLanguage((language) => new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }));
  return (date) => getFormat().format(new Date(date));
}
export const formatFullDay = createDateFormatter({ weekday: 'long', month: 'long', day: 'numeric' });
const formatMonth = createDateFormatter({ month: 'long', year: 'numeric' });
const formatMonthDay = createDateFormatter({ month: 'long', day: 'numeric' });
const formatWeekday = createDateFormatter({ weekday: 'long' });
const formatWeekdayLetter = createDateFormatter({ weekday: 'narrow' });

const WEEKDAY_OFFSETS = [0, 1, 2, 3, 4, 5, 6];
const DAY_OFFSET_BY_KEY: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const MONTH_OFFSET_BY_KEY: Partial<Record<string, number>> = { PageUp: -1, PageDown: 1 };

/** Returns the first day of the month `offset` months after that of `date`, as YYYY-MM-DD. */
function getMonthStart(date: string, offset: number): string {
  const day = new Date(date);
  return new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + offset, 1)).toISOString().slice(0, 10);
}

/** A month grid of daily deals. It is a single tab stop, and the arrow keys move the focus within it. */
export class Calendar {
  /** The focusable date. It determines the month that is displayed. */
  private cursor?: string;

  constructor(private readonly page: ReactiveElement) {}

  reset(): void {
    this.cursor = undefined;
  }

  render(view: TodayView): TemplateResult {
    const cursor = this.cursor ?? view.date;
    const [monthStart, nextMonthStart] = [getMonthStart(cursor, 0), getMonthStart(cursor, 1)];
    const firstMonday = toEpochDay(monthStart) - ((new Date(monthStart).getUTCDay() + 6) % 7);
    const renderCell = (date: string) =>
      date < monthStart || date >= nextMonthStart
        ? html`<td></td>`
        : html`<td>${renderDay(view, date, date === cursor)}</td>`;
    const headings = WEEKDAY_OFFSETS.map((day) => formatEpochDay(firstMonday + day)).map(
      (date) =>
        html`<th scope="col" class="quiet">
          <span aria-hidden="true">${formatWeekdayLetter(date)}</span><span class="unseen">${formatWeekday(date)}</span>
        </th>`,
    );
    const weeks = Array.from(
      { length: Math.ceil((toEpochDay(nextMonthStart) - firstMonday) / 7) },
      (_, week) =>
        html`<tr>
          ${WEEKDAY_OFFSETS.map((day) => renderCell(formatEpochDay(firstMonday + 7 * week + day)))}
        </tr>`,
    );
    const renderMonthButton = (label: string, symbol: string, monthOffset: number) =>
      html`<button
        class="tool"
        aria-label=${label}
        title=${label}
        @click=${() => this.moveCursor(view, getMonthStart(cursor, monthOffset))}
      >
        ${symbol}
      </button>`;
    return html`<div class="months">
        ${renderMonthButton(t`Earlier month`, '‹', -1)}
        <b id="month" aria-live="polite">${formatMonth(monthStart)}</b>
        ${renderMonthButton(t`Later month`, '›', 1)}
      </div>
      <table
        class="month"
        role="grid"
        aria-labelledby="month"
        @keydown=${(event: KeyboardEvent) => this.onKeyDown(view, cursor, event)}
      >
        <tr>
          ${headings}
        </tr>
        ${weeks}
      </table>`;
  }

  private moveCursor({ today }: TodayView, date: string): void {
    this.cursor = date < today ? date : today;
    this.page.requestUpdate();
  }

  private onKeyDown(view: TodayView, cursor: string, event: KeyboardEvent): void {
    const [dayOffset, monthOffset] = [DAY_OFFSET_BY_KEY[event.key], MONTH_OFFSET_BY_KEY[event.key]];
    const date = dayOffset
      ? formatEpochDay(toEpochDay(cursor) + dayOffset)
      : monthOffset && getMonthStart(cursor, monthOffset);
    if (!date || hasModifier(event)) return;
    event.preventDefault();
    this.moveCursor(view, date);
    void this.page.updateComplete.then(() =>
      this.page.renderRoot.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus(),
    );
  }
}

/** Renders the button for `date`, with one dot for each game, filled if its daily deal was won. */
function renderDay(view: TodayView, date: string, isCursor: boolean): TemplateResult {
  const { games = {}, inStreak = false } = view.results[date] ?? {};
  const results = view.deals.map(({ title, opens }) => {
    const isWon = opens.type === 'dailyDeal' ? games[opens.game] : undefined;
    return { game: title, result: isWon === undefined ? '' : isWon ? 'won' : 'lost' };
  });
  const label = formatList([
    formatMonthDay(date),
    ...results.map(
      ({ game, result }) => result && (result === 'won' ? t`{game} won ${{ game }}` : t`{game} lost ${{ game }}`),
    ),
    inStreak && t`counts for the streak`,
  ]);
  return html`<button
    class="day ${inStreak ? 'in-streak' : ''}"
    title=${label}
    aria-label=${label}
    aria-current=${date === view.today ? 'date' : 'false'}
    aria-pressed=${date === view.date}
    tabindex=${isCursor ? 0 : -1}
    ?disabled=${date > view.today}
    @click=${() => postToHost({ type: 'showDay', date })}
  >
    ${formatNumber(Number(date.slice(8)))}
    <span class="dots">${results.map(({ result }) => html`<i class=${result}></i>`)}</span>
  </button>`;
}

export const calendarStyles = css`
  .months {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .months b {
    font-weight: 600;
  }
  .months .tool {
    justify-content: center;
    width: 28px;
    font-size: 18px;
  }
  .month {
    table-layout: fixed;
    text-align: center;
  }
  .month th {
    position: relative;
    font-size: 11px;
    font-weight: normal;
  }
  .month td {
    padding: 1px;
  }
  .day {
    display: flex;
    flex-direction: column;
    gap: 0;
    justify-content: center;
    width: 100%;
    height: 32px;
    border-radius: 6px;
  }
  .day:enabled:hover {
    box-shadow: inset 0 0 0 1px var(--vscode-focusBorder);
  }
  .day.in-streak {
    background: var(--won);
    color: #fff;
  }
  .day[aria-current='date'] {
    font-weight: 700;
  }
  .month .day[aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--vscode-focusBorder);
  }
  .dots {
    display: flex;
    gap: 1px;
    margin-bottom: 2px;
  }
  .dots i {
    width: 4px;
    height: 4px;
    border-radius: 50%;
    background: currentColor;
    opacity: 0.18;
    forced-color-adjust: none;
  }
  .dots .won {
    opacity: 1;
  }
  .dots .lost {
    background: none;
    box-shadow: inset 0 0 0 1px;
    opacity: 1;
  }
  .day:disabled .dots {
    visibility: hidden;
  }
`;
