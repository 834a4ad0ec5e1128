import { css } from 'lit';

/** Page layout, heading and card styles shared by Today and Statistics. */
export const overviewStyles = css`
  :host {
    --rule: var(--vscode-contrastBorder, rgb(128 128 128 / 25%));
    --wash: rgb(128 128 128 / 7%);
    --won: #1d7a45;
    --won-bright: #2c9d5c;
    display: block;
    height: 100%;
    overflow: auto;
    background: var(--vscode-editor-background);
    color: var(--vscode-foreground);
    font: var(--vscode-font-size) / 1.4 var(--vscode-font-family);
    font-variant-numeric: tabular-nums;
  }
  main {
    position: relative;
    max-width: 1040px;
    margin: auto;
    padding: 4px clamp(10px, 3vw, 28px) 28px;
  }
  .quiet {
    color: var(--vscode-descriptionForeground);
  }
  :host([theme$='light']) .quiet {
    color: inherit;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
    align-items: center;
    margin: 18px 0 8px;
  }
  .heading > :first-child {
    flex: 1 1 auto;
  }
  h1,
  h2,
  h3,
  p,
  dl,
  dd,
  figure {
    margin: 0;
  }
  h1 {
    font-size: 24px;
    font-weight: 600;
  }
  h2 {
    font-size: 15px;
    font-weight: 600;
    line-height: 26px;
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  .value {
    font-size: 26px;
    font-weight: 600;
    line-height: 1.25;
  }
  .panel,
  .card {
    border: 1px solid var(--rule);
    border-radius: 8px;
    background: var(--wash);
  }
  .panel {
    padding: 12px 14px;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(var(--across, 5), minmax(0, 1fr));
    gap: 12px;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0;
    align-items: stretch;
    width: 100%;
    height: 100%;
    overflow: hidden;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .words {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column;
    min-width: 0;
    padding: 8px 11px 9px;
  }
  .words b {
    font-weight: 600;
  }

  /* In a narrow viewport, each card is a list row with its thumbnail at the side. */
  @media (max-width: 639px) {
    .cards {
      grid-template-columns: repeat(auto-fill, minmax(min(230px, 100%), 1fr));
      gap: 8px;
    }
    .card {
      flex-direction: row;
    }
    .card .miniature {
      width: 92px;
      min-height: 68px;
      aspect-ratio: auto;
    }
    .words {
      justify-content: center;
      padding-block: 5px;
    }
  }
`;
