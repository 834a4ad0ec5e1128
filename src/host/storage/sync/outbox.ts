import * as v from 'valibot';
import { isSameJson, type GlobalState } from '../global-state';
import type { StorageEnvironment, SetTimer } from '../environment';
import { OUTBOX_KEY, SYNC_KEY } from './keys';

// Each write of `SYNC_KEY` triggers a sync, and syncing too often suspends all of the user's Settings Sync. As a rate
// limit, each write reserves one minute, and none is made while more than two minutes are reserved. That allows a burst
// of three writes, and eight in five minutes.

const RESERVATION_PER_WRITE_MS = 60_000;
const MAX_RESERVATION_MS = 120_000;
const DELAYS_MS = { soon: 0, inTurn: 180_000 };
export type SyncUrgency = keyof typeof DELAYS_MS;

/** Stored so that all windows share the rate limit and a pending change survives a reload. */
const OutboxSchema = v.object({ version: v.literal(1), bookedUntil: v.number(), dueAt: v.optional(v.number()) });

/** The only writer of the synced key. */
export class Outbox {
  private cancelTimer?: () => void;

  /** `onDue` is called when a pending change is due, and should call `writeIfDue` with the latest value. */
  constructor(
    private readonly environment: StorageEnvironment,
    private readonly state: GlobalState,
    private readonly setTimer: SetTimer,
    private readonly onDue: () => void,
  ) {}

  /** Writes `value` if it is due and the rate limit allows, and returns whether it did. */
  async writeIfDue(value: unknown, urgency: SyncUrgency): Promise<boolean> {
    this.cancelTimer?.();
    const [stored, now] = [this.state.get(OUTBOX_KEY), this.environment.getTime()];
    const limiter = v.is(OutboxSchema, stored) ? stored : { bookedUntil: 0, dueAt: undefined };
    const saveLimiter = (bookedUntil: number, dueAt?: number) =>
      this.state.setIfChanged(OUTBOX_KEY, { version: 1, bookedUntil, dueAt });
    // The cap applies only if the clock was set back, which would leave a reservation far in the future.
    const bookedUntil = Math.min(limiter.bookedUntil, now + MAX_RESERVATION_MS + RESERVATION_PER_WRITE_MS);
    if (isSameJson(value, this.state.get(SYNC_KEY))) {
      if (limiter.dueAt !== undefined) await saveLimiter(bookedUntil);
      return false;
    }
    const dueAt = Math.max(
      Math.min(limiter.dueAt ?? Infinity, now + DELAYS_MS[urgency]),
      bookedUntil - MAX_RESERVATION_MS,
    );
    if (dueAt > now) {
      this.cancelTimer = this.setTimer(dueAt - now, this.onDue);
      await saveLimiter(bookedUntil, dueAt);
      return false;
    }
    // In this order, an interrupted window leaves the write reserved and still due.
    const reservedUntil = Math.max(bookedUntil, now) + RESERVATION_PER_WRITE_MS;
    await saveLimiter(reservedUntil, dueAt);
    await this.state.set(SYNC_KEY, value);
    await saveLimiter(reservedUntil);
    return true;
  }
}
