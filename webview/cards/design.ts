import type { Face, Suit } from '../../src/engine/cards';
import { RANK_HEIGHT, RANK_PATHS, RANK_STROKE, SUIT_PATHS } from './shapes';

// Card faces as data, in a 100×140 coordinate system, shared by the SVG board and the canvas cascade.

export const CARD_ASPECT_RATIO = 1.4;
export const CARD_BACKGROUND = '#fdfcf8';

/** In pixels. On narrower cards pips and portraits are illegible, so the simple face is used. */
export const MIN_FULL_FACE_WIDTH = 64;

/** The top offset and glyph height of the corner index (rank and suit), for each style of face. */
export const CORNER_INDEX = { full: { top: 6.5, height: 18.5 }, simple: { top: 8, height: 26 } };

/** Returns the fraction of a card's height that must be visible for its corner index to be legible. */
export function getMinFaceUpStep(simpleFace: boolean): number {
  const { top, height } = simpleFace ? CORNER_INDEX.simple : CORNER_INDEX.full;
  return (top + height * 1.09 + 1) / 140;
}

/** Returns the fraction of a card's height that lies above its pips or portrait. */
export const getMaxFaceUpStep = (simpleFace: boolean): number => (simpleFace ? 55 : PORTRAIT_BOX.y - 1) / 140;

export const PORTRAIT_BOX = { x: 12.5, y: 34, width: 75, height: 99.5 };

/** With `fourColour`, red suits stay warm and light and black suits cool and dark, so they differ in greyscale too. */
export function getSuitColour(suit: Suit, fourColour: boolean): string {
  const colours = {
    H: '#d3202f',
    D: fourColour ? '#cc5c00' : '#d3202f',
    S: '#191b22',
    C: fourColour ? '#0b2f7d' : '#191b22',
  };
  return colours[suit];
}

export interface Glyph {
  readonly path: string;
  readonly x: number;
  readonly y: number;
  /** Negative for a glyph that is rotated by 180°. */
  readonly scale: number;
  /** The stroke width. A glyph without one is filled. */
  readonly stroke?: number;
}

export const createPip = (suit: Suit, x: number, y: number, size: number): Glyph => ({
  path: SUIT_PATHS[suit],
  x,
  y,
  scale: size / 100,
});

function createRankGlyph(rank: number, x: number, y: number, height: number): Glyph & { readonly width: number } {
  const [path, width] = RANK_PATHS[rank - 1] ?? ['', 0];
  const scale = height / RANK_HEIGHT;
  return { path, x, y, scale, stroke: RANK_STROKE, width: width * scale };
}

export function createCentredRank(rank: number, x: number, y: number, height: number): Glyph {
  const glyph = createRankGlyph(rank, x, y - height / 2, height);
  return { ...glyph, x: x - glyph.width / 2 };
}

export const hasPortrait = ({ rank }: Face, simpleFace: boolean): boolean => rank > 10 && !simpleFace;

/** For ranks 2 to 10: the y positions of the pip pairs, then of the centre pips, from 0 (top) to 1 (bottom). */
const PIP_ROWS: readonly (readonly [number[], number[]])[] = [
  [[], [0, 1]],
  [[], [0, 1 / 2, 1]],
  [[0, 1], []],
  [[0, 1], [1 / 2]],
  [[0, 1 / 2, 1], []],
  [[0, 1 / 2, 1], [1 / 4]],
  [
    [0, 1 / 2, 1],
    [1 / 4, 3 / 4],
  ],
  [[0, 1 / 3, 2 / 3, 1], [1 / 2]],
  [
    [0, 1 / 3, 2 / 3, 1],
    [1 / 6, 5 / 6],
  ],
];

export function getFaceGlyphs(face: Face, simpleFace: boolean): Glyph[] {
  const { top, height } = simpleFace ? CORNER_INDEX.simple : CORNER_INDEX.full;
  const rank = createRankGlyph(face.rank, simpleFace ? 7 : 8.5, top, height);
  const size = height * 1.18;
  return [
    rank,
    createPip(face.suit, rank.x + rank.width + 4 + size / 2, top + height / 2, size),
    ...getBodyGlyphs(face, simpleFace),
  ];
}

function getBodyGlyphs({ rank, suit }: Face, simpleFace: boolean): Glyph[] {
  if (simpleFace) return [createPip(suit, 50, 90, 70)];
  if (rank === 1) return [createPip(suit, 50, 80, suit === 'S' ? 66 : 56)];
  if (rank > 10) return [createPip(suit, 23, 45.5, 15), createPip(suit, 77, 122, -15)];
  const [pairs, centres] = PIP_ROWS[rank - 2] ?? [[], []];
  const size = rank > 8 ? 21 : rank > 6 ? 23 : 26;
  const createPipFactory = (x: number) => (row: number) =>
    createPip(suit, x, 35 + size / 2 + row * (96 - size), row > 0.5 ? -size : size);
  return [...pairs.map(createPipFactory(27)), ...pairs.map(createPipFactory(73)), ...centres.map(createPipFactory(50))];
}
