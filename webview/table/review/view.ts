import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { clamp, sumBy } from '../../../src/engine/math';
import { formatList, formatNumber } from '../../../src/language/format';
import { t } from '../../../src/language/message';
import type { ReplayView } from '../../../src/protocol/replay';
import type { AnnotationKind, ReviewRow, ReviewView } from '../../../src/protocol/review';
import { postCommand } from '../../shared/host';
import { renderActionButton } from '../buttons';
import { postSeek, renderSeekInput } from '../seek-input';

const ANNOTATION_SYMBOLS: Record<AnnotationKind, string> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
  hard: '!',
  lucky: '▲',
  unlucky: '▼',
};

/** Renders the coach's review, beside or below the board. The selected move is the next one to be played. */
export function renderReview(replay: ReplayView, review: ReviewView): TemplateResult {
  const { accuracy, summary, lesson, comment, alternatives, coach, actions, rows } = review;
  const accuracyLine = html`<p class="accuracy"><b>${formatNumber(accuracy ?? 0)}</b> ${t`accuracy`}</p>`;
  const showStrategy = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
    postCommand('showHelp');
  };
  return html`<aside class="review" aria-label=${t`Review`}>
    <div class="verdict">
      ${accuracy === undefined ? nothing : accuracyLine}
      <p class="summary">${summary}</p>
    </div>
    ${renderGraph(replay, review)} ${review.rival ? html`<p class="legend">${review.rival.name}</p>` : nothing}
    <p class="comment">${comment}</p>
    <div class="offers">
      ${actions.map((action) => renderActionButton(action, action.command === 'retry' ? 'button primary' : 'button'))}
    </div>
    ${
      alternatives.length > 0
        ? html`<ul aria-label=${t`The coach’s choices, the best first`}>
            ${alternatives.map((text) => html`<li>${text}</li>`)}
          </ul>`
        : nothing
    }
    ${lesson ? html`<p class="lesson">${lesson} <a href="#" @click=${showStrategy}>${t`Playing better`}</a></p>` : nothing}
    ${rows.length > 0 ? renderMoveList(replay, rows) : nothing}
    <p class="coach">${coach}</p>
  </aside>`;
}

const findRowByCursor = (rows: readonly ReviewRow[], cursor: number) =>
  rows.find(({ at, count }) => cursor < at + count);

/** Plots a move's cost as a slope, and luck as a vertical step. An overlaid slider handles input and accessibility. */
function renderGraph({ cursor, length }: ReplayView, { rows, axis, rival }: ReviewView): TemplateResult {
  const toX = (moveCount: number) => (100 * moveCount) / Math.max(1, length);
  const toY = (height: number) => 100 - 100 * height;
  const reviewedMoveCount = sumBy(rows, ({ count }) => count);
  const renderPlot = () => {
    const points = rows
      .map(
        ({ at, count, heights: [before, after, next] }) =>
          `${toX(at)},${toY(before)} ${toX(at + 1)},${toY(after)} ${toX(at + count)},${toY(next)}`,
      )
      .join(' ');
    const dots = rows.flatMap(({ at, marks, heights: [before] }) =>
      marks.slice(0, 1).map(({ kind }) => html`<i class=${kind} .style=${`left:${toX(at)}%;top:${toY(before)}%`}></i>`),
    );
    // The opponent's series is scaled to the same width, so that both end at the same x.
    const rivalPoints = rival?.heights.map(
      (height, index, heights) => `${(100 * index) / Math.max(1, heights.length - 1)},${toY(height)}`,
    );
    return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${axis.level === undefined ? nothing : svg`<line x1="0" x2="100" y1=${toY(axis.level)} y2=${toY(axis.level)}/>`}
        ${rivalPoints ? svg`<polyline class="theirs" points=${rivalPoints.join(' ')}/>` : nothing}
        ${svg`<polygon points="0,100 ${points} ${toX(reviewedMoveCount)},100"/><polyline points=${points}/>`}
      </svg>
      ${dots}`;
  };
  return html`<div class="graph">
    <div class="plot" aria-hidden="true">
      <span class="axis">${axis.name}</span>
      ${guard([reviewedMoveCount, length, rows[0]?.heights[0], rows.at(-1)?.heights[2], rival?.name], renderPlot)}
      <b class="now" .style=${`left:${toX(cursor)}%`}></b>
    </div>
    ${renderSeekInput(cursor, length, t`{name}, move by move ${{ name: axis.name }}`, formatList([t`Move {cursor} of {length} ${{ cursor, length }}`, findRowByCursor(rows, cursor)?.value ?? false]))}
  </div>`;
}

function renderMoveList({ cursor }: ReplayView, rows: readonly ReviewRow[]): TemplateResult {
  const offsetByKey: Partial<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };
  const selectedRow = findRowByCursor(rows, cursor);
  const onKeyDown = (event: KeyboardEvent) => {
    const offset = offsetByKey[event.key];
    if (!offset) return;
    event.preventDefault();
    event.stopPropagation();
    const index = (selectedRow ? rows.indexOf(selectedRow) : rows.length) + offset;
    postSeek(rows[clamp(index, 0, rows.length - 1)]?.at ?? 0);
  };
  const renderRow = (row: ReviewRow) =>
    html`<li id="move-${row.at}" role="option" aria-selected=${row === selectedRow} @click=${() => postSeek(row.at)}>
      <span class="count">${formatNumber(row.at + 1)}.</span>
      <span class="move">${row.name}</span>
      ${row.marks.map(
        (mark) =>
          html`<b class=${mark.kind} role="img" title=${mark.name} aria-label=${mark.name}
            >${ANNOTATION_SYMBOLS[mark.kind]}</b
          >`,
      )}
      <span class="count">${row.value}</span>
      <span class="count luck" title=${t`After the luck of the cards that were turned`}>${row.luck}</span>
    </li>`;
  return html`<ol
    role="listbox"
    tabindex="0"
    aria-label=${t`Moves`}
    aria-activedescendant=${selectedRow ? `move-${selectedRow.at}` : nothing}
    @keydown=${onKeyDown}
  >
    ${rows.map(renderRow)}
  </ol>`;
}

/** Scrolls the move list to the selected move, without scrolling its ancestors. */
export function scrollToSelectedMove(root: ParentNode): void {
  const row = root.querySelector<HTMLElement>('.review [aria-selected=true]');
  const moveList = row?.parentElement;
  if (!row || !moveList) return;
  const isVisible =
    row.offsetTop >= moveList.scrollTop &&
    row.offsetTop + row.offsetHeight <= moveList.scrollTop + moveList.clientHeight;
  if (!isVisible) moveList.scrollTop = row.offsetTop - moveList.clientHeight / 2;
}
