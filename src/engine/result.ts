import type { Refusal } from './refusal';

/** A failed result. Its reason is a code with parameters, which `src/text` formats. */
export interface Err<RefusalReason = Refusal> {
  readonly ok: false;
  readonly reason: RefusalReason;
}

export type Result<T, Reason = Refusal> = { readonly ok: true; readonly value: T } | Err<Reason>;

export const ok = <T>(value: T): { readonly ok: true; readonly value: T } => ({ ok: true, value });
export const err = <const RefusalReason extends { code: string }>(reason: RefusalReason): Err<RefusalReason> => ({
  ok: false,
  reason,
});
