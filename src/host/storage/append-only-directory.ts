import { awaitOrLogError, type StorageEnvironment } from './environment';

const TEMP_EXTENSION = '.tmp';
const TEMP_FILE_EXPIRY_MS = 60_000;
const MAX_LISTING_COUNT = 4;
const MAX_CONCURRENT_READS = 16;

/**
 * A directory shared with other windows. Each file is created atomically under a unique name and never modified, so no
 * window can overwrite another's data.
 */
export class AppendOnlyDirectory {
  constructor(
    private readonly environment: StorageEnvironment,
    private readonly name: string,
  ) {}

  async listFiles(): Promise<string[]> {
    return (await this.environment.disk.list(this.name)).filter((name) => !name.endsWith(TEMP_EXTENSION));
  }

  /** Deletes temporary files left by a crash. A recent one is kept, since another window may be writing it. */
  async removeStaleTempFiles(): Promise<void> {
    const names = await awaitOrLogError(
      this.environment,
      'looking for old drafts',
      this.environment.disk.list(this.name),
    );
    const isFresh = (tempName: string) =>
      Math.abs(this.environment.getTime() - parseInt(tempName)) < TEMP_FILE_EXPIRY_MS;
    for (const name of names ?? []) if (name.endsWith(TEMP_EXTENSION) && !isFresh(name)) await this.tryRemoveFile(name);
  }

  /** Returns `undefined` if the file does not exist. */
  readFile(name: string): Promise<string | undefined> {
    return this.environment.disk.read(this.resolvePath(name));
  }

  /**
   * Lists the directory, reads the files that `select` returns, and passes each to `onFile` with a progress in [0, 1).
   * A file that vanishes was replaced by another window, so it starts again; `isComplete` is false if files keep
   * vanishing. `errors` has the failed reads of the last pass, by file name.
   */
  async readFiles(
    select: (names: string[]) => string[] | Promise<string[]>,
    onFile: (name: string, text: string, progress: number) => unknown,
  ): Promise<{ errors: Map<string, unknown>; isComplete: boolean }> {
    for (let listingCount = 1; ; listingCount++) {
      const names = await select(await this.listFiles());
      const errors = new Map<string, unknown>();
      const read = (name: string) => this.readFile(name).catch((error: unknown) => void errors.set(name, error));
      let isComplete = true;
      for (let start = 0; start < names.length; start += MAX_CONCURRENT_READS) {
        const batch = names.slice(start, start + MAX_CONCURRENT_READS);
        const texts = await Promise.all(batch.map(read));
        for (const [index, name] of batch.entries()) {
          const text = texts[index];
          if (text === undefined) isComplete &&= errors.has(name);
          else await onFile(name, text, (start + index) / names.length);
        }
      }
      if (isComplete || listingCount === MAX_LISTING_COUNT) return { errors, isComplete };
    }
  }

  /** Atomically writes a new file, and returns its name. */
  async addFile(prefix: string, extension: string, text: string): Promise<string> {
    const { disk } = this.environment;
    const id = this.environment.generateId();
    const [tempName, name] = [`${this.environment.getTime()}-${id}${TEMP_EXTENSION}`, prefix + id + extension];
    try {
      await disk.write(this.resolvePath(tempName), text);
      await disk.rename(this.resolvePath(tempName), this.resolvePath(name));
      return name;
    } catch (error) {
      await this.tryRemoveFile(tempName);
      throw error;
    }
  }

  /** Writes a file that can be regenerated, and then deletes `obsoleteNames`. A failure is only logged. */
  async replaceFiles(
    obsoleteNames: readonly string[],
    prefix: string,
    extension: string,
    text: string,
  ): Promise<string | undefined> {
    const name = await awaitOrLogError(
      this.environment,
      'writing a file that can be made again',
      this.addFile(prefix, extension, text),
    );
    if (name) for (const oldName of obsoleteNames) await this.tryRemoveFile(oldName);
    return name;
  }

  /** Concatenates files as text, which preserves invalid lines. An empty file is left as evidence of a lost line. */
  async concatenateFiles(
    names: readonly string[],
    prefix: string,
    extension: string,
  ): Promise<{ name?: string; joined: string[] }> {
    const read = async (name: string) =>
      (await awaitOrLogError(this.environment, `packing ${this.resolvePath(name)}`, this.readFile(name)))?.trimEnd();
    const texts = await Promise.all(names.map(read));
    const joined = names.filter((_, index) => texts[index]);
    if (joined.length === 0) return { joined };
    const name = await this.addFile(prefix, extension, `${texts.filter(Boolean).join('\n')}\n`);
    await Promise.all(joined.map((oldName) => this.removeFile(oldName)));
    return { name, joined };
  }

  removeFile(name: string): Promise<void> {
    return this.environment.disk.remove(this.resolvePath(name));
  }

  /** Removes a file, and only logs a failure. */
  tryRemoveFile(name: string): Promise<void> {
    return awaitOrLogError(this.environment, `deleting ${this.resolvePath(name)}`, this.removeFile(name));
  }

  private resolvePath(name: string): string {
    return `${this.name}/${name}`;
  }
}
