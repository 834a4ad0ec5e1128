import backIcon from '@vscode/codicons/src/icons/chevron-left.svg';
import forwardIcon from '@vscode/codicons/src/icons/chevron-right.svg';
import closeIcon from '@vscode/codicons/src/icons/close.svg';
import pauseIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import playIcon from '@vscode/codicons/src/icons/play.svg';
import { css, html, type TemplateResult } from 'lit';
import { t } from '../../../src/language/message';
import type { ReplayView } from '../../../src/protocol/replay';
import { renderActionButton, renderToolButton } from '../buttons';
import { renderSeekInput } from '../seek-input';

export function renderReplayStrip({ cursor, length, playing, continueActions }: ReplayView): TemplateResult {
  return html`<section class="replay" aria-label=${t`Replay`}>
    <div class="transport">
      ${renderToolButton({ label: playing ? t`Stop` : t`Play`, command: 'activate' }, playing ? pauseIcon : playIcon)}
      ${renderToolButton({ label: t`Step back`, command: 'undo' }, backIcon)}
      ${renderToolButton({ label: t`Step forward`, command: 'redo' }, forwardIcon)}
      <div class="timeline">
        <div class="track"></div>
        ${renderSeekInput(cursor, length, t`Timeline`, t`Move {cursor} of {length} ${{ cursor, length }}`)}
      </div>
      <span class="place" aria-hidden="true">${t`{cursor} of {length} ${{ cursor, length }}`}</span>
    </div>
    ${continueActions.map((action) => renderActionButton(action, 'button'))}
    ${renderToolButton({ label: t`Close the replay`, command: 'cancel' }, closeIcon)}
  </section>`;
}

export const replayStyles = css`
  .replay {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
    align-items: center;
    padding: 6px 10px 8px;
    border-top: 1px solid var(--rule);
  }
  .transport {
    display: flex;
    flex: 1 1 280px;
    gap: 2px;
    align-items: center;
  }
  /* Wide enough for most games, so that the timeline does not resize during a drag. */
  .place {
    min-width: 10ch;
    color: var(--quiet);
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  .timeline {
    position: relative;
    flex: 1 1 0;
  }
  .timeline input {
    position: relative;
    display: block;
    width: 100%;
    height: 24px;
    margin: 0;
    appearance: none;
    background: none;
    cursor: pointer;
  }
  .timeline input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border-radius: 50%;
    appearance: none;
    background: var(--vscode-foreground);
  }
  .track {
    position: absolute;
    inset: 10px 8px;
    border-radius: 2px;
    background: var(--accent);
  }
  @media (max-height: 339px) {
    .replay {
      gap: 2px 6px;
      padding: 2px 6px;
      font-size: 11px;
    }
    .replay .button {
      min-height: 20px;
      padding: 0 4px;
    }
  }
`;
