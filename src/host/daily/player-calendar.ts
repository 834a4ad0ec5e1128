import type { EditorServices } from '../session';
import type { KeyValueStore } from '../storage/environment';

const TIME_ZONE_KEY = 'timeZone';
const REPORT_TIMEOUT_MS = 5000;

const createDateFormat = (timeZone?: string) =>
  new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });

/** Computes dates in the player's time zone. A remote host's can differ, so the pages report the player's. */
export class PlayerCalendar {
  private timeZone?: string;
  private dateFormat?: Intl.DateTimeFormat;
  private hasRequestedTimeZone = false;
  private onReport?: () => void;

  constructor(
    private readonly globalState: KeyValueStore,
    private readonly isRemote: boolean,
    private readonly onTimeZoneChanged?: (timeZone: string) => void,
  ) {
    // A local host's system time zone is more current than the stored one.
    if (isRemote) this.setTimeZone(globalState.get(TIME_ZONE_KEY));
  }

  /** Returns the date of `time` (epoch milliseconds) as `YYYY-MM-DD`. */
  getDateAt(time: number): string {
    const parts = (this.dateFormat ??= createDateFormat()).formatToParts(time);
    return ['year', 'month', 'day'].map((name) => parts.find(({ type }) => type === name)?.value).join('-');
  }

  async reportTimeZone(timeZone: string | undefined): Promise<void> {
    this.setTimeZone(timeZone);
    this.onReport?.();
    if (this.timeZone !== this.globalState.get(TIME_ZONE_KEY) && this.timeZone)
      await this.globalState.update(TIME_ZONE_KEY, this.timeZone);
  }

  /** If the time zone is unknown, opens the table and waits up to `REPORT_TIMEOUT_MS` for it, at most once. */
  async ensureTimeZone(editor: Pick<EditorServices, 'revealTable' | 'setTimer'>): Promise<void> {
    if (!this.isRemote || this.timeZone || this.hasRequestedTimeZone) return;
    this.hasRequestedTimeZone = true;
    await new Promise<void>((resolve) => {
      const cancelTimer = editor.setTimer(REPORT_TIMEOUT_MS, resolve);
      this.onReport = () => {
        cancelTimer();
        resolve();
      };
      editor.revealTable();
    });
  }

  private setTimeZone(timeZone: unknown): void {
    if (typeof timeZone !== 'string' || timeZone === this.timeZone) return;
    try {
      this.dateFormat = createDateFormat(timeZone);
    } catch {
      // This host does not know the zone's name.
      return;
    }
    this.timeZone = timeZone;
    this.onTimeZoneChanged?.(timeZone);
  }
}
