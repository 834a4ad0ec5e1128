import * as vscode from 'vscode';
import type { SurfaceKind } from '../commands/dialogs';
import type { ErrorLog } from '../error-log';
import type { KeyValueStore } from '../storage/environment';
import { TABLE_LOCATION_KEY, readTableLocation, type TableLocation } from './table-location';
import type { Surface } from './surface';
import type { TabSurface } from './tab-surface';
import { chooseViewColumn } from './tabs';
import type { ViewSurface } from './view-surface';

/** Manages the table's two surfaces. One shows the table at a time, and it reopens at its last location. */
export class TableSurfaceManager {
  private readonly changeEmitter = new vscode.EventEmitter<void>();
  /** Fires when the current surface is switched, opened, closed, hidden or shown. */
  readonly onDidChange = this.changeEmitter.event;
  private readonly subscriptions: vscode.Disposable;
  private location: TableLocation;
  /** The previous surface, until it has closed. Its remaining events must not make it current again. */
  private closingSurface?: Surface;

  constructor(
    readonly tab: TabSurface,
    readonly view: ViewSurface,
    private readonly globalState: KeyValueStore,
    private readonly log: ErrorLog,
  ) {
    this.location = readTableLocation(globalState);
    this.subscriptions = vscode.Disposable.from(
      this.changeEmitter,
      tab.onDidChange(() => this.onSurfaceChanged(tab)),
      view.onDidChange(() => this.onSurfaceChanged(view)),
    );
  }

  get current(): Surface {
    return this.location.inView ? this.view : this.tab;
  }

  reveal(): void {
    if (this.location.inView) this.log.logRejection('showing the view', this.view.reveal());
    else this.tab.reveal(chooseViewColumn(this.location.column));
  }

  async moveTo(surfaceKind: SurfaceKind): Promise<void> {
    const previous = this.current;
    this.saveLocation({ inView: surfaceKind === 'view' });
    if (previous !== this.current) {
      this.closingSurface = previous.presence === 'closed' ? undefined : previous;
      await previous.close();
    }
    this.changeEmitter.fire();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** The editor can restore either surface, regardless of the location that another window saved. */
  private onSurfaceChanged(surface: Surface): void {
    if (this.closingSurface?.presence === 'closed') this.closingSurface = undefined;
    if (surface.presence !== 'closed' && surface !== this.current && surface !== this.closingSurface) {
      if (this.current.presence === 'closed') this.saveLocation({ inView: surface === this.view });
      else this.log.logRejection('closing a second table', surface.close());
    }
    if (this.tab.column) this.saveLocation({ column: this.tab.column });
    this.changeEmitter.fire();
  }

  private saveLocation(change: Partial<TableLocation>): void {
    const location = { ...this.location, ...change };
    if (JSON.stringify(location) !== JSON.stringify(this.location))
      this.log.logRejection('noting the table’s place', this.globalState.update(TABLE_LOCATION_KEY, location));
    this.location = location;
  }
}
