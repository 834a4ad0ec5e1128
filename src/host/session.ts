import type { Effect, Intent, UpdateContext } from '../core/intent';
import type { Search } from '../core/searches';
import { createInitialState, type Settings, type State } from '../core/state';
import type { LogEvent } from '../records/puzzle/log-events';
import { getRatingChange } from '../records/puzzle/progress';
import { parseCatalogue } from '../records/puzzle/catalogue';
import type { Catalogue } from '../records/puzzle/puzzle';
import { getPuzzleActivity } from '../records/rounds/activity';
import type { OpenRounds } from '../records/rounds/open-rounds';
import { updateRating } from '../records/puzzle/activity';
import type { Summary } from '../records/statistics/summary';
import type { RemoteSolver } from '../solver/requests';
import type { Notice } from '../core/text/notices';
import { SearchRunner } from './solver/searches';
import { getErrorMessage, type StorageEnvironment } from './storage/environment';
import { Storage } from './storage/storage';
import { Store, type IntentFactory } from './store';

const END_ANIMATION_MS = 700;

/** The editor services that a session depends on, other than storage. */
export interface EditorServices {
  readonly quickSolver: RemoteSolver;
  readonly deepSolver: RemoteSolver;
  readonly reviewSolver: RemoteSolver;
  /** Returns a monotonic time in integer milliseconds. */
  getMonotonicMs(): number;
  /** Returns the date in the player's time zone, as `YYYY-MM-DD`. */
  getToday(): string;
  /** Resolves once the time zone of `getToday` is known or cannot be found. May open the table to get it. */
  ensureTimeZone(): Promise<void>;
  random(): number;
  setTimer(delayMs: number, callback: () => void): () => void;
  /** Resolves after the page has painted. A save waits for this, because the editor does both on one thread. */
  waitForPaint(): Promise<unknown>;
  onStateChanged(): void;
  onSummaryChanged(summary: Summary): void;
  onAttemptsChanged(): void;
  /** Shows a progress indicator for `search` until `completion` settles. */
  showSearchProgress(search: Search, completion: Promise<unknown>): void;
  announce(notice: Notice): void;
  notify(notice: Notice): void;
  writeClipboard(text: string): PromiseLike<unknown>;
  revealTable(): void;
  /** Reads the text of the puzzle catalogue file. */
  readPuzzleFile(): Promise<string>;
}

/** One window's store, connected to the storage and the solvers that run its effects. */
export class Session {
  readonly store: Store;
  readonly storage: Storage;
  readonly searches: SearchRunner;
  /** Ids of the puzzles shown in this window. A skipped puzzle is not logged, and should not repeat at once. */
  readonly presentedPuzzleIds = new Set<string>();
  private cachedCatalogue?: Catalogue;
  private isTableActive = false;

  /** `windowId` identifies the window that a restored tab belonged to. */
  constructor(
    readonly environment: StorageEnvironment,
    readonly editor: EditorServices,
    settings: Settings,
    windowId?: unknown,
  ) {
    this.searches = new SearchRunner(
      editor.quickSolver,
      editor.deepSolver,
      editor.reviewSolver,
      () => new Promise<void>((resolve) => editor.setTimer(END_ANIMATION_MS, resolve)),
    );
    this.storage = new Storage(environment, {
      window: windowId,
      beforeSave: () => editor.waitForPaint(),
      setTimer: (delayMs, callback) => editor.setTimer(delayMs, callback),
      onStatisticsChanged: ({ summary, games }) => {
        this.post({ type: 'counted', totals: summary.headline, history: games, daily: summary.daily });
        editor.onSummaryChanged(summary);
      },
    });
    this.store = new Store(createInitialState(settings, this.storage.totals), {
      createUpdateContext: () => this.createUpdateContext(),
      setTimer: (delayMs, callback) => editor.setTimer(delayMs, callback),
      post: (intent) => this.post(intent),
      runEffect: (effect) => this.runEffect(effect),
      onStateChanged: (state) => this.onStateChanged(state),
    });
  }

  /** Dispatches `intent` without awaiting it, and reports a failure. */
  post(intent: Intent | IntentFactory): void {
    this.reportRejection(`handling ${'type' in intent ? intent.type : 'an event'}`, this.store.dispatch(intent));
  }

  /** Reports a rejection of `promise`, a background task that nothing awaits. */
  reportRejection(operation: string, promise: PromiseLike<unknown>): void {
    promise.then(undefined, (error: unknown) => this.reportError(operation, error));
  }

  /** Logs `error` and notifies the player. */
  reportError(operation: string, error: unknown): void {
    this.environment.logError(operation, error);
    this.environment.showStorageError({ code: 'fault', cause: getErrorMessage(error) });
  }

