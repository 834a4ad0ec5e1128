import type { Intent, UpdateContext } from '../../src/core/intent';
import { createInitialState, getDefaultMode, type Settings, type State } from '../../src/core/state';
import { update, type UpdateResult } from '../../src/core/update';
import { parseStatisticsTotals } from '../../src/records/statistics/totals';
import type { Round } from '../../src/records/rounds/round';

export const SETTINGS: Settings = {
  options: {},
  deals: 'winnable',
  autoMove: 'off',
  autoFinish: false,
  vegasBalance: false,
  liveOutlook: false,
  pauseForWork: true,
  isAutoMoveExplicit: true,
  appearance: {
    table: 'theme',
    cardBack: 'blue',
    largeIndex: false,
    fourColour: false,
    leftHanded: false,
    sound: false,
  },
};

/** Creates a state with a visible table, and `round` as the only open round if given. */
export const createState = (round?: Round): State => ({
  ...createInitialState(SETTINGS, parseStatisticsTotals(undefined)),
  openRounds: { rounds: round ? [round] : [] },
  mode: getDefaultMode(round),
  presence: 'visible',
});

const START_TIME = Date.UTC(2026, 0, 1, 12);

/** Creates the context of intent number `order`, `ticks` ms after `START_TIME`. */
export function createUpdateContext(order: number, ticks: number, random = 0.5): UpdateContext {
  const time = START_TIME + ticks;
  return {
    order,
    time,
    ticks,
    today: new Date(time).toISOString().slice(0, 10),
    id: `game${order}`,
    random,
    dealCursors: {},
  };
}

/** Sends intents to `update`, a second apart, and keeps the state between them. */
export class CoreDriver {
  private intentCount = 0;

  constructor(public state: State = createState()) {}

  send(intent: Intent): UpdateResult {
    this.intentCount++;
    const updated = update(this.state, intent, createUpdateContext(this.intentCount, 1000 * this.intentCount));
    this.state = updated.state;
    return updated;
  }
}
