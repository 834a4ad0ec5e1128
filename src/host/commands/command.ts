import type { PlayerIntent } from '../../core/intent';
import type { State } from '../../core/state';
import type { CommandResult } from '../../core/transaction';
import type { Result } from '../../engine/result';
import type { RefusalReason } from '../../core/text/refusals';
import type { Session } from '../session';
import type { Dialogs } from './dialogs';

/** The dependencies of a command handler. */
export interface CommandContext {
  readonly session: Session;
  readonly dialogs: Dialogs;
  /** Resolves once the change is saved. A function is called when dequeued, to build the intent from current data. */
  readonly dispatch: (intent: PlayerIntent | ((state: State) => Promise<PlayerIntent>)) => Promise<CommandResult>;
  /** Runs another command. */
  readonly run: (name: string) => Promise<unknown>;
}

/** Validates a command argument and narrows its type. */
export type ArgumentSchema<T> = (argument: unknown) => Result<T, RefusalReason>;

export interface Keybinding {
  readonly key: string;
  /** The macOS key. Defaults to `key` with Cmd in place of Ctrl. */
  readonly mac?: string;
  readonly args?: unknown;
  /** An additional `when` condition, for a key that would be harmful if pressed by accident. */
  readonly when?: string;
  /** Editor context keys under which the built-in binding of `key` takes precedence. */
  readonly yieldsTo?: readonly string[];
  /** Enables the key outside the table: `true` for everywhere, or a complete `when` clause. */
  readonly anywhere?: true | string;
  /** Marks an alternative to the previous binding. The help and the docs omit it. */
  readonly isAlias?: boolean;
}

/** The single declaration of a command. The manifest, the help and the docs are generated from it. */
export interface Command<Argument = unknown> {
  getTitle(): string;
  /** The default keybindings, active while the table has the focus. */
  readonly keys?: readonly (string | Keybinding)[];
  /** Whether the help lists its keys in the guide to making moves instead of the command list. */
  readonly isInKeyGuide?: boolean;
  /** Whether holding the key auto-repeats the command. */
  readonly repeats?: boolean;
  /** The palette's `when` clause, over the context keys of `core/table/editor-view.ts`. Defaults to always. */
  readonly when?: string | false;
  /** Without a schema, any argument is ignored. */
  readonly argument?: ArgumentSchema<Argument>;
  run(context: CommandContext, argument: Argument | undefined): Promise<CommandResult>;
}

/** Commands by their id, without the `klondike.` prefix. */
export type CommandTable = Readonly<Record<string, Command>>;

/** Identity function that infers the handler's argument type from its schema. */
export const defineCommand = <Argument>(definition: Command<Argument>): Command => definition;

/** Defines commands that only dispatch the intent whose `type` is the command's name. */
export const defineIntentCommands = (
  definitions: Partial<Record<PayloadlessIntentType, Omit<Command, 'run'>>>,
): CommandTable =>
  Object.fromEntries(
    Object.entries(definitions).map(([type, metadata]) => [
      type,
      { ...metadata, run: ({ dispatch }: CommandContext) => dispatch({ type } as PlayerIntent) },
    ]),
  );

/** The types of the intents that need no other field. */
type PayloadlessIntentType = {
  [Type in PlayerIntent['type']]: { type: Type } extends PlayerIntent ? Type : never;
}[PlayerIntent['type']];

/** Dispatches `toIntent(value.value)`, or a `refused` intent if `value` is an error. */
export const dispatchResult = <T>(
  { dispatch }: CommandContext,
  value: Result<T, RefusalReason>,
  toIntent: (value: T) => PlayerIntent,
) => dispatch(value.ok ? toIntent(value.value) : { type: 'refused', reason: value.reason });

/** Normalizes `keys`. `args` defaults to `{ key }`, which distinguishes a key press from a programmatic call. */
export const getKeybindings = ({ keys = [] }: Command): Keybinding[] =>
  keys.map((key) => (typeof key === 'string' ? { key } : key)).map((key) => ({ args: { key: key.key }, ...key }));
