/** One complete write of a file in the calls directory. */
export interface CallFile {
  readonly name: string;
  readonly text: string;
  readonly modifiedMs: number;
}

/** The file system access that coding agents' hooks need. Only the Node extension host has it. */
export interface AgentFiles {
  readonly isWindows: boolean;
  readonly environment: Readonly<Record<string, string | undefined>>;
  /** Resolves `segments` against the home directory. */
  resolvePath(...segments: string[]): string;
  /** Resolves symlinks and letter case. Returns `path` itself if it does not exist. */
  getRealPath(path: string): string;
  /** Resolves to `undefined` if the file does not exist. Rejects if it is not UTF-8. */
  readText(path: string): Promise<string | undefined>;
  /** Replaces the file atomically, keeping its mode and following a symlink. `undefined` deletes it. */
  writeText(path: string, text: string | undefined): Promise<void>;
  /** Returns the small, non-empty regular files of `directory` that are not being written. */
  readCallFiles(directory: string): CallFile[];
  /** Watches `directory`, which need not exist and is not created. Returns a function that stops watching. */
  watchDirectory(directory: string, onChange: () => void, onError: (error: unknown) => void): () => void;
}
