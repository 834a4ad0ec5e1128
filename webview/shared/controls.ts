import { css } from 'lit';

/** Button and `kbd` styles that match the editor's. */
export const controlStyles = css`
  * {
    box-sizing: border-box;
  }
  :focus {
    outline: none;
  }
  :focus-visible {
    outline: 1px solid var(--vscode-focusBorder);
    outline-offset: 1px;
  }
  button {
    display: inline-flex;
    gap: 6px;
    align-items: center;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
  }
  button:disabled {
    opacity: 0.4;
    cursor: default;
  }
  .button {
    min-height: 26px;
    padding: 2px 11px;
    border: 1px solid var(--vscode-button-border, var(--vscode-contrastBorder, rgb(128 128 128 / 30%)));
    border-radius: 4px;
    background: var(--vscode-button-secondaryBackground);
    color: var(--vscode-button-secondaryForeground);
  }
  .button:hover {
    background: var(--vscode-button-secondaryHoverBackground);
  }
  .button.primary {
    background: var(--vscode-button-background);
    color: var(--vscode-button-foreground);
  }
  .button.primary:hover {
    background: var(--vscode-button-hoverBackground);
  }
  .tool {
    flex: none;
    min-height: 24px;
    padding: 0 5px;
    border-radius: 5px;
  }
  .tool:enabled:hover {
    outline: 1px dashed var(--vscode-toolbar-hoverOutline, transparent);
    background: var(--vscode-toolbar-hoverBackground);
  }
  .link {
    color: var(--vscode-textLink-foreground);
    text-decoration: underline;
    text-underline-offset: 2px;
  }
  kbd {
    display: inline-block;
    flex: none;
    min-width: 17px;
    padding: 0 4px;
    border: 1px solid rgb(128 128 128 / 55%);
    border-radius: 3px;
    font: inherit;
    font-size: 11px;
    line-height: 15px;
    text-align: center;
    white-space: nowrap;
  }
  /* For screen readers only. */
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    margin: 0;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
