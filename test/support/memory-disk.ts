import { FileError, type Disk, type KeyValueStore } from '../../src/host/storage/environment';

/** A disk in memory. `before` runs ahead of every operation, and may delay it or make it fail. */
export class MemoryDisk implements Disk {
  before: (operation: keyof Disk, path: string) => unknown = () => undefined;

  constructor(readonly files = new Map<string, string>()) {}

  /** Makes every write under `directory` fail and leave an empty file, as on a full disk. */
  simulateFull(directory = ''): void {
    this.before = (operation, path) => {
      if (operation !== 'write' || !path.startsWith(directory)) return;
      this.files.set(path, '');
      throw new FileError('No space left on device');
    };
  }

  clearFaults(): void {
    this.before = () => undefined;
  }

  listNames(directory: string): string[] {
    return [...this.files.keys()].flatMap((path) =>
      path.startsWith(`${directory}/`) ? path.slice(directory.length + 1) : [],
    );
  }

  async list(directory: string) {
    await this.before('list', directory);
    return this.listNames(directory);
  }

  async read(path: string) {
    await this.before('read', path);
    return this.files.get(path);
  }

  async write(path: string, text: string) {
    await this.before('write', path);
    this.files.set(path, text);
  }

  async rename(from: string, to: string) {
    await this.before('rename', to);
    if (!this.files.has(from)) throw new FileError('No such file');
    this.files.set(to, this.files.get(from));
    this.files.delete(from);
  }

  async remove(path: string) {
    await this.before('remove', path);
    this.files.delete(path);
  }
}

/** Keeps values as JSON, as the editor does. */
export class MemoryValues implements KeyValueStore {
  constructor(public values: Record<string, any> = {}) {}

  get(key: string) {
    return this.values[key];
  }

  async update(key: string, value: unknown) {
    this.values = { ...this.values, [key]: value === undefined ? undefined : JSON.parse(JSON.stringify(value)) };
  }
}

type Corruption = (files: Map<string, string>, path: string) => unknown;
const truncateTo =
  (getLength: (text: string) => number): Corruption =>
  (files, path) =>
    files.set(path, files.get(path).slice(0, getLength(files.get(path))));

/** The ways to corrupt one stored file. */
export const CORRUPTIONS: Record<string, Corruption> = {
  emptied: truncateTo(() => 0),
  'cut in mid-line': truncateTo((text) => text.lastIndexOf('\n', text.length / 2) + 10),
  'cut at a line’s end': truncateTo((text) => text.lastIndexOf('\n', text.length / 2) + 1),
  deleted: (files, path) => files.delete(path),
};
