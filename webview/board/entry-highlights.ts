import { html, nothing } from 'lit';
import type { EntryView } from '../../src/protocol/setup';
import { toBoxStyle, type Layout } from './layout';

/** Highlights the card that is being entered, and the cards that make the position invalid. */
export function renderEntryHighlights({ cursor, invalidCursors }: EntryView, layout: Layout): unknown[] {
  const renderHighlight = (className: string, { pile, card }: EntryView['cursor']) => {
    const box = layout.cards.get(card ?? -1) ?? layout.slots.get(pile);
    const style = box && toBoxStyle({ ...box, width: box.width || layout.cardWidth });
    return style ? html`<div class="mark ${className}" .style=${style}></div>` : nothing;
  };
  return [invalidCursors.map((fault) => renderHighlight('fault', fault)), renderHighlight('held', cursor)];
}
