import { html, svg, type TemplateResult } from 'lit';
import { formatPercent } from '../../src/language/format';
import { t } from '../../src/language/message';
import type { StatisticsView } from '../../src/protocol/statistics';

const MIN_TREND_GAME_COUNT = 5;

export function renderWinRateTrend({ window, rates }: StatisticsView['trend']): TemplateResult | undefined {
  const first = rates[0];
  const last = rates.at(-1);
  if (first === undefined || last === undefined || rates.length < MIN_TREND_GAME_COUNT) return undefined;
  const [played, from, to] = [rates.length, formatPercent(first), formatPercent(last)];
  const caption =
    rates.length > window
      ? t`Over your last {played, plural, one {# game} other {# games}}, your win rate, taken {window, plural, one {# game} other {# games}} at a time, went from {from} to {to}. ${{ played, window, from, to }}`
      : t`Over your last {played, plural, one {# game} other {# games}}, your win rate went from {from} to {to}. ${{ played, from, to }}`;
  return renderLineChart(rates, formatPercent, caption);
}

/** Renders `values` in [0, 1] as a line chart. `caption` is its text alternative. */
export function renderLineChart(
  values: readonly number[],
  formatTick: (value: number) => string,
  caption: string,
): TemplateResult {
  const points = values.map((value, index) => `${(100 * index) / (values.length - 1)},${100 - 100 * value}`).join(' ');
  return html`<figure>
    <div class="chart" aria-hidden="true">
      <div class="scale quiet">${[1, 0.5, 0].map((value) => html`<span>${formatTick(value)}</span>`)}</div>
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          ${[0, 50, 100].map((y) => svg`<line x1="0" x2="100" y1=${y} y2=${y}/>`)}
          <polygon points="0,100 ${points} 100,100" />
          <polyline points=${points} />
        </svg>
      </div>
    </div>
    <figcaption class="quiet">${caption}</figcaption>
  </figure>`;
}
