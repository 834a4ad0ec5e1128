import { html, LitElement, type TemplateResult } from 'lit';
import type { PageCommand } from '../../src/protocol/commands';
import type { HostMessage } from '../../src/protocol/messages';
import { connectToHost, postToHost, postCommand } from '../shared/host';
import { ThemeController } from '../shared/theme';

export const renderCommandButton = (label: string, command: PageCommand, className = ''): TemplateResult =>
  html`<button class="button ${className}" @click=${() => postCommand(command)}>${label}</button>`;

/** Base class of the pages that display stored data: Today and Statistics. */
export abstract class OverviewPage extends LitElement {
  readonly theme = new ThemeController(this);

  override connectedCallback(): void {
    super.connectedCallback();
    // Requests a fresh view on focus, since another window may have ended a game meanwhile.
    window.addEventListener('focus', () => postToHost({ type: 'refresh' }));
    connectToHost((message) => {
      this.handleMessage(message);
      this.requestUpdate();
    });
  }

  protected abstract handleMessage(message: HostMessage): void;
}
