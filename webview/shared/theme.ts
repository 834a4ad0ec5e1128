import type { ReactiveController, ReactiveElement } from 'lit';

// In match order: the light high-contrast theme also has the class `vscode-high-contrast`.
const THEME_KINDS = ['high-contrast-light', 'high-contrast', 'light', 'dark'];

export const prefersReducedMotion = (): boolean =>
  document.body.classList.contains('vscode-reduce-motion') || matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Syncs the editor's theme and reduced-motion setting to the host's `theme` and `still` attributes, for its CSS. */
export class ThemeController implements ReactiveController {
  private readonly observer = new MutationObserver(() => this.syncAttributes());

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.observer.observe(document.body, { attributeFilter: ['class'] });
    this.syncAttributes();
  }

  hostDisconnected(): void {
    this.observer.disconnect();
  }

  private syncAttributes(): void {
    this.host.setAttribute(
      'theme',
      THEME_KINDS.find((kind) => document.body.classList.contains(`vscode-${kind}`)) ?? 'dark',
    );
    this.host.toggleAttribute('still', prefersReducedMotion());
  }
}
