import closeIcon from '@vscode/codicons/src/icons/close.svg';
import clearIcon from '@vscode/codicons/src/icons/clear-all.svg';
import undo from '@vscode/codicons/src/icons/discard.svg';
import redo from '@vscode/codicons/src/icons/redo.svg';
import rulesIcon from '@vscode/codicons/src/icons/settings.svg';
import { css, html, nothing, type TemplateResult } from 'lit';
import { RANKS, formatCard, isRed, formatRank, SUITS, type Face } from '../../../src/engine/cards';
import { capitalize, formatNumber } from '../../../src/language/format';
import { t } from '../../../src/language/message';
import { getCardName, getRankName } from '../../../src/language/names';
import type { Stepper } from '../../../src/protocol/setup';
import type { TableView } from '../../../src/protocol/table';
import { postToHost } from '../../shared/host';
import { renderActionButton, renderIcon, renderToolButton } from '../buttons';

const SUIT_SYMBOLS = { C: '♣', D: '♦', H: '♥', S: '♠' };

/** Returns a click handler that posts `symbols` as typed input, so buttons and keys share one code path. */
const createTypingHandler =
  (...symbols: string[]) =>
  () =>
    symbols.forEach((symbol) => postToHost({ type: 'typed', sign: symbol, key: '' }));

const formatRankLabel = (rank: number) => (rank === 10 ? '10' : formatRank(rank));

/**
 * Renders the unplaced cards, and the steppers of the pile under the cursor. A small viewport shows ranks, then suits.
 * It stays in the layout, inert, between prompts, so that the card size does not change.
 */
export function renderCardPicker({ entry, hasUnknownCards }: TableView): TemplateResult | typeof nothing {
  if (!entry && !hasUnknownCards) return nothing;
  const { rank, remainingFaces = [], steppers = [], hasOtherInterpretation } = entry ?? {};
  const remainingNames = new Set(remainingFaces.map(formatCard));
  const renderCardButton = (face: Face) =>
    html`<button
      class="pick ${isRed(face.suit) ? 'red' : ''}"
      tabindex="-1"
      aria-label=${capitalize(getCardName(face)())}
      ?disabled=${!remainingNames.has(formatCard(face))}
      @click=${createTypingHandler(formatRank(face.rank), face.suit)}
    >
      ${formatRankLabel(face.rank)}${SUIT_SYMBOLS[face.suit]}
    </button>`;
  const renderRankButton = (buttonRank: number) =>
    html`<button
      class="pick"
      tabindex="-1"
      aria-label=${capitalize(getRankName(buttonRank)())}
      ?disabled=${!remainingFaces.some((face) => face.rank === buttonRank)}
      @click=${createTypingHandler(formatRank(buttonRank))}
    >
      ${formatRankLabel(buttonRank)}
    </button>`;
  const backspaceButton = html`<button
    class="pick"
    tabindex="-1"
    aria-label=${t`Take back a card`}
    @click=${createTypingHandler('backspace')}
  >
    ⌫
  </button>`;
  return html`<section class="entry" ?inert=${!entry} aria-label=${t`The cards that are left`}>
    <div class="deck">
      ${SUITS.map((suit) => RANKS.map((buttonRank) => renderCardButton({ rank: buttonRank, suit })))}
    </div>
    <div class="ranks">
      ${rank ? [SUITS.map((suit) => renderCardButton({ rank, suit })), backspaceButton] : RANKS.map(renderRankButton)}
    </div>
    <div class="counts">
      ${steppers.map(renderStepper)}
      ${hasOtherInterpretation ? html`<button class="link" @click=${createTypingHandler('o')}>${t`Another reading`}</button>` : nothing}
    </div>
  </section>`;
}

const renderStepper = ({ label, count, fewer, more }: Stepper) =>
  html`<span role="group" aria-label=${label}>
    <span class="label">${label}</span>
    <button
      class="tool"
      aria-label=${t`One fewer`}
      title=${t`{label} ({key}) ${{ label: t`One fewer`, key: fewer }}`}
      @click=${createTypingHandler(fewer)}
    >
      −
    </button>
    <b>${formatNumber(count)}</b>
    <button
      class="tool"
      aria-label=${t`One more`}
      title=${t`{label} ({key}) ${{ label: t`One more`, key: more }}`}
      @click=${createTypingHandler(more)}
    >
      +
    </button>
  </span>`;

export const renderDraftTools = ({ canUndo, canRedo }: TableView): TemplateResult[] => [
  renderActionButton({ label: t`Start`, command: 'activate' }, 'tool start'),
  renderToolButton({ label: t`Undo`, command: 'undo' }, undo, { enabled: canUndo, showsLabel: true }),
  renderToolButton({ label: t`Redo`, command: 'redo' }, redo, { enabled: canRedo, hidesWhenNarrow: true }),
  renderToolButton({ label: t`Rules…`, command: 'setUpRules' }, rulesIcon, { showsLabel: true, hidesWhenNarrow: true }),
  html`<button
    class="tool"
    title=${t`Clear the table`}
    aria-label=${t`Clear the table`}
    @click=${createTypingHandler('clear')}
  >
    ${renderIcon(clearIcon)}
  </button>`,
  renderToolButton({ label: t`Back to the game`, command: 'cancel' }, closeIcon),
];

export const entryStyles = css`
  .entry {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 16px;
    align-items: center;
    justify-content: center;
    padding: 2px;
    border-top: 1px solid var(--rule);
  }
  .deck,
  .ranks {
    flex: 1 1 270px;
    gap: 1px;
    max-width: 520px;
  }
  .deck {
    display: none;
    grid-template-columns: repeat(13, 1fr);
  }
  .ranks {
    display: flex;
  }
  .pick {
    flex: 1 1 0;
    justify-content: center;
    height: 22px;
    border-radius: 3px;
    background: #fbfaf6;
    box-shadow: inset 0 0 0 1px var(--card-edge);
    color: #16181d;
    font-weight: 600;
  }
  .pick.red {
    color: #c0182b;
  }
  .pick:enabled:hover {
    background: #ffe9a8;
  }
  .pick:disabled {
    opacity: 0.25;
  }
  .counts,
  .counts > span {
    display: flex;
    align-items: center;
    white-space: nowrap;
  }
  .counts {
    flex-wrap: wrap;
    gap: 0 8px;
    justify-content: center;
  }
  .counts:not(:has(*)) {
    display: none;
  }
  .entry[inert] .pick {
    opacity: 0.08;
  }
  .counts .tool {
    min-height: 20px;
  }
  /* A message cannot expand over the card picker, so its height is reserved. */
  @media (min-height: 340px) {
    .entry ~ footer .line {
      min-height: 46px;
    }
  }
  @media (min-height: 420px) and (max-width: 519px) {
    .entry ~ footer .line {
      min-height: 82px;
    }
  }
  .counts b {
    min-width: 2ch;
    text-align: center;
  }
  @media (min-width: 520px) and (min-height: 480px) {
    .entry {
      padding: 6px;
    }
    .deck {
      display: grid;
    }
    .ranks {
      display: none;
    }
    .counts {
      flex-direction: column;
      align-items: flex-end;
      min-width: 150px;
    }
  }
  @media (max-width: 519px) {
    .start kbd {
      display: none;
    }
  }
`;
