// npm run test:storage [first seed] [last seed]. It runs as a bundle, which takes half the time that mocha would.
import assert from 'node:assert/strict';
import { PuzzleLogSimulation } from './puzzle-log-simulation';
import { SaveSimulation } from './save-simulation';

async function main(firstSeed = 1, lastSeed = 10_000): Promise<void> {
  const totals: Record<string, number> = {};
  for (let seed = firstSeed; seed <= lastSeed; seed++) {
    for (const simulation of [new SaveSimulation(seed), new PuzzleLogSimulation(seed)]) {
      await simulation.run().catch((error) => assert.fail(`Seed ${seed}: ${error.stack}`));
      for (const [name, count] of Object.entries({ ...simulation.coverage, ...simulation.computer.faultCounts })) {
        totals[name] = (totals[name] ?? 0) + count;
      }
    }
  }
  // Require coverage: a simulation without injected faults proves nothing.
  for (const [name, count] of Object.entries(totals))
    assert.ok(count >= Math.floor((lastSeed - firstSeed) / 30), `Only ${count} of ${name}.`);
  console.log(`${lastSeed - firstSeed + 1} schedules lost nothing, and counted each game and attempt once.`, totals);
}

// A simulation that never settles would otherwise exit with code 0.
process.exitCode = 1;
main(...process.argv.slice(2).map(Number)).then(() => (process.exitCode = 0), console.error);
