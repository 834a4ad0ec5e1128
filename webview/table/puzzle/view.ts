import nextIcon from '@vscode/codicons/src/icons/arrow-right.svg';
import closeIcon from '@vscode/codicons/src/icons/close.svg';
import undoIcon from '@vscode/codicons/src/icons/discard.svg';
import lightbulbIcon from '@vscode/codicons/src/icons/lightbulb.svg';
import { css, html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../src/language/message';
import type { PuzzleView } from '../../../src/protocol/puzzle';
import type { TableView } from '../../../src/protocol/table';
import { renderToolButton } from '../buttons';

/** Renders the goal, one dot for each allowed move, and the player's rating. */
export function renderPuzzleStrip({ task, state, moves, rating }: PuzzleView): TemplateResult {
  const dots = Array.from({ length: moves?.limit ?? 0 }, (_, index) =>
    index < (moves?.made ?? 0) ? html`<i class="made"></i>` : html`<i></i>`,
  );
  const movesLeftText =
    moves && t`{count, plural, one {# move left} other {# moves left}} ${{ count: moves.limit - moves.made }}`;
  const ratingChange = rating?.change
    ? html` <span class="change ${rating.change > 0 ? 'up' : 'down'}"
        >${rating.change > 0 ? '+' : '−'}${Math.abs(rating.change)}</span
      >`
    : nothing;
  const ratingLabel = rating?.isProvisional ? t`Provisional rating` : t`Your rating`;
  return html`<section class="puzzle ${state}" aria-label=${t`Puzzle`}>
    <b>${task}</b>
    ${movesLeftText ? html`<span class="dots" role="img" aria-label=${movesLeftText} title=${movesLeftText}>${dots}</span>` : nothing}
    ${rating ? html`<span class="rating"><span class="label">${ratingLabel}</span> ${rating.value}${ratingChange}</span>` : nothing}
  </section>`;
}

export const renderPuzzleTools = ({ canUndo }: TableView, puzzle: PuzzleView): TemplateResult[] => [
  renderToolButton({ label: t`Undo`, command: 'undo' }, undoIcon, { enabled: canUndo, showsLabel: true }),
  renderToolButton({ label: t`Answer`, command: 'showAnswer' }, lightbulbIcon, { showsLabel: true }),
  renderToolButton({ label: puzzle.next, command: 'nextGame' }, nextIcon, { showsLabel: true }),
  renderToolButton({ label: puzzle.back, command: 'cancel' }, closeIcon),
];

export const puzzleStyles = css`
  .puzzle {
    display: flex;
    gap: 2px 12px;
    align-items: center;
    padding: 6px 10px;
    border-bottom: 1px solid var(--rule);
    box-shadow: inset 3px 0 var(--tone, var(--accent));
  }
  .puzzle b {
    font-size: 1.15em;
  }
  .solved,
  .up {
    --tone: var(--vscode-testing-iconPassed, #3fa45b);
  }
  .failed,
  .down {
    --tone: var(--vscode-editorWarning-foreground);
  }
  .dots {
    display: flex;
    flex: none;
    gap: 4px;
  }
  .dots i {
    box-sizing: border-box;
    width: 10px;
    height: 10px;
    border: 1px solid var(--quiet);
    border-radius: 50%;
  }
  .dots .made {
    border: 5px solid var(--tone, var(--accent));
  }
  .rating {
    margin-left: auto;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .change {
    padding: 0 4px;
    border: 1px solid var(--tone);
    border-radius: 8px;
  }
  @media (max-width: 519px) {
    .puzzle {
      flex-wrap: wrap;
      padding-block: 3px;
    }
    .puzzle b {
      flex-basis: 100%;
      font-size: inherit;
    }
  }
  @media (max-height: 339px) {
    .puzzle {
      row-gap: 0;
      padding-block: 1px;
      font-size: 12px;
    }
  }
`;
