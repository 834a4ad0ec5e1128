import { css } from 'lit';

export const reviewStyles = css`
  .review {
    display: flex;
    flex: 0 0 clamp(260px, 38%, 400px);
    flex-direction: column;
    gap: 8px;
    min-width: 0;
    padding: 10px 12px;
    overflow: hidden auto;
    border-left: 1px solid var(--rule);
    line-height: 18px;
  }
  .review > * {
    flex: none;
  }
  .review p {
    margin: 0;
  }
  .verdict {
    display: flex;
    align-items: center;
    min-height: 42px;
  }
  .summary {
    flex: 1 1 0;
  }
  .review .accuracy {
    margin-right: 12px;
  }
  .accuracy {
    color: var(--quiet);
    font-size: 11px;
    line-height: 14px;
    text-align: center;
  }
  .accuracy b {
    display: block;
    color: var(--vscode-foreground);
    font-size: 26px;
    line-height: 28px;
  }
  /* Tall enough for most comments, so that the move list does not shift when the selection changes. */
  .comment {
    min-height: 108px;
  }
  /* The buttons stay visible at any scroll position. */
  .offers {
    position: sticky;
    inset-block: -10px;
    z-index: 1;
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    margin: -4px -12px;
    padding: 4px 12px;
    background: var(--vscode-editor-background);
  }
  .review ul {
    margin: 0;
    padding-left: 18px;
    list-style: decimal;
  }
  .lesson {
    padding-left: 8px;
    border-left: 3px solid var(--accent);
  }
  .lesson a {
    color: var(--vscode-textLink-foreground);
  }
  .count.luck {
    min-width: 42px;
  }
  .coach {
    color: var(--quiet);
  }
  .graph {
    position: relative;
    height: 68px;
    margin: 4px;
    border-radius: 3px;
    background: rgb(128 128 128 / 10%);
  }
  .graph:has(:focus-visible) {
    outline: 1px solid var(--vscode-focusBorder);
    outline-offset: 3px;
  }
  .plot,
  .graph svg,
  .graph input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }
  .graph input {
    opacity: 0;
    appearance: none;
    cursor: pointer;
  }
  .graph input::-webkit-slider-thumb {
    width: 1px;
    height: 1px;
    appearance: none;
  }
  .graph input::-moz-range-thumb {
    width: 1px;
    border: 0;
  }
  .axis {
    position: absolute;
    bottom: 0;
    left: 4px;
    font-size: 11px;
  }
  .graph svg * {
    vector-effect: non-scaling-stroke;
  }
  .graph line {
    stroke: var(--rule);
  }
  .graph polygon {
    fill: var(--accent-wash);
  }
  .graph polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  .graph polyline.theirs {
    stroke: var(--quiet);
    stroke-dasharray: 4 3;
  }
  .review .legend {
    margin-top: -8px;
    color: var(--quiet);
    font-size: 11px;
    text-align: right;
  }
  .legend::before {
    display: inline-block;
    width: 18px;
    margin-right: 6px;
    border-top: 2px dashed;
    vertical-align: middle;
    content: '';
  }
  .now {
    position: absolute;
    inset: 0 auto;
    border-left: 1px solid var(--vscode-foreground);
  }
  /* Mistakes are dots and luck is a diamond, so that they differ in more than colour. */
  .plot i {
    position: absolute;
    width: 9px;
    height: 9px;
    margin: -4px;
    border: 1px solid var(--vscode-editor-background);
    border-radius: 50%;
    background: var(--mark);
  }
  .plot :is(.lucky, .unlucky) {
    border-radius: 0;
    transform: rotate(45deg) scale(0.85);
  }
  .inaccuracy {
    --mark: #f2cf4a;
  }
  .mistake {
    --mark: #ffa14a;
  }
  .blunder {
    --mark: #ff7a70;
  }
  .hard {
    --mark: #8fdc7a;
  }
  .lucky {
    --mark: #62d0c0;
  }
  .unlucky {
    --mark: #bba4ff;
  }
  .review ol {
    position: relative;
    flex: 1 1 0;
    min-height: 110px;
    margin: 0 -12px;
    padding: 0;
    overflow: hidden auto;
    border-block: 1px solid var(--rule);
    outline-offset: -1px;
  }
  .review ol li {
    display: flex;
    gap: 8px;
    align-items: baseline;
    padding: 3px 12px 3px 4px;
    cursor: pointer;
  }
  .review ol li:hover {
    background: var(--vscode-list-hoverBackground);
  }
  .review ol li[aria-selected='true'] {
    outline: 1px dotted var(--vscode-contrastActiveBorder, transparent);
    background: var(--accent-wash);
  }
  .count {
    flex: none;
    min-width: 30px;
    font-size: 11px;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .move {
    flex: 1 1 0;
  }
  .review ol li b {
    flex: none;
    min-width: 20px;
    border-radius: 9px;
    background: var(--mark);
    color: #111;
    font-size: 11px;
    text-align: center;
  }
  @media (max-width: 639px) {
    .stage {
      flex-direction: column;
    }
    .review {
      flex: 0 0 48%;
      min-height: 0;
      border-top: 1px solid var(--rule);
      border-left: 0;
    }
    .graph,
    .legend {
      order: -2;
    }
    .graph {
      height: 48px;
    }
    .replay kbd {
      display: none;
    }
    .comment,
    .offers {
      order: -1;
    }
    .comment {
      min-height: 54px;
    }
  }
  @media (max-height: 419px), (max-width: 639px) and (max-height: 639px) {
    .review {
      font-size: 12px;
      line-height: 15px;
    }
    .offers .button {
      min-height: 20px;
      padding: 0 6px;
    }
    .offers kbd {
      display: none;
    }
    .review .comment {
      order: -3;
      min-height: 45px;
    }
  }
`;
