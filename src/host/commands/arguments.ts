import { ok, err } from '../../engine/result';
import type { GameOptions } from '../../games/game-type';
import { validateOptions, type AllowedOptionValues } from '../../games/options';
import type { RefusalReason } from '../../core/text/refusals';
import type { ArgumentSchema } from './command';
import { ChosenFile } from './dialogs';

// The schemas of the commands' arguments.

export const createStringSchema =
  (refusalReason: RefusalReason): ArgumentSchema<string> =>
  (argument) =>
    typeof argument === 'string' ? ok(argument) : err(refusalReason);

export const createEnumSchema =
  <T>(values: readonly T[], refusalReason: RefusalReason): ArgumentSchema<T> =>
  (argument) =>
    values.includes(argument as T) ? ok(argument as T) : err(refusalReason);

/** Accepts an object with the `allowed` options. `deal` is always allowed. */
export const createOptionsSchema =
  (allowed: AllowedOptionValues): ArgumentSchema<GameOptions> =>
  (argument) =>
    typeof argument === 'object' && !Array.isArray(argument)
      ? validateOptions(argument as object, allowed)
      : err({ code: 'needsOptions' });

/** Returns the pressed key if `argument` comes from a default keybinding. */
export function getPressedKey(argument: unknown): string | undefined {
  const { key } = Object(argument) as { key?: unknown };
  return typeof key === 'string' ? key : undefined;
}

/** Schema for a command whose key can also select a pile. */
export const parseKeyArgument: ArgumentSchema<string | undefined> = (argument) => ok(getPressedKey(argument));

/** Maps any other value to `undefined`, so that the command opens a file dialog. */
export const parseFileArgument: ArgumentSchema<ChosenFile | undefined> = (argument) =>
  ok(argument instanceof ChosenFile ? argument : undefined);
