import { html, type TemplateResult } from 'lit';
import type { Face } from '../../src/engine/cards';
import type { TableView } from '../../src/protocol/table';
import { t, term } from '../../src/language/message';
import { getCardNames } from '../../src/language/names';
import { createCentredRank, getSuitColour, createPip } from '../cards/design';
import { renderGlyph } from '../cards/face';
import { toBoxStyle, type Box } from './layout';

/** Renders the stock in draw order, then the waste in its order after a refill. Used with open cards. */
export function renderStockPreview(
  preview: NonNullable<TableView['stockPreview']>,
  box: Box,
  fourColour: boolean,
): TemplateResult {
  const renderChip = (face: Face, index: number, faces: readonly Face[]) => {
    // Of the cards in one draw, only the last is immediately playable.
    const endsGroup = preview.group > 1 && (index % preview.group === preview.group - 1 || index === faces.length - 1);
    return html`<svg
      class="chip ${endsGroup ? 'ends-group' : ''}"
      viewBox="0 0 30 52"
      color=${getSuitColour(face.suit, fourColour)}
    >
      ${[createCentredRank(face.rank, 15, 14, 16), createPip(face.suit, 15, 38, 19)].map(renderGlyph)}
    </svg>`;
  };
  const getNamesOrNothing = (faces: readonly Face[]) => (faces.length > 0 ? getCardNames(faces) : term`nothing`);
  return html`<div
    class="coming"
    role="img"
    aria-label=${t`Coming from the stock: {stock}. After a refill: {waste}. ${{ stock: getNamesOrNothing(preview.stock), waste: getNamesOrNothing(preview.waste) }}`}
    title=${t`The stock in the order drawn, then the waste as it comes round again`}
    .style=${toBoxStyle(box)}
  >
    ${preview.stock.map(renderChip)}<span class="refill" ?hidden=${preview.waste.length === 0}></span
    >${preview.waste.map(renderChip)}
  </div>`;
}
