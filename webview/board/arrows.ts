import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type { PileView } from '../../src/protocol/piles';
import type { Arrow } from '../../src/protocol/table';
import { Z_INDEX } from './layers';
import { getRunBox, type Box, type Layout, type Point } from './layout';

const getCentre = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });

/** Renders moves as arrows over the cards. The same moves are always given as text under the board. */
export function renderArrows(
  arrows: readonly Arrow[],
  piles: readonly PileView[],
  layout: Layout,
): TemplateResult | typeof nothing {
  const getEndpointBox = (endpoint: Arrow['from']) => {
    const pile = piles.find(({ id }) => id === endpoint);
    return typeof endpoint === 'number' ? layout.cards.get(endpoint) : pile && getRunBox(layout, pile, 1);
  };
  const width = Math.max(2.5, layout.cardWidth / 22);
  const renderedArrows = arrows.map(({ from, to, tone, label }) => {
    const [start, end] = [getEndpointBox(from), getEndpointBox(to)];
    if (!start) return nothing;
    // A card that is buried in the stock or the waste has a box of zero width.
    const a = getCentre({ ...start, width: start.width || layout.cardWidth });
    // A deal has no single destination, so its arrow points towards the tableau.
    const b = end ? getCentre(end) : { x: a.x + layout.cardWidth, y: a.y + layout.cardHeight * 0.7 };
    return renderArrow(a, b, width, tone, label);
  });
  return arrows.length > 0
    ? html`<svg class="arrows" .style=${`--stroke:${width}px`}>${renderedArrows}</svg>`
    : nothing;
}

/** Renders a curved arrow, so that arrows between the same cards stay apart and cross few faces. */
function renderArrow(a: Point, b: Point, width: number, tone: Arrow['tone'], label?: string) {
  const bend = (tone === 'bad' ? -0.14 : 0.14) * Math.sign(b.x - a.x || 1);
  const control = { x: (a.x + b.x) / 2 - (b.y - a.y) * bend, y: (a.y + b.y) / 2 + (b.x - a.x) * bend };
  const angle = Math.atan2(b.y - control.y, b.x - control.x);
  const formatBarbPoint = (angleOffset: number) =>
    `${b.x - 4 * width * Math.cos(angle + angleOffset)} ${b.y - 4 * width * Math.sin(angle + angleOffset)}`;
  const path = `M${a.x} ${a.y}Q${control.x} ${control.y} ${b.x} ${b.y}M${formatBarbPoint(0.5)}L${b.x} ${b.y}L${formatBarbPoint(-0.5)}`;
  const middle = { x: (a.x + b.x) / 4 + control.x / 2, y: (a.y + b.y) / 4 + control.y / 2 };
  const badge = svg`<circle cx=${middle.x} cy=${middle.y} r="9"/><text x=${middle.x} y=${middle.y}>${label}</text>`;
  return svg`<g class=${tone}><path class="edge" d=${path}/><path d=${path}/>${label ? badge : nothing}</g>`;
}

export const arrowStyles = css`
  .arrows {
    position: absolute;
    inset: 0;
    z-index: ${Z_INDEX.highlights};
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .arrows path {
    fill: none;
    stroke: var(--tone);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: var(--stroke);
  }
  .arrows .edge {
    stroke: #1b1b1bcc;
    stroke-width: calc(var(--stroke) + 2.5px);
  }
  .arrows circle {
    fill: var(--tone);
    stroke: #1b1b1b;
  }
  .arrows text {
    fill: #111;
    font-size: 12px;
    font-weight: 700;
    dominant-baseline: central;
    text-anchor: middle;
  }
  .arrows .hint {
    --tone: #ffc933;
  }
  .arrows .good {
    --tone: #4fdc7c;
  }
  .arrows .plain {
    --tone: #9fcbff;
  }
  /* Dotted as well as red, for red-green colour blindness. */
  .arrows .bad {
    --tone: #ff6b61;
    stroke-dasharray: 1 calc(var(--stroke) * 1.9);
  }
`;
