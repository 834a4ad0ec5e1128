import type { RefusalReason } from '../../core/text/refusals';
import type { CommandResult } from '../../core/transaction';
import type { WorkInterruption } from '../../core/work/interruption';
import type { Result } from '../../engine/result';
import type { OptionValue } from '../../engine/variant';
import type { AppearanceSettings } from '../../protocol/table';
import type { AgentFiles } from '../platform/agent-files';
import type { ProgressCallback } from '../progress-callback';
import type { FocusTarget } from './focus-targets';

/** A file that the player chose. Failures are `FileError`s. */
export abstract class ChosenFile {
  abstract getSize(): Promise<number>;
  abstract read(): Promise<Uint8Array>;
  abstract write(bytes: Uint8Array): Promise<void>;
}

/** A quick pick item. One without `choose` is a separator. */
export interface PickerRow {
  readonly label: string;
  readonly description?: string;
  readonly detail?: string;
  readonly choose?: () => Promise<CommandResult>;
}

export interface TextPrompt {
  readonly title: string;
  readonly prompt: string;
  readonly placeHolder: string;
  readonly ignoreFocusOut?: boolean;
}

export interface AppearanceChoice {
  readonly name: keyof AppearanceSettings;
  readonly heading: string;
  readonly values: readonly { readonly value: OptionValue; readonly label: string }[];
}

export type SurfaceKind = 'tab' | 'view';

/** Operations on the extension's surfaces and the rest of the workbench. */
export interface WorkbenchActions {
  revealStatistics(): void;
  revealToday(): void;
  moveTable(surfaceKind: SurfaceKind): Promise<void>;
  /** Hides the table unless the key was pressed outside it (`from`). Resolves to whether it was hidden. */
  leaveTable(from: FocusTarget | 'table' | undefined): Promise<boolean>;
  /** Returns the focus to a table that lost it to the palette or a dialog. */
  restoreFocus(): Promise<void>;
  showPalette(prefix: string): Promise<void>;
  showLog(): void;
  showMenu(): void;
  revealInterruptionSource(interruption: WorkInterruption): Promise<void>;
  /** Ignores further bells from the terminal command that rang, until it ends. */
  muteInterruptionSource(interruption: WorkInterruption): void;
  /** Fails if this extension host cannot reach the files of the window's coding agents. */
  loadAgentFiles(): Promise<Result<AgentFiles, RefusalReason>>;
}

/** The UI available to commands. A dialog collects an argument and changes no state itself. */
export interface Dialogs extends WorkbenchActions {
  /** Prompts for text, and validates it with `parse` as the player types. */
  promptForInput<T>(
    parse: (text: string) => Result<T, RefusalReason>,
    prompt: TextPrompt,
  ): Promise<Result<T, RefusalReason>>;
  /** Resolves to the result of the row that is chosen. */
  showQuickPick(title: string, rows: readonly PickerRow[]): Promise<CommandResult>;
  /** Resolves to whether any setting was changed. */
  pickAppearance(
    choices: readonly AppearanceChoice[],
    initial: AppearanceSettings,
    preview: (appearance: AppearanceSettings) => void,
  ): Promise<boolean>;
  pickFile(purpose: 'open' | 'save', title: string): Promise<ChosenFile | undefined>;
  confirm(message: string, detail: string, confirmLabel: string): Promise<boolean>;
  /** Shows the difference between two texts of `file`, and resolves to whether the player accepts it. */
  confirmFileChange(file: string, before: string, after: string): Promise<boolean>;
  showInformation(text: string): void;
  /** Runs `job` with a cancellable progress notification. */
  runWithProgress<T>(title: string, job: (onProgress: ProgressCallback) => Promise<T>): Promise<T>;
  readClipboard(): Promise<string>;
  /** Returns the selected text of the active text editor, or an empty string. */
  readSelection(): string;
  /** Runs a built-in editor command. */
  executeCommand(id: string, argument?: unknown): Promise<void>;
}
