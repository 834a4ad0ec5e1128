import * as v from 'valibot';
import { ok, err, type Result } from '../engine/result';
import { MAX_DEAL } from '../engine/shuffle';
import type { OptionValue } from '../engine/variant';
import { GAMES, OPTION_SPECS } from '.';

export const DealSchema = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_DEAL));

export type OptionRefusal =
  | { readonly code: 'badDeal' }
  | { readonly code: 'badValue'; readonly name: string; readonly values: readonly OptionValue[] }
  | { readonly code: 'unknownOption'; readonly name: string; readonly names: readonly string[] };

/** The allowed values of each option. `deal` is always allowed, and is not listed. */
export type AllowedOptionValues = Readonly<Record<string, readonly OptionValue[]>>;

export const GAME_OPTION_VALUES: AllowedOptionValues = {
  game: GAMES.map(({ id }) => id),
  ...Object.fromEntries(Object.entries(OPTION_SPECS).map(([name, { values }]) => [name, values])),
};

/** Returns the entries of `input` that are not `undefined`, or an error for an unknown name or a disallowed value. */
export function validateOptions(
  input: object,
  allowed: AllowedOptionValues,
): Result<Record<string, OptionValue>, OptionRefusal> {
  const entries = Object.entries(input).filter((entry): entry is [string, OptionValue] => entry[1] !== undefined);
  for (const [name, value] of entries) {
    const values = Object.hasOwn(allowed, name) ? allowed[name] : undefined;
    if (name === 'deal') {
      if (!v.is(DealSchema, value)) return err({ code: 'badDeal' });
    } else if (!values) return err({ code: 'unknownOption', name, names: [...Object.keys(allowed), 'deal'] });
    else if (!values.includes(value)) return err({ code: 'badValue', name, values });
  }
  return ok(Object.fromEntries(entries));
}
