import { parseJson } from '../../records/fields/fields';
import { MAX_SAVE_LENGTH, parseSave, type Save, type SaveRefusal } from '../../records/saves/save';
import { SerialTaskQueue } from '../serial-task-queue';
import { AppendOnlyDirectory } from './append-only-directory';
import type { GlobalState } from './global-state';
import { awaitOrLogError, type StorageEnvironment } from './environment';
import { StorageErrorReporter } from './storage-error-reporter';

export const SAVE_KEY = 'save';

export interface LocatedSave {
  readonly save: Save;
  /** Absent for the save in `globalState`. */
  readonly file?: { readonly directory: AppendOnlyDirectory; readonly name: string };
}

/** A save that this version cannot read. */
interface UnreadableSave {
  readonly reason: SaveRefusal;
  readonly text: string;
  readonly file: LocatedSave['file'];
}

/** Reads and writes saves, one per file. The latest is also in `globalState`, where any window can overwrite it. */
export class SaveFiles {
  private readonly directory: AppendOnlyDirectory;
  /** The save directory of release 1.0.0, which would treat newer saves as damaged, so those are stored separately. */
  private readonly legacyDirectory: AppendOnlyDirectory;
  private readonly quarantineDirectory: AppendOnlyDirectory;
  private readonly readErrorReporter: StorageErrorReporter;
  private readonly writeErrorReporter: StorageErrorReporter;
  /** Concurrent repairs would quarantine the same save twice. */
  private readonly repairQueue = new SerialTaskQueue();
  private isStateUnreadable = false;

  constructor(
    private readonly environment: StorageEnvironment,
    private readonly state: GlobalState,
  ) {
    this.directory = new AppendOnlyDirectory(environment, 'saves');
    this.legacyDirectory = new AppendOnlyDirectory(environment, 'windows');
    this.quarantineDirectory = new AppendOnlyDirectory(environment, 'set-aside');
    this.readErrorReporter = new StorageErrorReporter(environment, 'cannotReadSaves', 'reading the saved games');
    this.writeErrorReporter = new StorageErrorReporter(environment, 'cannotSave', 'saving the game');
  }

  /** Returns all readable saves, most recent first, and writes nothing. */
  async findAll(): Promise<LocatedSave[]> {
    return sortReadableSaves(await this.readAllSaves());
  }

  /** Like `findAll`, but also quarantines unreadable saves and deletes stale temporary files. */
  findAndRepair(): Promise<LocatedSave[]> {
    return this.repairQueue.run(async () => {
      const saves = await this.readAllSaves();
      this.isStateUnreadable = saves.some((found) => 'reason' in found && !found.file);
      for (const found of saves)
        if ('reason' in found) await this.readErrorReporter.tryRun(() => this.quarantineSave(found));
      for (const directory of [this.directory, this.legacyDirectory]) await directory.removeStaleTempFiles();
      return sortReadableSaves(saves);
    });
  }

  /** Whether this is the save in `globalState` and its file was never written: it has `notInFile`, or is the latest. */
  isOnlyInState({ save, file }: LocatedSave, saves: readonly LocatedSave[]): boolean {
    const { notInFile } = Object(this.state.get(SAVE_KEY)) as { notInFile?: unknown };
    return !file && (notInFile === true || save === saves[0]?.save);
  }

  /** Writes `save` to a new file. On failure, notifies the player and returns `undefined`. */
  async addFile(save: Save): Promise<LocatedSave['file']> {
    let name: string | undefined;
    await this.writeErrorReporter.tryRun(
      async () => (name = await this.directory.addFile('', '.json', JSON.stringify(save))),
    );
    return name === undefined ? undefined : { directory: this.directory, name };
  }

  async writeToState(save: Save, isInFile: boolean): Promise<void> {
    // An unreadable save must not be overwritten until it is quarantined.
    if (this.isStateUnreadable) return;
    const stored = isInFile ? save : { ...save, notInFile: true };
    await awaitOrLogError(this.environment, 'saving the game in globalState', this.state.set(SAVE_KEY, stored));
  }

  private async readAllSaves(): Promise<(LocatedSave | UnreadableSave)[]> {
    const found: (LocatedSave | UnreadableSave)[] = [];
    const searches = [this.directory, this.legacyDirectory].map((directory) => this.readDirectory(directory, found));
    await Promise.allSettled(searches);
    await this.readErrorReporter.tryRun(() => Promise.all(searches));
    const stored = this.state.get(SAVE_KEY);
    if (stored === undefined) return found;
    const parsed = parseSave(stored);
    if (!parsed.ok) return [...found, { reason: parsed.reason, text: JSON.stringify(stored), file: undefined }];
    const { owner, savedAt } = parsed.value;
    const isInFile = sortReadableSaves(found).some(
      ({ save }) => save.owner.window === owner.window && save.savedAt === savedAt,
    );
    return isInFile ? found : [...found, { save: parsed.value }];
  }

  /** Appends the saves of a directory to `found`, and then throws the first read error, if any. */
  private async readDirectory(directory: AppendOnlyDirectory, found: (LocatedSave | UnreadableSave)[]): Promise<void> {
    const readNames = new Set<string>();
    const selectUnread = (names: string[]) => names.filter((name) => name.endsWith('.json') && !readNames.has(name));
    const { errors } = await directory.readFiles(selectUnread, (name, text) => {
      readNames.add(name);
      const parsed = parseSave(text.length > MAX_SAVE_LENGTH ? undefined : parseJson(text));
      if (parsed.ok) found.push({ save: parsed.value, file: { directory, name } });
      // A newer version's file stays where that version will look for it.
      else if (parsed.reason.code === 'saveIsDamaged')
        found.push({ reason: parsed.reason, text, file: { directory, name } });
    });
    for (const error of errors.values()) throw error;
  }

  private async quarantineSave({ reason, text, file }: UnreadableSave): Promise<void> {
    await this.quarantineDirectory.addFile('', '.json', text);
    this.environment.showStorageError(reason);
    if (file) return file.directory.removeFile(file.name);
    await this.state.set(SAVE_KEY, undefined);
    this.isStateUnreadable = false;
  }
}

const sortReadableSaves = (saves: readonly (LocatedSave | UnreadableSave)[]): LocatedSave[] =>
  saves.filter((found) => 'save' in found).sort((a, b) => b.save.savedAt - a.save.savedAt);
