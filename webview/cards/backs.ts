import { unsafeCSS } from 'lit';
import type { AppearanceSettings } from '../../src/protocol/table';
import { CARD_BACKGROUND } from './design';
import { SUIT_PATHS } from './shapes';

/** For each card back: the gradient's light and dark colours, and the path of a 10×10 pattern tile. */
const BACK_DESIGNS: Record<AppearanceSettings['cardBack'], readonly [string, string, string]> = {
  blue: ['#3469c4', '#17336f', 'M0 5L5 0L10 5L5 10ZM5 3.6L6.4 5L5 6.4L3.6 5Z'],
  red: [
    '#c8323f',
    '#7a1420',
    'M0 5A5 5 0 0 0 5 0A5 5 0 0 0 10 5A5 5 0 0 0 5 10A5 5 0 0 0 0 5M0 5A5 5 0 0 1 10 5A5 5 0 0 1 0 5',
  ],
  green: ['#1f8a70', '#0b4539', 'M0 0A5 5 0 0 0 10 0M-5 5A5 5 0 0 0 5 5A5 5 0 0 0 15 5'],
  graphite: ['#545b69', '#20242c', 'M0 4L5 1L10 4M0 9L5 6L10 9'],
};

const GOLD = '#f0d9a0';

function createBackImageUrl([light, dark, tile]: readonly [string, string, string]): string {
  const petals = [0, 90, 180, 270].map(
    (angle) => `<path d="${SUIT_PATHS.S}" transform="rotate(${angle}) translate(0 -8.4) scale(.115)"/>`,
  );
  const image = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" preserveAspectRatio="none">
    <radialGradient id="g" r=".75"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>
    <pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse"><path d="${tile}" fill="none" stroke="#fff" stroke-opacity=".3" stroke-width=".6"/></pattern>
    <rect width="100" height="140" fill="${CARD_BACKGROUND}"/>
    <rect x="3.5" y="3.5" width="93" height="133" rx="4.5" fill="url(#g)"/>
    <rect x="8" y="8" width="84" height="124" rx="2" fill="url(#p)" stroke="${GOLD}" stroke-opacity=".8" stroke-width=".8"/>
    <g transform="translate(50 70)" fill="${GOLD}">
      <circle r="21" fill="${dark}" stroke="${GOLD}" stroke-width="1"/>
      <circle r="18" fill="none" stroke="${GOLD}" stroke-width="1" stroke-dasharray=".1 2.255" stroke-linecap="round"/>
      ${petals.join('')}
    </g>
  </svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(image)}")`;
}

/** One CSS rule for each card back. An image in a custom property would be reparsed for every card. */
export const backStyles = Object.entries(BACK_DESIGNS).map(([name, back]) =>
  unsafeCSS(`:host([back=${name}]) .back { background-image: ${createBackImageUrl(back)}; }`),
);
