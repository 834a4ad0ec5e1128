import { html, nothing, type TemplateResult } from 'lit';
import { computeMean } from '../../src/engine/math';
import { formatList, formatNumber } from '../../src/language/format';
import { t } from '../../src/language/message';
import type { StatisticsView, Weakness } from '../../src/protocol/statistics';
import { renderMiniature } from '../overview/miniature';
import { renderCommandButton } from '../overview/overview-page';
import { postToHost } from '../shared/host';
import { renderLineChart } from './trend';

const RATING_STEP = 100;

const computeRoundedMean = (values: readonly number[]) => Math.round(computeMean(values));

const renderBar = (fraction: number) =>
  html`<span class="bar" aria-hidden="true"><i .style=${`width:${100 * fraction}%`}></i></span>`;

export function renderGameCards({ games }: StatisticsView): TemplateResult {
  const cards = games.map(
    ({ title, value, note, share, piles, opens }) =>
      html`<li class="card">
        ${renderMiniature(piles)}
        <span class="words">
          <span class="line"><b>${title}</b>${share === undefined ? nothing : html`<b class="rate">${value}</b>`}</span>
          ${share === undefined ? nothing : renderBar(share)}
          <span class="quiet">${note}</span>
          ${
            opens
              ? html`<button
                  class="link"
                  aria-label=${formatList([t`Play today’s deal`, title])}
                  @click=${() => postToHost(opens)}
                >
                  ${t`Play today’s deal`}
                </button>`
              : nothing
          }
        </span>
      </li>`,
  );
  return html`<ul class="cards" aria-label=${t`By game`}>
    ${cards}
  </ul>`;
}

/** Renders the puzzle rating and accuracy panels, side by side unless one has a chart or a list. */
export const renderProgress = (view: StatisticsView): TemplateResult =>
  html`<div class="progress">${renderPuzzleRating(view)} ${renderAccuracy(view)}</div>`;

function renderPuzzleRating({ puzzles }: StatisticsView): TemplateResult {
  const { rating, isProvisional, ratings, solved, tried, weaknesses } = puzzles;
  const label = isProvisional ? t`Provisional puzzle rating` : t`Puzzle rating`;
  const note =
    tried > 0
      ? t`{solved} of {tried} solved ${{ solved, tried }}`
      : t`Everyone starts here. A few puzzles find your level.`;
  return renderPanel(
    renderMetric(label, String(rating), note, renderCommandButton(t`Solve a puzzle`, 'puzzle')),
    ratings.length > 1 ? renderRatingChart(ratings) : undefined,
    renderWeaknesses(t`Your weakest themes`, weaknesses),
  );
}

function renderRatingChart(ratings: readonly number[]): TemplateResult {
  const axisMin = RATING_STEP * Math.floor(Math.min(...ratings) / RATING_STEP);
  const axisRange = RATING_STEP * (Math.floor((Math.max(...ratings) - axisMin) / RATING_STEP) + 1);
  const [from, to] = [String(ratings[0]), String(ratings.at(-1))];
  return renderLineChart(
    ratings.map((rating) => (rating - axisMin) / axisRange),
    (fraction) => String(axisMin + fraction * axisRange),
    t`Over your last {count, plural, one {# puzzle} other {# puzzles}}, your rating went from {from} to {to}. ${{ count: ratings.length, from, to }}`,
  );
}

function renderAccuracy({ accuracy, mistakes }: StatisticsView): TemplateResult {
  const [count, half] = [accuracy.length, accuracy.length >> 1];
  const note =
    count > 0
      ? t`over {count, plural, one {# game} other {# games}} ${{ count }}`
      : t`The coach rates your decisions in each game that ends.`;
  const renderAccuracyChart = () =>
    renderLineChart(
      accuracy.map((value) => value / 100),
      (fraction) => formatNumber(100 * fraction),
      t`Over your last {count, plural, one {# game} other {# games}}, your accuracy was {earlier} in the earlier half and {later} in the later. ${{ count, earlier: computeRoundedMean(accuracy.slice(0, half)), later: computeRoundedMean(accuracy.slice(half)) }}`,
    );
  return renderPanel(
    count > 0
      ? renderMetric(t`Accuracy`, formatNumber(computeRoundedMean(accuracy)), note)
      : renderMetric(t`Accuracy`, t`Not rated yet`, note, renderCommandButton(t`Choose a game…`, 'chooseGame')),
    count > 1 ? renderAccuracyChart() : undefined,
    renderWeaknesses(t`Your commonest mistakes`, mistakes),
  );
}

const renderMetric = (label: string, value: string, note: string, action?: TemplateResult) =>
  html`<div class="figure">
    <div>
      <h2>${label}</h2>
      <p><span class="value">${value}</span> <span class="quiet">${note}</span></p>
    </div>
    ${action}
  </div>`;

const renderPanel = (metric: TemplateResult, chart?: TemplateResult, weaknesses?: TemplateResult) =>
  html`<section class="panel ${(chart ?? weaknesses) ? 'full' : ''}">
    <div class="course">${metric}${chart}</div>
    ${weaknesses}
  </section>`;

function renderWeaknesses(heading: string, weaknesses: readonly Weakness[]): TemplateResult | undefined {
  const rows = weaknesses.map(
    ({ name, figure, share, opens }) =>
      html`<li>
        <button @click=${() => postToHost(opens)}>
          <span class="line"><span class="name">${name}</span> <span class="quiet">${figure}</span></span>
          ${renderBar(share)}
        </button>
      </li>`,
  );
  return rows.length > 0
    ? html`<div class="weaknesses">
        <h3>${heading}</h3>
        <p class="quiet">${t`Choose one for puzzles of its kind.`}</p>
        <ol>
          ${rows}
        </ol>
      </div>`
    : undefined;
}
