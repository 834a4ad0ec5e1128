import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { postToHost } from '../shared/host';

export const postSeek = (cursor: number): void => postToHost({ type: 'seek', cursor });

/** Renders the range input that seeks among `length` moves. `label` and `valueText` are for screen readers. */
export const renderSeekInput = (cursor: number, length: number, label: string, valueText: string): TemplateResult =>
  html`<input
    type="range"
    aria-label=${label}
    aria-valuetext=${valueText}
    max=${length}
    .value=${live(String(cursor))}
    @input=${(event: Event) => postSeek((event.target as HTMLInputElement).valueAsNumber)}
  />`;
