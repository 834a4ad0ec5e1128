import assert from 'node:assert/strict';
import type { ThreadListener } from '../../../src/host/platform/platform';
import { SolverClient } from '../../../src/host/solver/client';
import { waitUntil } from '../../support/wait-until';

const HINT_REQUEST = { type: 'hint', rules: { game: 'klondike' }, deal: 1, moves: [] } as const;

describe('the solver’s client', () => {
  let threads: (ThreadListener & { posted: unknown[]; isStopped?: boolean })[];
  let client: SolverClient;
  const createClient = (idleMs?: number) =>
    new SolverClient(async (listener) => {
      const thread = { ...listener, posted: [] as unknown[], isStopped: false };
      threads.push(thread);
      return { post: (message) => thread.posted.push(message), terminate: () => (thread.isStopped = true) };
    }, idleMs);
  const waitForRequests = (threadIndex: number, count = 1) =>
    waitUntil(() => assert.equal(threads[threadIndex].posted.length, count));

  beforeEach(() => ([threads, client] = [[], createClient()]));
  afterEach(() => client.dispose());

  it('starts one worker, and asks it one question at a time', async () => {
    const responses = Promise.all([client.sendRequest(HINT_REQUEST), client.sendRequest(HINT_REQUEST)]);
    await waitForRequests(0);
    threads[0].onMessage({ response: 'first' });
    await waitForRequests(0, 2);
    threads[0].onMessage({ response: 'second' });
    assert.deepEqual([await responses, threads.length], [['first', 'second'], 1]);
  });

  it('cancels by ending the worker, and ignores what that worker says afterwards', async () => {
    const controller = new AbortController();
    const [cancelledRequest, nextRequest] = [
      client.sendRequest(HINT_REQUEST, controller.signal),
      client.sendRequest(HINT_REQUEST),
    ];
    await waitForRequests(0);
    controller.abort();
    assert.deepEqual([await cancelledRequest, threads[0].isStopped], [undefined, true]);
    await waitForRequests(1);
    threads[0].onMessage({ response: 'late' });
    threads[0].onExit('exit');
    threads[1].onMessage({ response: 'fresh' });
    assert.equal(await nextRequest, 'fresh');
  });

  it('rejects with the cause when the solver throws or the worker dies, and then answers again', async () => {
    const throwingRequest = client.sendRequest(HINT_REQUEST);
    await waitForRequests(0);
    threads[0].onMessage({ stack: 'TypeError at search' });
    await assert.rejects(throwingRequest, { cause: 'TypeError at search' });
    const killedRequest = client.sendRequest(HINT_REQUEST);
    await waitForRequests(0, 2);
    threads[0].onExit('out of memory');
    await assert.rejects(killedRequest, { cause: 'out of memory' });
    const nextRequest = client.sendRequest(HINT_REQUEST);
    await waitForRequests(1);
    threads[1].onMessage({ response: 'fine' });
    assert.equal(await nextRequest, 'fine');
  });

  it('ends an idle worker, but not one that is answering', async () => {
    client = createClient(0);
    const response = client.sendRequest(HINT_REQUEST);
    await waitForRequests(0);
    client.stopIfIdle();
    assert.equal(threads[0].isStopped, false);
    threads[0].onMessage({ response: 'done' });
    await response;
    await waitUntil(() => assert.ok(threads[0].isStopped));
  });
});
