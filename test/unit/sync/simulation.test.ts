import assert from 'node:assert/strict';
import { countJsonBytes } from '../../../src/host/storage/sync/size';
import { getWinningLine } from '../../support/data';
import { createSeededRandom } from '../../support/games';
import { syncUntilConverged, DAY_MS, SyncedMachine } from '../../support/settings-sync';

const STEP_COUNT = 120;

/** The result of a game on one machine. The test tracks which machines have received it in `knownResults`. */
interface GameResult {
  readonly game: string;
  readonly won: boolean;
}

async function runSimulation(seed: number, withResets: boolean): Promise<void> {
  const random = createSeededRandom(seed);
  const pickRandom = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const machines = [
    await SyncedMachine.open('a'),
    await SyncedMachine.open('b', 400 * DAY_MS),
    await SyncedMachine.open('c', -3000 * DAY_MS),
  ];
  const results: GameResult[] = [];
  const cleared = new Set<GameResult>();
  const knownResults = new Map(machines.map((machine) => [machine, new Set<GameResult>()]));
  const uploads: { value: unknown; endings: GameResult[] }[] = [];
  const offline = new Set<SyncedMachine>();

  const getMachineRound = (machine: SyncedMachine) => machine.window.session.store.state.openRounds.rounds[0];
  const recordResult = (machine: SyncedMachine, game: string, won: boolean) => {
    results.push({ game, won });
    knownResults.get(machine).add(results.at(-1));
  };
  const trackAbandonment = async (machine: SyncedMachine, action: () => Promise<unknown>) => {
    const round = getMachineRound(machine);
    await action();
    if (round?.started && !round.finished && getMachineRound(machine).id !== round.id)
      recordResult(machine, round.id, false);
  };
  const startGame = (machine: SyncedMachine) => trackAbandonment(machine, () => machine.window.deal({ deal: 1 }, 's'));
  const winGame = async (machine: SyncedMachine) => {
    if (!getMachineRound(machine) || getMachineRound(machine).finished) await startGame(machine);
    await machine.window.runOk('undo');
    await machine.window.runOk('move', getWinningLine(1));
    recordResult(machine, getMachineRound(machine).id, true);
  };
  const resumeOfferedGame = async (machine: SyncedMachine) => {
    const [row] = await machine.listRemoteGames();
    if (!row) return;
    await trackAbandonment(machine, async () => row.choose());
    await pickRandom([winGame, startGame])(machine);
  };
  const uploadValue = async (machine: SyncedMachine) => {
    await machine.leaveTable();
    if (!offline.has(machine)) uploads.push({ value: machine.syncedValue, endings: [...knownResults.get(machine)] });
  };
  const downloadValue = async (machine: SyncedMachine) => {
    const chosen = random() < 0.7 ? uploads.at(-1) : pickRandom(uploads);
    if (!chosen || offline.has(machine)) return;
    // A synced value can be overwritten before the extension reads it.
    await machine.receive(pickRandom(uploads).value);
    await machine.receive(chosen.value);
    for (const result of chosen.endings) knownResults.get(machine).add(result);
  };
  const resetStatistics = async (machine: SyncedMachine) => {
    await machine.window.runOk('resetStatistics');
    for (const result of knownResults.get(machine)) cleared.add(result);
  };
  const actions = [
    ...[
      startGame,
      startGame,
      winGame,
      uploadValue,
      uploadValue,
      uploadValue,
      downloadValue,
      downloadValue,
      downloadValue,
    ],
    // Whether a game that ended both before and after a reset counts depends on the order of delivery.
    ...(withResets ? [] : [resumeOfferedGame, resumeOfferedGame, resumeOfferedGame]),
    async (machine: SyncedMachine) => offline.delete(machine) || (random() < 0.4 && offline.add(machine)),
    async ({ computer }: SyncedMachine) => (computer.time += Math.round((random() - 0.5) * 100) * DAY_MS),
    (machine: SyncedMachine) => machine.reload(),
  ];

  for (const machine of machines) await startGame(machine);
  for (let step = 0; step < STEP_COUNT; step++) {
    const machine = pickRandom(machines);
    await (withResets && random() < 0.03 ? resetStatistics : pickRandom(actions))(machine);
    await machine.getTotals();
    assert.ok(countJsonBytes(machine.syncedValue ?? {}) < 20_000);
  }
  await syncUntilConverged(...machines);

  const counted = results.filter((result) => !cleared.has(result));
  const countGames = (items: GameResult[]) => new Set(items.map(({ game }) => game)).size;
  const [firstTotals, ...otherTotals] = await Promise.all(machines.map((machine) => machine.getTotals()));
  assert.deepEqual(
    [firstTotals.played, firstTotals.won],
    [countGames(counted), countGames(counted.filter(({ won }) => won))],
  );
  assert.deepEqual(otherTotals, [firstTotals, firstTotals]);
  for (const { window } of machines) assert.deepEqual(window.storageErrors, []);
}

describe('three machines with offline spells, wrong clocks, and repeated, stale and reordered syncs', () => {
  for (let seed = 1; seed <= Number(process.env.KLONDIKE_SYNC_SEEDS ?? 1); seed++) {
    it(`end with the true totals when games travel (seed ${seed})`, () => runSimulation(seed, false));
    it(`end with the true totals through resets (seed ${seed})`, () => runSimulation(seed, true));
  }
});
