import { css, html, svg, type TemplateResult } from 'lit';
import type { CardView, PileView } from '../../src/protocol/piles';
import { computeLayout, type Point } from '../board/layout';
import { getSuitColour, getFaceGlyphs, CARD_BACKGROUND } from '../cards/design';
import { renderGlyph } from '../cards/face';

const [WIDTH, HEIGHT, MARGIN] = [520, 400, 18];

/** Renders a thumbnail of `piles`, with the board's layout. */
export function renderMiniature(piles: readonly PileView[]): TemplateResult {
  const { cardWidth, cardHeight, slots, cards } = computeLayout(piles, WIDTH, HEIGHT, false, true);
  const visibleCards = piles
    .flatMap((pile) => pile.cards)
    .flatMap((card) => {
      const box = cards.get(card.id);
      return box && !box.buried ? [{ ...box, card }] : [];
    })
    .sort((a, b) => a.depth - b.depth);
  const corners: Point[] = [...slots.values(), ...visibleCards];
  const computeExtent = (axis: keyof Point, size: number) => {
    const starts = corners.map((corner) => corner[axis]);
    return [Math.min(...starts) - MARGIN, Math.max(...starts) - Math.min(...starts) + size + 2 * MARGIN];
  };
  const [[left, width], [top, height]] = [computeExtent('x', cardWidth), computeExtent('y', cardHeight)];
  const toTransform = ({ x, y }: Point) => `translate(${x} ${y}) scale(${cardWidth / 100})`;
  return html`<span class="miniature" aria-hidden="true">
    <svg viewBox="${left} ${top} ${width} ${height}">
      ${[...slots.values()].map((slot) => svg`<rect class="slot" transform=${toTransform(slot)} width="100" height="140" rx="10"/>`)}
      ${visibleCards.map((box) => svg`<g transform=${toTransform(box)}>${renderCard(box.card)}</g>`)}
    </svg>
  </span>`;
}

const renderCard = ({ face, faceDown }: CardView): TemplateResult =>
  svg`<rect width="100" height="140" rx="10" fill=${CARD_BACKGROUND} stroke="#565b66" stroke-width="2"/>${
    face && !faceDown
      ? svg`<g color=${getSuitColour(face.suit, false)}>${getFaceGlyphs(face, true).map(renderGlyph)}</g>`
      : svg`<rect x="6" y="6" width="88" height="128" rx="6" fill="#2a56a6"/>`
  }`;

export const miniatureStyles = css`
  .miniature {
    position: relative;
    display: block;
    flex: none;
    aspect-ratio: 4 / 3;
    background: radial-gradient(130% 110% at 50% 10%, #23814f, #0e4a2c);
  }
  .miniature svg {
    position: absolute;
    width: 100%;
    height: 100%;
    inset: 0;
  }
  .slot {
    fill: rgb(0 0 0 / 16%);
  }
  :host([theme^='high-contrast']) .miniature {
    background: none;
  }
`;
