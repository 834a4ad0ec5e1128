import { css } from 'lit';

/** The page layout, and the table's colours for each theme kind. */
export const tableStyles = css`
  :host {
    --quiet: var(--vscode-descriptionForeground);
    --rule: var(--vscode-contrastBorder, rgb(128 128 128 / 22%));
    --cloth: radial-gradient(130% 100% at 50% 0, rgb(140 165 210 / 13%), rgb(140 165 210 / 2%));
    --slot-fill: rgb(0 0 0 / 16%);
    --slot-line: rgb(255 255 255 / 16%);
    --slot-ink: rgb(255 255 255 / 26%);
    --card-edge: #74777f;
    --accent: #3d9bff;
    --accent-wash: rgb(61 155 255 / 16%);
    --focus-ring: var(--vscode-editor-foreground);
    --hint: #ffb820;
    --motion: 1;
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    background: var(--vscode-editor-background);
    color: var(--vscode-foreground);
    font: var(--vscode-font-size) var(--vscode-font-family);
    color-scheme: dark;
  }
  :host([theme$='light']) {
    --quiet: var(--vscode-foreground);
    --cloth: radial-gradient(130% 100% at 50% 0, rgb(60 85 130 / 10%), rgb(60 85 130 / 20%));
    --slot-fill: rgb(30 45 80 / 6%);
    --slot-line: rgb(30 45 80 / 24%);
    --slot-ink: rgb(30 45 80 / 36%);
    --card-edge: #9296a0;
    --accent: #0a6ad6;
    --hint: #e07f00;
    color-scheme: light;
  }
  main:not(.plain) {
    --cloth: radial-gradient(130% 110% at 50% 10%, var(--lit), var(--shade));
    --slot-fill: rgb(0 0 0 / 14%);
    --slot-line: rgb(255 255 255 / 24%);
    --slot-ink: rgb(255 255 255 / 34%);
    --accent: #6cc4ff;
    --hint: #ffc933;
  }
  main.theme {
    --lit: #1e6f46;
    --shade: #0b3a24;
  }
  :host([theme='light']) main.theme {
    --lit: #35996a;
    --shade: #1c6b45;
  }
  main.felt {
    --lit: #23814f;
    --shade: #0e4a2c;
  }
  main.blue {
    --lit: #2c6a92;
    --shade: #12344f;
    --accent: #a8f0d0;
  }
  main.wine {
    --lit: #86303f;
    --shade: #43131d;
  }
  :host([theme^='high-contrast']) main {
    --cloth: none;
    --slot-fill: none;
    --slot-line: var(--vscode-contrastBorder);
    /* Dashed and grey, so that an empty foundation does not look like an ace. */
    --slot-stroke: dashed;
    --slot-ink: #8a8a8a;
    --card-edge: #000;
    --accent: var(--vscode-contrastActiveBorder);
  }
  :host([still]) {
    --motion: 0;
  }
  header,
  footer,
  section {
    flex: none;
  }
  main {
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    background: var(--cloth);
  }
  .stage {
    display: flex;
    flex: 1 1 0;
    min-height: 0;
  }
  klondike-board {
    grid-area: 1 / 1;
    /* Space reserved for a message, which wraps to more lines in a narrower viewport. */
    padding-bottom: clamp(18px, 90px - 6vw, 8vh);
  }
  /* These elements lie between the footer and the board, so no message can expand over it. */
  main:has(.stuck-ending) klondike-board,
  .stage:has(> aside, + section) klondike-board {
    padding-bottom: 0;
  }
  klondike-board:focus-visible {
    outline: none;
  }
  /* A shadow, since an outline makes the browser repaint the whole background whenever a card moves. */
  klondike-board[keys]:focus {
    box-shadow: inset 0 0 0 1px var(--vscode-focusBorder);
  }
`;
