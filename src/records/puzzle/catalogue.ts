import * as v from 'valibot';
import { playMoves, getCurrentPosition, startGame, type Game } from '../../engine/game';
import { isGoalReached, serializeGoal, parseGoal, type Goal } from '../../engine/goal';
import { hashText } from '../../engine/hash';
import { parseMoves, formatMoves } from '../../engine/notation';
import type { Rules } from '../../engine/variant';
import { findGame, resolveRules, getGameType } from '../../games';
import { parseJson, RulesSchema } from '../fields/fields';
import { packCards, packLayout, unpackCards, unpackLayout } from './packed-layout';
import { THEMES, type Catalogue, type PuzzleListing, type Puzzle } from './puzzle';

// A puzzle is one line of tab-separated fields: id, game, theme, rating, options, goal, `stock` if the stock is shown,
// layout, answer and key cards.

export const VERSION_LINE = 'puzzles\t1';

const LISTING_PATTERN = /^([a-z][a-z\d]{4})\t(\w+)\t(\w+)\t(\d{3,4})\t/;
const MAX_LINE_LENGTH = 1000;
const SHOWS_STOCK = 'stock';

/** Visually unambiguous, and without vowels so that an id spells no word. */
const ID_LETTERS = 'bcdfghjkmnpqrstvwxyz';
const ID_CHARACTERS = `${ID_LETTERS}23456789`;

/** Hashes the position and `goal`, so that an id always refers to the same puzzle. */
export function computePuzzleId({ rules, deal }: Game, goal: Goal): string {
  let hash = hashText([rules.game, serializeOptions(rules), deal, serializeGoal(goal)].join('\t'));
  let id = '';
  for (const alphabet of [ID_LETTERS, ID_CHARACTERS, ID_CHARACTERS, ID_CHARACTERS, ID_CHARACTERS]) {
    id += alphabet.charAt(hash % alphabet.length);
    hash = Math.floor(hash / alphabet.length);
  }
  return id;
}

/** Returns the default rules of `game` without scoring. */
export const getPuzzleRules = (game: string): Rules => resolveRules({ game, scoring: 'none' });

function serializeOptions(rules: Rules): string {
  const defaults = getPuzzleRules(rules.game);
  const changed = Object.entries(rules).filter(([name, value]) => value !== defaults[name]);
  return changed.map(([name, value]) => `${name}=${String(value)}`).join(' ');
}

function parseRules(game: string, options: string): Rules | undefined {
  const pairs = options ? options.split(' ').map((option) => option.split('=')) : [];
  const changed = pairs.map(([name = '', value = '']) => [name, parseJson(value) ?? value] as const);
  const rules = v.safeParse(RulesSchema, { ...getPuzzleRules(game), ...Object.fromEntries(changed) });
  return rules.success ? rules.output : undefined;
}

export function serializePuzzle({ id, theme, rating, start, goal, showsStock, answer, keyCards }: Puzzle): string {
  return [
    id,
    start.rules.game,
    theme,
    rating,
    serializeOptions(start.rules),
    serializeGoal(goal),
    showsStock ? SHOWS_STOCK : '',
    packLayout(start.variant, start.start),
    formatMoves(answer),
    packCards(keyCards.flatMap((card) => card ?? [])),
  ].join('\t');
}

function parseListing(line: string): PuzzleListing | undefined {
  const [, id, game = '', name, rating] = LISTING_PATTERN.exec(line) ?? [];
  const theme = THEMES.find((known) => known === name);
  return id && theme && findGame(game) ? { id, game, theme, rating: Number(rating) } : undefined;
}

/**
 * Returns `undefined` unless `line` is valid: its id must match its position and goal, and its answer must reach the
 * goal.
 */
export function parsePuzzle(line: string): Puzzle | undefined {
  const listing = line.length <= MAX_LINE_LENGTH && parseListing(line);
  if (!listing) return undefined;
  const [options = '', goalText = '', stock, packed = '', moves = '', cards = ''] = line.split('\t').slice(4);
  const [rules, goal, [first, second, third]] = [
    parseRules(listing.game, options),
    parseGoal(goalText),
    unpackCards(cards),
  ];
  if (!rules || !goal || !first || !second) return undefined;
  const variant = getGameType(rules).createVariant(rules);
  const [layout, answer] = [unpackLayout(variant, packed), parseMoves(variant.notation, moves)];
  if (!layout || !answer.ok) return undefined;
  const start = startGame(variant, layout);
  const end = playMoves(start, answer.value);
  if (!end.ok || !isGoalReached(goal, variant, start.start, getCurrentPosition(end.value))) return undefined;
  const puzzle: Puzzle = {
    id: computePuzzleId(start, goal),
    theme: listing.theme,
    rating: listing.rating,
    start,
    goal,
    answer: answer.value,
    showsStock: stock === SHOWS_STOCK,
    keyCards: third ? [first, second, third] : [first, second],
  };
  return serializePuzzle(puzzle) === line ? puzzle : undefined;
}

/** Lists the puzzles in line order. A file of another version has no listings. */
export function parseCatalogue(text: string): Catalogue {
  const [version, ...lines] = text.split(/\r?\n/);
  const listings = version === VERSION_LINE ? lines.map(parseListing).filter((listing) => listing !== undefined) : [];
  return {
    listings,
    getPuzzle(id) {
      const line =
        listings.some((listing) => listing.id === id) && lines.find((candidate) => candidate.startsWith(`${id}\t`));
      return line ? parsePuzzle(line) : undefined;
    },
  };
}
