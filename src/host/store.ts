import { getNextTickTime } from '../core/clock';
import type { Effect, Intent, UpdateContext } from '../core/intent';
import type { Search } from '../core/searches';
import type { State } from '../core/state';
import type { CommandResult } from '../core/transaction';
import { update } from '../core/update';

/**
 * Builds an intent from asynchronous reads, such as the history. Blocks the queue, so it must never await user input.
 */
export type IntentFactory = (state: State) => Promise<Intent | undefined>;

export interface StoreEnvironment {
  createUpdateContext(): UpdateContext;
  /** Calls `callback` after `delayMs`. Returns a function that cancels the timer. */
  setTimer(delayMs: number, callback: () => void): () => void;
  /** Dispatches `intent` without awaiting it. */
  post(intent: Intent): void;
  /** Runs `effect`. The dispatch that produced it awaits the returned promise. */
  runEffect(effect: Effect): PromiseLike<unknown> | undefined;
  onStateChanged(state: State): void;
}

type ResultResolver = (result: Promise<CommandResult>) => void;

interface QueuedIntent {
  readonly intent: Intent | IntentFactory;
  readonly resolve: ResultResolver;
  readonly reject: (error: unknown) => void;
}

/** The sole owner of the state. Applies intents in FIFO order and runs their effects. */
export class Store {
  private readonly queue: QueuedIntent[] = [];
  private readonly resolversBySearch = new Map<Search, ResultResolver[]>();
  private isDraining = false;
  private timer?: { readonly dueMs: number; readonly cancel: () => void };

  constructor(
    private currentState: State,
    private readonly environment: StoreEnvironment,
  ) {}

  get state(): State {
    return this.currentState;
  }

  /** Resolves once the intent's own change is saved. */
  dispatch(intent: Intent | IntentFactory): Promise<CommandResult> {
    return new Promise((resolve, reject) => {
      this.queue.push({ intent, resolve, reject });
      if (!this.isDraining) void this.drainQueue();
    });
  }

  dispose(): void {
    this.timer?.cancel();
  }

  private async drainQueue(): Promise<void> {
    this.isDraining = true;
    for (let entry = this.queue.shift(); entry; entry = this.queue.shift()) {
      try {
        const intent = typeof entry.intent === 'function' ? await entry.intent(this.currentState) : entry.intent;
        entry.resolve(intent ? this.applyIntent(intent) : Promise.resolve(undefined));
      } catch (error) {
        entry.reject(error);
      }
    }
    this.isDraining = false;
  }

  private applyIntent(intent: Intent): Promise<CommandResult> {
    const context = this.environment.createUpdateContext();
    const { state, effects, result } = update(this.currentState, intent, context);
    this.currentState = state;
    const completion = Promise.all(effects.map((effect) => Promise.resolve(this.environment.runEffect(effect)))).then(
      () => result,
    );
    this.environment.onStateChanged(state);
    this.scheduleTick(context.ticks);

    if (intent.type === 'answered') {
      for (const resolve of this.resolversBySearch.get(intent.search) ?? []) resolve(completion);
      this.resolversBySearch.delete(intent.search);
    }
    if (!result || !('awaits' in result)) return completion;
    const search = result.awaits as Search;
    return new Promise((resolve) => {
      this.resolversBySearch.set(search, [...(this.resolversBySearch.get(search) ?? []), resolve]);
    });
  }

  private scheduleTick(nowMs: number): void {
    const dueMs = getNextTickTime(this.currentState);
    if (dueMs === this.timer?.dueMs) return;
    this.timer?.cancel();
    const onTick = () => {
      this.timer = undefined;
      this.environment.post({ type: 'tick' });
    };
    this.timer =
      dueMs === undefined
        ? undefined
        : { dueMs, cancel: this.environment.setTimer(Math.max(1, dueMs - nowMs), onTick) };
  }
}
