import type { Socket } from 'node:net';
import { createInterface } from 'node:readline';

/** RPC client for the driver extension in one extension host. */
export class HostConnection {
  private readonly pendingRequests = new Map<number, (reply: any) => void>();
  private nextId = 0;

  constructor(private readonly socket: Socket) {
    socket.on('error', () => undefined);
    socket.on('close', () =>
      this.pendingRequests.forEach((settle) => settle({ error: 'The extension host closed the connection.' })),
    );
    createInterface({ input: socket }).on('line', (line) => {
      const reply = JSON.parse(line);
      this.pendingRequests.get(reply.id)?.(reply);
      this.pendingRequests.delete(reply.id);
    });
  }

  async evaluate(callback: (vscode: any, argument: any) => unknown, argument?: unknown): Promise<any> {
    const id = this.nextId++;
    this.socket.write(`${JSON.stringify({ id, source: String(callback), argument })}\n`);
    const reply: any = await new Promise((resolve) => this.pendingRequests.set(id, resolve));
    if (reply.error) throw new Error(reply.error);
    return reply.value;
  }
}