  /** Awaits `promise`. If it rejects, logs the error and returns `fallback`. */
  async awaitWithFallback<T, Fallback>(
    operation: string,
    promise: PromiseLike<T>,
    fallback: Fallback,
  ): Promise<T | Fallback> {
    return promise.then(undefined, (error: unknown) => (this.environment.logError(operation, error), fallback));
  }

  /** Loads the saved rounds, unless this window owns its open rounds by the time the load is dequeued. */
  async load(): Promise<void> {
    await this.store.dispatch(async ({ ownsOpenRounds }) => {
      const loaded = ownsOpenRounds ? undefined : await this.storage.load();
      return loaded && { type: 'loaded', ...loaded, openRounds: await this.refreshRating(loaded.openRounds) };
    });
  }

  /** The rating that was saved with a puzzle can be outdated, so it is derived from the log again. */
  private async refreshRating(openRounds: OpenRounds): Promise<OpenRounds> {
    const [round, ...suspendedRounds] = openRounds.rounds;
    const puzzleActivity = getPuzzleActivity(round);
    if (!round || !puzzleActivity?.rating) return openRounds;
    const activity = updateRating(puzzleActivity, getRatingChange(await this.storage.puzzles.readProgress()));
    return { ...openRounds, rounds: [{ ...round, activity }, ...suspendedRounds] };
  }

  /** Loads the puzzle catalogue on first use. */
  async getCatalogue(): Promise<Catalogue> {
    return (this.cachedCatalogue ??= parseCatalogue(await this.editor.readPuzzleFile()));
  }

  /** Resolves once every intent dispatched so far is applied and saved. */
  async flush(): Promise<void> {
    await this.store.dispatch(() => Promise.resolve(undefined));
    await this.storage.waitUntilIdle();
  }

  private onStateChanged(state: State): void {
    this.editor.onStateChanged();
    const wasTableActive = this.isTableActive;
    this.isTableActive = state.presence === 'visible' && !state.isAway;
    if (wasTableActive && !this.isTableActive) void this.storage.onTableDeactivated();
  }

  private createUpdateContext(): UpdateContext {
    const { editor, environment } = this;
    const time = environment.getTime();
    const order = this.storage.clock.nextTimestamp(time);
    const dealInputs = {
      id: environment.generateId(),
      random: editor.random(),
      dealCursors: this.storage.dealCursors.all,
    };
    return { time, order, ticks: editor.getMonotonicMs(), today: editor.getToday(), ...dealInputs };
  }

  private runEffect(effect: Effect): PromiseLike<unknown> | undefined {
    const { editor, storage, searches } = this;
    switch (effect.type) {
      case 'save':
        return storage.save(effect.openRounds, effect.paused);
      case 'copy':
        return editor.writeClipboard(effect.text);
      case 'bookmark':
        return storage.dealCursors.update(effect.bookmark);
      case 'keepChoice':
        return this.awaitWithFallback('keeping a choice', storage.gameOptions.save(effect.options), undefined);
      case 'record':
        storage.history.add(effect.record);
        break;
      case 'keepReview':
        return this.flush().then(() => storage.statistics.saveReviewResult(effect.id, effect.moveCount, effect.review));
      case 'log':
        return this.awaitWithFallback('logging an attempt', this.appendLogEvents(effect.facts), undefined);
      case 'recount':
        this.reportRejection(
          'counting the games',
          this.flush().then(() => storage.statistics.tryRecompute()),
        );
        break;
      case 'search':
        this.startSearch(effect.search);
        break;
      case 'cancelSearch':
        searches.cancel(effect.search);
        break;
      case 'announce':
      case 'notify':
        editor[effect.type](effect.notice);
        break;
      case 'reveal':
        editor.revealTable();
    }
    return undefined;
  }

  private async appendLogEvents(events: readonly LogEvent[]): Promise<void> {
    const { puzzles } = this.storage;
    // `puzzles` runs these calls in order.
    const [before, , after] = await Promise.all([puzzles.readProgress(), puzzles.add(events), puzzles.readProgress()]);
    this.editor.onAttemptsChanged();
    const [event] = events;
    if (event?.type === 'attempt')
      this.post({ type: 'rated', puzzle: event.puzzle, rating: getRatingChange(before, after) });
  }

  private startSearch(search: Search): void {
    const resultPromise = this.searches
      .runSearch(search, (findings) => this.post({ type: 'progressed', search, findings }))
      .catch((error: unknown) => {
        this.environment.logError(`searching for ${search.purpose}`, error, search.game);
        return undefined;
      });
    this.editor.showSearchProgress(search, resultPromise);
    void resultPromise.then((answer) => this.post({ type: 'answered', search, answer }));
  }
}
