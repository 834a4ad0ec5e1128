import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createAgentFiles } from '../../src/host/platform/node-agent-files';

/** A home directory for one test. Its `files` see none of the real environment variables. */
export class TemporaryHome {
  readonly path = realpathSync(mkdtempSync(join(tmpdir(), "klondike's home ")));
  readonly files = createAgentFiles(this.path, {});

  createDirectory(relativePath: string): string {
    mkdirSync(join(this.path, relativePath), { recursive: true });
    return join(this.path, relativePath);
  }

  writeFile(relativePath: string, content: string | Uint8Array): string {
    this.createDirectory(dirname(relativePath));
    writeFileSync(join(this.path, relativePath), content);
    return join(this.path, relativePath);
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }
}
