import { html, nothing, svg, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { formatCard, type Face } from '../../src/engine/cards';
import { pageLoaded } from '../shared/first-paint';
import { getResourceUrl } from '../shared/host';
import { hasPortrait, getSuitColour, getFaceGlyphs, PORTRAIT_BOX, type Glyph } from './design';

/** Portraits load only after this resolves: an earlier request would delay the `load` event, and so the first paint. */
const firstPaintDone = pageLoaded.then(() => new Promise((resolve) => setTimeout(resolve)));

export const getPortraitUrl = (face: Face): string => getResourceUrl(`media/courts/${formatCard(face)}.svg`);

export function renderGlyph({ path, x, y, scale, stroke }: Glyph): TemplateResult {
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return stroke
    ? svg`<path d=${path} transform=${transform} fill="none" stroke="currentColor" stroke-width=${stroke} stroke-linecap="round" stroke-linejoin="round"/>`
    : svg`<path d=${path} transform=${transform} fill="currentColor"/>`;
}

export function renderFace(face: Face, simpleFace: boolean, fourColour: boolean): TemplateResult {
  const { x, y, width, height } = PORTRAIT_BOX;
  const portrait = hasPortrait(face, simpleFace)
    ? svg`<image href=${until(firstPaintDone.then(() => getPortraitUrl(face)))} x=${x} y=${y} width=${width} height=${height} preserveAspectRatio="none"/>
      <rect x=${x} y=${y} width=${width} height=${height} rx="1" fill="none" stroke="#1f2f5c" stroke-width="0.6"/>`
    : nothing;
  return html`<svg class="face" viewBox="0 0 100 140" color=${getSuitColour(face.suit, fourColour)}>
    ${portrait}${getFaceGlyphs(face, simpleFace).map(renderGlyph)}
  </svg>`;
}
