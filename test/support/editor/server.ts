import { randomBytes } from 'node:crypto';
import { startServer, type Server } from '../../../scripts/editor/server';

export interface TestServer extends Server {
  readonly sessionCookie: { name: string; value: string; url: string };
}

/** Starts a server that accepts only requests with `sessionCookie`, whose value is a random secret. */
export async function startTestServer(profile: string, flags: string[], variables = {}): Promise<TestServer> {
  // With a SHA-256 `HASHED_PASSWORD` the cookie is that hash, so no request pays for an Argon2 check.
  const secret = randomBytes(32).toString('hex');
  const server = await startServer(profile, flags, { ...variables, HASHED_PASSWORD: secret });
  return { ...server, sessionCookie: { name: 'code-server-session', value: secret, url: server.address } };
}
