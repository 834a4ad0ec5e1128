import { isFailure, type WorkInterruption } from '../../core/work/interruption';
import type { EditorServices } from '../session';

export type Clock = Pick<EditorServices, 'getMonotonicMs' | 'setTimer'>;

/** How long to wait for a build's next task to start. The editor does not report that tasks form a sequence. */
export const MAX_STEP_GAP_MS = 2000;

/** Groups tasks that start together or consecutively into builds, so that a server's task delays no later build. */
export class BuildTracker<Task> {
  private builds: Build<Task>[] = [];
  private readonly emitted = new WeakSet<WorkInterruption>();
  private lastEmitted?: WorkInterruption;

  /** `onInterruption` can receive the same failure object again, in case the player missed it the first time. */
  constructor(
    private readonly clock: Clock,
    private readonly onInterruption: (interruption: WorkInterruption) => void,
  ) {}

  startTask(task: Task, startMs = this.clock.getMonotonicMs()): void {
    this.getBuildAt(startMs).startTask(task, startMs);
  }

  /** `outcome` is `undefined` for a task that the user terminated. A task whose start was missed still counts. */
  endTask(task: Task, outcome?: WorkInterruption): void {
    const build = this.builds.find(({ startTimes }) => startTimes.has(task));
    if (build || outcome) (build ?? this.getBuildAt(this.clock.getMonotonicMs())).endTask(task, outcome);
  }

  dispose(): void {
    for (const build of this.builds) build.cancelEndTimer?.();
  }

  /** A failure is not repeated after another build's interruption. */
  private emitInterruption(interruption: WorkInterruption): void {
    if (this.emitted.has(interruption) && interruption !== this.lastEmitted) return;
    this.emitted.add(interruption);
    this.lastEmitted = interruption;
    this.onInterruption(interruption);
  }

  /** Returns the build in which a task started or ended just before `timeMs`, or else a new one. */
  private getBuildAt(timeMs: number): Build<Task> {
    const isRecent = ({ lastEventMs }: Build<Task>) => timeMs - lastEventMs < MAX_STEP_GAP_MS;
    this.builds = this.builds.filter((build) => isRecent(build) || build.startTimes.size > 0);
    const build =
      this.builds.findLast(isRecent) ??
      new Build<Task>(this.clock, (interruption) => this.emitInterruption(interruption));
    if (!this.builds.includes(build)) this.builds.push(build);
    return build;
  }
}

/** Interrupts when one of its tasks fails, and when all have ended. */
class Build<Task> {
  lastEventMs = -Infinity;
  readonly startTimes = new Map<Task, number>();
  private failure?: { readonly interruption: WorkInterruption; readonly concurrentTasks: readonly Task[] };
  cancelEndTimer?: () => void;

  constructor(
    private readonly clock: Clock,
    private readonly onInterruption: (interruption: WorkInterruption) => void,
  ) {}

  startTask(task: Task, startMs: number): void {
    this.cancelEndTimer?.();
    this.startTimes.set(task, startMs);
    this.lastEventMs = startMs;
  }

  endTask(task: Task, outcome?: WorkInterruption): void {
    this.lastEventMs = this.clock.getMonotonicMs();
    const startedAt = this.startTimes.get(task) ?? this.lastEventMs;
    this.startTimes.delete(task);
    this.cancelEndTimer?.();
    if (outcome && isFailure(outcome)) this.reportFailure(task, startedAt, outcome);
    if (this.startTimes.size > 0) return;
    this.cancelEndTimer = this.clock.setTimer(MAX_STEP_GAP_MS, () => {
      const interruption = this.failure?.interruption ?? outcome;
      this.failure = undefined;
      if (interruption) this.onInterruption(interruption);
    });
  }

  /** Tasks that started together share one failure. Any other failure is new. */
  private reportFailure(task: Task, startedAt: number, interruption: WorkInterruption): void {
    if (!this.failure?.concurrentTasks.includes(task)) {
      const concurrentTasks = [...this.startTimes].filter(
        ([, startTime]) => Math.abs(startTime - startedAt) < MAX_STEP_GAP_MS,
      );
      this.failure = { interruption, concurrentTasks: concurrentTasks.map(([concurrentTask]) => concurrentTask) };
    }
    this.onInterruption(this.failure.interruption);
  }
}
