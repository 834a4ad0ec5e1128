import type { Suit } from '../../src/engine/cards';

// Suits and ranks are paths, not text: no font can turn one into an emoji, and they look the same everywhere.

const createEllipsePath = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 1 ${2 * rx} 0a${rx} ${ry} 0 1 1 ${-2 * rx} 0Z`;

/** Filled paths, 100 units high and centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  C: `${createEllipsePath(0, -27, 22.5)}${createEllipsePath(-26, 11, 22.5)}${createEllipsePath(26, 11, 22.5)}${createEllipsePath(0, 2, 12)}M3 8C4 30 8 42 17 49H-17C-8 42-4 30-3 8Z`,
  D: 'M0-50Q18-23 41 0Q18 23 0 50Q-18 23-41 0Q-18-23 0-50Z',
  H: 'M0 47C-10 30-47 6-47-21C-47-37-36-46-24-46C-12-46-3-38 0-27C3-38 12-46 24-46C36-46 47-37 47-21C47 6 10 30 0 47Z',
  S: 'M0-50C10-33 44-13 44 11C44 24 35 32 25 32C16 32 8 27 4 20C5 34 9 43 17 49H-17C-9 43-5 34-4 20C-8 27-16 32-25 32C-35 32-44 24-44 11C-44-13-10-33 0-50Z',
};

export const RANK_HEIGHT = 22;
export const RANK_STROKE = 3.9;

/** A stroked path and its width for each rank, from ace to king. */
export const RANK_PATHS: readonly (readonly [string, number])[] = [
  ['M0 22L8 0L16 22M2.8 15.8H13.2', 16],
  ['M1 5.3C1.2 2 3.8 0 7 0C10.6 0 13.2 2.3 13.2 5.8C13.2 9 11 11.2 8 14.3L.8 22H13.8', 14],
  ['M1.2 0H13L6 8.6C10.5 8.2 13.6 11 13.6 15C13.6 19.2 10.8 22 7 22C4 22 1.7 20.6.6 18.2', 14],
  ['M11.2 22V0L0 16H15', 15],
  ['M12.6 0H2.8L1.6 10C3 8.7 4.8 8 7 8C11 8 13.6 10.9 13.6 15C13.6 19.2 10.8 22 6.8 22C4 22 1.8 20.7.7 18.5', 14],
  [`M11 0C4.5 0 .4 6 .4 15.2${createEllipsePath(7, 15.2, 6.6, 6.8)}`, 14],
  ['M.5 0H13.6L5 22', 14],
  [createEllipsePath(7, 5, 5.5, 5) + createEllipsePath(7, 16, 6.7, 6), 14],
  [`M3 22C9.5 22 13.6 16 13.6 6.8${createEllipsePath(7, 6.8, 6.6, 6.8)}`, 14],
  ['M-1 2.6L2.2 0V22M9 6C9 2 11 0 14.2 0S19.4 2 19.4 6V16C19.4 20 17.4 22 14.2 22S9 20 9 16Z', 19.5],
  ['M6 0H11.5V15.5C11.5 19.8 9.3 22 6 22C3 22 1 20.3.6 17.2', 12.5],
  [`${createEllipsePath(8.2, 11, 8.2, 11)}M9.6 15.4L16.8 22.6`, 17],
  ['M1 0V22M13.6 0L1 13.6M5.8 8.8L14.4 22', 15],
];
