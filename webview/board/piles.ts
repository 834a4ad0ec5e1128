import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { capitalize, formatList, formatNumber } from '../../src/language/format';
import { t } from '../../src/language/message';
import { getCardName, formatCardCount } from '../../src/language/names';
import type { CardView, PileView } from '../../src/protocol/piles';
import type { TableView } from '../../src/protocol/table';
import { createCentredRank, createPip, MIN_FULL_FACE_WIDTH, type Glyph } from '../cards/design';
import { renderGlyph } from '../cards/face';
import { Z_INDEX } from './layers';
import { toBoxStyle, isReadable, type Box, type Layout, type StackedBox } from './layout';

const UNKNOWN_FACE = { rank: 1, suit: 'S', unknown: true } as const;
const REFILL_PATH = 'M70 56A24 24 0 1 0 74 72M72 40V57H55';
const NO_REFILL_PATH = 'M34 54L66 86M66 54L34 86';
/** The four corners of a card outline: the emblem of a cell, which accepts any single card. */
const CELL_PATH = 'M32 56V45H43M57 45H68V56M68 84V95H57M43 95H32V84';
const DOWN_ARROW_PATH = 'M50 62V78M44 72L50 78L56 72';

/** Renders the outline under `pile`, with an emblem of what it accepts. A spot has one only if `isOutlined`. */
export const renderSlot = (pile: PileView, box: Box): TemplateResult | typeof nothing =>
  pile.role === 'spot' && !pile.isOutlined
    ? nothing
    : html`<svg class="slot" viewBox="0 0 100 140" .style=${toBoxStyle(box)}>
        ${getEmblemGlyphs(pile).map(renderGlyph)}
      </svg>`;

/** Renders the deck on the stock's slot before the deal. A game without a stock is dealt from off screen. */
export function renderUndealtDeck(piles: readonly PileView[], layout: Layout): TemplateResult | typeof nothing {
  const box = layout.slots.get(piles.find(({ role }) => role === 'stock')?.id ?? '');
  return box ? html`<div class="paper hidden" .style=${toBoxStyle(box)}><div class="back"></div></div>` : nothing;
}

function getEmblemGlyphs({ role, emblem: { rank, suit, refills } }: PileView): Glyph[] {
  if (role === 'stock') return [{ path: refills ? REFILL_PATH : NO_REFILL_PATH, x: 0, y: -8, scale: 1, stroke: 6 }];
  if (role === 'cell') return [{ path: CELL_PATH, x: 0, y: 0, scale: 1, stroke: 3.4 }];
  if (!rank) return [];
  if (suit) return [createCentredRank(rank, 50, 46, 26), createPip(suit, 50, 92, 40)];
  if (role === 'column') return [createCentredRank(rank, 50, 70, 36)];
  return [
    createCentredRank(rank, 50, 38, 26),
    { path: DOWN_ARROW_PATH, x: 0, y: 0, scale: 1, stroke: 3.4 },
    createCentredRank(1, 50, 102, 26),
  ];
}

/** Renders the pile's shortcut key, the stock's card count and note, and the waste's streak. */
export function renderPileLabels(pile: PileView, box: Box): TemplateResult {
  const count = pile.cards.length > 0 ? html`<b>${formatNumber(pile.cards.length)}</b>` : nothing;
  const note = box.width < MIN_FULL_FACE_WIDTH ? pile.note?.short : pile.note?.text;
  const showsNote = pile.role === 'stock' && (pile.cards.length > 0 || pile.note);
  const showsFace = pile.cards.at(-1)?.faceDown === false;
  return html`<div class="signs ${showsFace ? 'under-face' : ''}" .style=${toBoxStyle(box)}>
    ${pile.key ? html`<kbd>${pile.key.toUpperCase()}</kbd>` : nothing}
    ${showsNote ? html`<span class="note">${count}${note ? html`<small>${note}</small>` : nothing}</span>` : nothing}
    ${pile.role === 'waste' && note ? keyed(note, html`<span class="streak">${note}</span>`) : nothing}
  </div>`;
}

/**
 * Renders the hit targets and accessibility tree of `pile`: a labelled group with an invisible button over the visible
 * part of each card. They are never animated, so input does not wait for an animation.
 */
export function renderHandles(
  pile: PileView,
  slot: StackedBox,
  layout: Layout,
  { focus, held }: TableView,
): TemplateResult {
  const renderHandle = (label: string, box: Box | undefined, count: number, card?: CardView) => {
    const isInert = card !== undefined && (card.faceDown || (count > 1 && pile.role !== 'column'));
    const hasFocus = focus?.pile === pile.id && focus.count === count;
    return html`<div
      class="handle ${card?.targets ? 'liftable' : ''} ${pile.role} ${hasFocus ? 'cursor' : ''}"
      role=${isInert ? 'img' : 'button'}
      tabindex=${isInert ? nothing : -1}
      aria-label=${label}
      ?data-held=${held?.pile === pile.id && count <= held.count}
      data-pile=${pile.id}
      data-card=${card?.id ?? nothing}
      .style=${`${toBoxStyle(box ?? slot)};z-index:${Z_INDEX.handles + slot.depth}`}
    ></div>`;
  };

  const readableCards = pile.cards.slice(pile.role === 'column' ? 0 : -pile.fan).filter(isReadable);
  const handles = readableCards.map((card, index) => {
    const name = getCardName(card.face ?? UNKNOWN_FACE);
    const label = card.faceDown ? t`{card, Plain}, face down ${{ card: name }}` : capitalize(name());
    return renderHandle(label, layout.cards.get(card.id), readableCards.length - index, card);
  });
  const summary = describePile(pile);
  // Screen readers get face-down cards from `summary`. They have a pointer target so that a click can report why they
  // cannot move.
  const firstHiddenCard = pile.role === 'column' ? pile.cards.find((card) => !isReadable(card)) : undefined;
  const hiddenCardsHandle = firstHiddenCard
    ? html`<div
        class="backs"
        aria-hidden="true"
        data-pile=${pile.id}
        data-back=${firstHiddenCard.id}
        .style=${`${toBoxStyle(getHiddenCardsBox(pile, slot, layout))};z-index:${Z_INDEX.handles + slot.depth - 1}`}
      ></div>`
    : nothing;
  return html`${hiddenCardsHandle}
    <div role="group" aria-label=${handles.length > 0 ? summary : pile.name}>
      ${handles.length > 0 ? handles : renderHandle(summary, slot, 1)}
    </div>`;
}

const getHiddenCardsBox = (pile: PileView, slot: Box, layout: Layout): Box => ({
  ...slot,
  height: (layout.cards.get(pile.cards.find(isReadable)?.id ?? -1)?.y ?? slot.y) - slot.y,
});

/** Returns the pile's accessible label: "Column 3, 5 cards, 2 face down". */
function describePile({ name, role, cards, note, emblem, covered }: PileView): string {
  if (role === 'spot') return formatList([name, cards[0]?.faceDown ? t`face down` : covered ? t`covered` : t`free`]);
  const faceDownCount = role === 'column' ? cards.filter((card) => card.faceDown).length : 0;
  return formatList([
    name,
    cards.length === 0 ? t`empty` : formatCardCount(cards.length),
    faceDownCount > 0 && t`{count} face down ${{ count: faceDownCount }}`,
    cards.length === 0 && emblem.refills && t`refills from the waste`,
    note?.text,
  ]);
}
