import { css } from 'lit';

export const statisticsStyles = css`
  .top {
    margin-bottom: 12px;
  }
  .notice {
    margin: 12px 0;
  }
  .line {
    display: flex;
    gap: 8px;
    align-items: baseline;
    justify-content: space-between;
  }
  .bar {
    display: block;
    height: 4px;
    margin: 3px 0 5px;
    border-radius: 2px;
    background: rgb(128 128 128 / 22%);
    forced-color-adjust: none;
  }
  .bar i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--vscode-charts-blue);
  }
  .card .bar i {
    background: var(--won-bright);
  }
  .rate {
    font-size: 20px;
    line-height: 1.2;
    white-space: nowrap;
  }
  .card .link {
    text-align: left;
  }

  .progress,
  .progress .panel {
    display: flex;
    flex-wrap: wrap;
  }
  .progress {
    gap: 12px;
    margin-top: 12px;
  }
  .progress .panel {
    flex: 1 1 320px;
    gap: 14px 32px;
    min-width: 0;
  }
  .progress .full {
    flex-basis: 100%;
  }
  .course {
    display: flex;
    flex: 3 1 300px;
    flex-direction: column;
    min-width: 0;
  }
  .figure {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: start;
  }
  .figure > div {
    flex: 1 1 180px;
  }
  .figure .value {
    margin-right: 6px;
  }
  .figure .quiet {
    display: inline-block;
  }
  .weaknesses {
    flex: 1 1 240px;
    min-width: 0;
  }
  h3 {
    font-size: inherit;
    font-weight: 600;
    line-height: 26px;
  }
  .weaknesses button {
    display: block;
    width: 100%;
    margin-top: 6px;
    text-align: left;
  }
  .weaknesses .line .quiet {
    white-space: nowrap;
  }
  .name {
    color: var(--vscode-textLink-foreground);
  }
  button:hover .name {
    text-decoration: underline;
  }

  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
  }
  .tiles div {
    flex: 1 1 110px;
    padding-block: 9px;
    overflow-wrap: anywhere;
  }

  figure {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
  }
  .chart {
    display: flex;
    flex: 1 1 104px;
    gap: 8px;
    margin: 18px 0 12px;
  }
  .scale {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin: -8px 0;
    font-size: 11px;
    text-align: right;
  }
  .plot {
    position: relative;
    flex: 1 1 0;
  }
  .chart svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .chart svg * {
    vector-effect: non-scaling-stroke;
  }
  line {
    stroke: var(--rule);
  }
  polygon {
    fill: var(--vscode-charts-blue);
    fill-opacity: 0.14;
  }
  polyline {
    fill: none;
    stroke: var(--vscode-charts-blue);
    stroke-width: 2;
    stroke-linejoin: round;
  }

  .wide {
    overflow-x: auto;
  }
  .wide th,
  .wide td {
    padding: 6px 8px;
    border-bottom: 1px solid var(--rule);
    text-align: right;
  }
  .wide th {
    font-weight: 600;
    vertical-align: bottom;
  }
  .modes td,
  .result {
    white-space: nowrap;
  }
  .wide th:first-child,
  .recent td:not(:last-child) {
    text-align: left;
  }
  .result::before {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 7px;
    border: 1px solid;
    border-radius: 50%;
    content: '';
  }
  .result.won::before {
    border-color: var(--won-bright);
    background: var(--won-bright);
  }

  /* In a narrow viewport, each table row is a block of labelled values. */
  @media (max-width: 719px) {
    .wide tr {
      display: flex;
      flex-wrap: wrap;
      gap: 2px 14px;
      padding: 8px 0;
      border-bottom: 1px solid var(--rule);
    }
    .wide th,
    .wide td {
      padding: 0;
      border: 0;
    }
    .modes tr:first-child {
      display: none;
    }
    .modes th {
      flex: 1 0 100%;
    }
    .modes td::before {
      content: attr(data-label) ' ';
      font-size: 12px;
    }
  }
`;
