import * as v from 'valibot';
import { GAMES } from '../../games';
import { MAX_STORED_MOVES_LENGTH } from './stored-moves';

// Field schemas and validators shared by the stored formats.

export const ID_PATTERN = /^[0-9A-Za-z][\w-]{0,63}$/;
/** The end of the year 9999, in epoch milliseconds. */
export const MAX_EPOCH_MS = 253_402_300_799_999;

export const RulesSchema = v.union(GAMES.map(({ schema }) => schema));
export const IdSchema = v.pipe(v.string(), v.regex(ID_PATTERN));
export const CountSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const DateSchema = v.pipe(v.string(), v.isoDate());
export const MovesSchema = v.pipe(v.string(), v.maxLength(MAX_STORED_MOVES_LENGTH));

export const hasNewerVersion = (version: number, stored: unknown): boolean =>
  v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), stored);

/** No stored format nests deeper. Serializing a value thousands of levels deep would overflow the stack. */
const MAX_NESTING_DEPTH = 32;

export function isWithinNestingLimit(value: unknown, remainingDepth = MAX_NESTING_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return remainingDepth > 0 && Object.values(value).every((child) => isWithinNestingLimit(child, remainingDepth - 1));
}

/** Returns a copy of `fields` without the keys whose value is `undefined`. */
export const omitUndefined = <T extends object>(fields: T): T =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
