import type { SolverResponses, SolverRequest, RemoteSolver, WorkerReply } from '../../solver/requests';
import type { Thread, ThreadListener } from '../platform/platform';
import { SerialTaskQueue } from '../serial-task-queue';

const IDLE_TIMEOUT_MS = 30_000;

/** Runs a worker that starts on demand and is terminated when idle. Aborting a request terminates it. */
export class SolverClient implements RemoteSolver {
  private readonly requestQueue = new SerialTaskQueue();
  private thread?: Thread;
  private resolveReply?: (reply: WorkerReply) => void;
  private idleTimer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly startThread: (listener: ThreadListener) => Promise<Thread>,
    private readonly idleTimeoutMs = IDLE_TIMEOUT_MS,
  ) {}

  sendRequest<TRequest extends SolverRequest>(
    request: TRequest,
    signal?: AbortSignal,
  ): Promise<SolverResponses[TRequest['type']] | undefined> {
    return this.requestQueue.run(async () => {
      clearTimeout(this.idleTimer);
      const stop = () => this.stop();
      try {
        const thread = (this.thread ??= await this.start());
        if (signal?.aborted) return undefined;
        signal?.addEventListener('abort', stop);
        const reply = await new Promise<WorkerReply>((resolve) => {
          this.resolveReply = resolve;
          thread.post(request);
        });
        if ('stack' in reply) throw new Error(`The solver could not answer “${request.type}”.`, { cause: reply.stack });
        return reply.response as SolverResponses[TRequest['type']] | undefined;
      } finally {
        signal?.removeEventListener('abort', stop);
        this.resolveReply = undefined;
        if (this.thread) this.idleTimer = setTimeout(stop, this.idleTimeoutMs);
      }
    });
  }

  /** Terminates the worker unless a request is in flight. */
  stopIfIdle(): void {
    if (!this.resolveReply) this.stop();
  }

  dispose(): void {
    this.stop();
  }

  private async start(): Promise<Thread> {
    const thread: Thread = await this.startThread({
      onMessage: (reply) => this.thread === thread && this.resolveReply?.(reply as WorkerReply),
      onExit: (stack) => this.thread === thread && this.stop({ stack }),
    });
    return thread;
  }

  private stop(reply: WorkerReply = { response: undefined }): void {
    clearTimeout(this.idleTimer);
    this.thread?.terminate();
    this.thread = undefined;
    this.resolveReply?.(reply);
  }
}
