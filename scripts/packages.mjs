import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const getModifiedTime = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Installs the npm packages if they are missing or older than the lock file, so that every script works on a fresh clone. */
export function ensurePackages() {
  if (getModifiedTime('node_modules/.package-lock.json') >= getModifiedTime('package-lock.json') - 5000) return;
  console.log('Installing the npm packages (npm ci).');
  execSync('npm ci --include=dev --no-audit --no-fund', { stdio: 'inherit' });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) ensurePackages();
