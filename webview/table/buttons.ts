import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { t } from '../../src/language/message';
import type { Action } from '../../src/protocol/commands';
import { postCommand } from '../shared/host';
import { getDefaultKey } from './keys';

/** `markup` is inserted unescaped: it must be a bundled SVG, never untrusted text. */
export const renderIcon = (markup: string): TemplateResult =>
  html`<span class="icon" aria-hidden="true">${unsafeHTML(markup)}</span>`;

export const renderActionLabel = (label: string, keyLabel?: string): TemplateResult =>
  html`<span>${label}</span>${keyLabel ? html`<kbd aria-hidden="true">${keyLabel}</kbd>` : nothing}`;

/** Renders a text button with its command's default key. */
export function renderActionButton({ label, command }: Action, className: string): TemplateResult {
  const key = getDefaultKey(command);
  return html`<button class=${className} aria-keyshortcuts=${key?.aria ?? nothing} @click=${() => postCommand(command)}>
    ${renderActionLabel(label, key?.label)}
  </button>`;
}

/**
 * Renders an icon button. `showsLabel` adds its label in a wide toolbar. `hidesWhenNarrow` hides it in a narrow one,
 * where the menu has its command.
 */
export function renderToolButton(
  { label, command }: Action,
  markup: string,
  {
    enabled = true,
    showsLabel = false,
    hidesWhenNarrow = false,
    showsKey = true,
  }: { enabled?: boolean; showsLabel?: boolean; hidesWhenNarrow?: boolean; showsKey?: boolean } = {},
): TemplateResult {
  const key = showsKey ? getDefaultKey(command) : undefined;
  return html`<button
    class="tool ${hidesWhenNarrow ? 'spare' : ''}"
    title=${key ? t`{label} ({key}) ${{ label, key: key.label }}` : label}
    aria-label=${label}
    ?disabled=${!enabled}
    @click=${() => postCommand(command)}
  >
    ${renderIcon(markup)}${showsLabel ? html`<span class="name">${label}</span>` : nothing}
  </button>`;
}
