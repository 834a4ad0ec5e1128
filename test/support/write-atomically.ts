import { renameSync, writeFileSync } from 'node:fs';

/** Writes `path` by renaming a temporary file, because a running editor may read it at any time. */
export function writeAtomically(path: string, text: string): void {
  writeFileSync(`${path}.part`, text);
  renameSync(`${path}.part`, path);
}
