import { css, unsafeCSS } from 'lit';
import { CARD_BACKGROUND } from '../cards/design';
import { Z_INDEX } from './layers';

export const boardStyles = css`
  :host {
    --corner: calc(var(--card-width) * 0.07);
    --ring: max(2px, calc(var(--card-width) * 0.028));
    position: relative;
    display: block;
    overflow: hidden;
    isolation: isolate;
    outline: none;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
    forced-color-adjust: none;
  }
  :host([dragging]),
  :host([dragging]) .handle {
    cursor: grabbing;
  }
  .slot,
  .card,
  .signs,
  .mark,
  .handle,
  .backs,
  .coming,
  .paper,
  .face,
  .back {
    position: absolute;
    border-radius: var(--corner);
  }
  .slot {
    background: var(--slot-fill);
    border: max(1px, calc(var(--card-width) * 0.012)) var(--slot-stroke, solid) var(--slot-line);
    color: var(--slot-ink);
  }

  .card {
    top: 0;
    left: 0;
    width: var(--card-width);
    height: var(--card-height);
    transform-origin: 0 0;
    /* One compositor layer for each card, so that moving it causes no repaint. */
    will-change: transform;
    pointer-events: none;
  }
  .paper,
  .face,
  .back {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .paper {
    background: ${unsafeCSS(CARD_BACKGROUND)};
    box-shadow:
      0 0 0 1px var(--card-edge),
      0 0 calc(var(--card-width) * 0.035) rgb(0 0 0 / 30%);
  }
  .back {
    opacity: 0;
    background-size: 100% 100%;
  }
  .hidden .back {
    opacity: 1;
  }
  /* The browser still composites an occluded card, so it is hidden once the cards above it stop moving. */
  .faceless.buried {
    visibility: hidden;
    transition: visibility 0s 0.4s;
  }
  .buried .paper {
    box-shadow: 0 0 0 1px var(--card-edge);
  }
  .shaded .paper {
    background: #d5d6d8;
  }
  /* Dimmed, to distinguish it from the cards in play. */
  :host .discarded .paper .back {
    background: #101a16;
    opacity: 0.55;
  }
  /* A face-down card with open cards on: legible, but tinted and hatched to distinguish it from face-up cards. */
  .open .paper,
  .chip {
    background: repeating-linear-gradient(135deg, #c3d0e6 0 3px, #cfdaec 3px 6px);
  }
  .unknown .paper::before {
    position: absolute;
    inset: 0 0 auto;
    color: #5d6472;
    font: 600 calc(var(--card-width) * 0.34) / 1.1 sans-serif;
    text-align: center;
    content: '?';
  }
  .lifted .paper {
    box-shadow:
      0 0 0 1px var(--card-edge),
      0 calc(var(--card-width) * 0.05) calc(var(--card-width) * 0.16) rgb(0 0 0 / 45%);
  }

  .lit .paper {
    box-shadow: 0 0 0 calc(var(--ring) * 1.3) #ffd23f;
  }

  /* Raised above the cards that cover it, and offset sideways so that they stay legible. */
  .card.exposed {
    z-index: ${Z_INDEX.highlights} !important;
    visibility: visible;
  }
  .exposed .paper {
    box-shadow: 0 0 0 calc(var(--ring) * 1.3) #bba4ff;
    translate: 34% 0;
    rotate: 7deg;
    scale: 0.8;
  }

  .mark {
    z-index: ${Z_INDEX.highlights};
    pointer-events: none;
  }
  .target {
    box-shadow: 0 0 0 calc(var(--ring) * 0.7) var(--accent);
  }
  .taker,
  .held {
    background: var(--accent-wash);
    box-shadow: 0 0 0 calc(var(--ring) * 1.4) var(--accent);
  }
  .fault {
    background: rgb(255 60 60 / 28%);
    outline: var(--ring) dashed #ff5a5a;
    outline-offset: 1px;
  }
  .hint-from {
    background: rgb(255 190 40 / 16%);
    box-shadow: 0 0 0 calc(var(--ring) * 1.3) var(--hint);
    animation: beckon calc(0.9s * var(--motion)) ease-in-out 2;
  }
  .hint-to {
    outline: var(--ring) dashed var(--hint);
    outline-offset: 1px;
  }
  @keyframes beckon {
    50% {
      box-shadow: 0 0 calc(var(--ring) * 5) calc(var(--ring) * 2.4) var(--hint);
    }
  }

  .handle {
    outline: none;
  }
  .handle.liftable {
    cursor: grab;
  }
  .handle.stock {
    cursor: pointer;
  }
  /* The keyboard focus ring. It has two colours, for contrast with a card and with any background. */
  .handle.cursor {
    box-shadow:
      0 0 0 2px var(--vscode-editor-background),
      0 0 0 calc(var(--ring) + 2px) var(--focus-ring);
  }

  .signs {
    z-index: ${Z_INDEX.labels};
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .signs kbd {
    position: absolute;
    top: -18px;
    visibility: hidden;
    background: var(--vscode-editor-background);
    color: var(--vscode-editor-foreground);
    font-weight: 600;
    line-height: 14px;
  }
  :host([keys]) .signs kbd {
    visibility: visible;
  }
  .note {
    flex: none;
    align-self: flex-end;
    max-width: calc(100% + 12px);
    margin-bottom: 8%;
    padding: 0.1em 0.4em;
    border-radius: 0.75em;
    background: #14161c;
    color: #fff;
    font-size: max(10px, calc(var(--card-width) * 0.115));
    line-height: 1.2;
    text-align: center;
  }
  .under-face .note {
    margin-bottom: -3px;
    translate: 0 100%;
  }
  .note small {
    display: block;
    font-size: max(9px, 0.8em);
    overflow-wrap: anywhere;
  }
  .streak {
    position: absolute;
    left: 112%;
    align-self: center;
    padding: 0.2em 0.6em;
    border-radius: 1em;
    background: #ffd23f;
    color: #14161c;
    font-size: max(11px, calc(var(--card-width) * 0.16));
    font-weight: 600;
    white-space: nowrap;
    animation: grow calc(0.25s * var(--motion)) ease-out;
  }
  @keyframes grow {
    from {
      transform: scale(1.3);
    }
  }

  .coming {
    display: flex;
    gap: max(1px, calc(var(--card-width) * 0.02));
  }
  .chip {
    flex: 0 1 calc(var(--card-width) * 0.34);
    min-width: 0;
    height: 100%;
    border-radius: calc(var(--corner) / 2);
  }
  .chip.ends-group {
    margin-right: calc(var(--card-width) * 0.06);
    box-shadow: 0 2px 0 var(--accent);
  }
  .refill {
    flex: none;
    margin: 0 calc(var(--card-width) * 0.05);
    border-left: 2px dotted var(--slot-ink);
  }
  .refill ~ .chip {
    opacity: 0.72;
  }
  canvas {
    position: absolute;
    inset: 0;
    z-index: ${Z_INDEX.cascade};
    width: 100%;
    height: 100%;
  }
`;
