import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { fitFactors } from '../../../scripts/coach/calibration';
import { COACH_MODELS } from '../../../scripts/coach/coach-models';
import { NetworkTrainer } from '../../../scripts/coach/network-trainer';
import { computeFeatureHash } from '../../../scripts/coach/model-spec';
import { toChance } from '../../../src/solver/coach/odds';
import { decodeInputWeights } from '../../../src/solver/coach/weights';
import { FEATURE_COUNT } from '../../../src/solver/klondike/coach/features';
import { createSeededRandom } from '../../../src/solver/random';
import { SPIDER_FEATURE_COUNT } from '../../../src/solver/spider/coach/features';
import { range, sum } from '../../support/solver-runs';

const FEATURE_COUNTS = { klondike: FEATURE_COUNT, spider: SPIDER_FEATURE_COUNT };

describe('the weights files', () => {
  for (const [game, specs] of Object.entries(COACH_MODELS)) {
    for (const [name, spec] of Object.entries(specs)) {
      it(`${game} ${name} says what made it, and was made for today's features`, () => {
        const file = JSON.parse(readFileSync(spec.file, 'utf8'));
        assert.ok(file.origin && file.recipe.games > 0);
        assert.equal(
          file.features,
          computeFeatureHash(spec),
          `The features changed. Run: npm run train -- ${game} ${name}`,
        );
        if (file.inputs) assert.equal(decodeInputWeights(file).length, FEATURE_COUNTS[game] * file.recipe.units);
      });
    }
  }

  it('get another hash when a feature changes only in a few late positions', () => {
    const spec = COACH_MODELS.tripeaks.calibration;
    const [originalHash, changedHash] = [Infinity, 40].map((minCursor) =>
      computeFeatureHash({ ...spec, extractFeatures: ({ cursor }) => [Number(cursor >= minCursor)] }),
    );
    assert.notEqual(originalHash, changedHash);
  });
});

describe('training', () => {
  for (const bits of [8, 16]) {
    it(`learns what no linear model can, and keeps it in ${bits} bits`, () => {
      const [random, units] = [createSeededRandom(bits), 6];
      const createNoise = (length: number) => Float32Array.from({ length }, () => random() - 0.5);
      const recipe = {
        firstDeal: 1,
        games: 1000,
        units,
        bits,
        rates: [0.05, 0.005],
        epsilon: 0.1,
        decay: 0,
        replays: 20,
      };
      const trainer = new NetworkTrainer({ rows: createNoise(5 * units), outputs: createNoise(units) }, recipe, random);
      const examples = range(0, 3).map((pair) => ({
        features: Uint16Array.of(pair & 1, 2 + (pair >> 1)),
        chance: pair % 3 === 0 ? 0.9 : 0.2,
        outputOffset: 0,
        weight: 1,
      }));
      const stored = trainer.train(
        () => {
          for (const example of examples) trainer.addExamples(example);
          return { kind: 'any', won: true };
        },
        () => undefined,
      );
      const inputs = decodeInputWeights(stored);
      for (const { features, chance } of examples) {
        const sums = range(0, units - 1).map((unit) => sum([...features].map((row) => inputs[row * units + unit])));
        const logOdds = sum(sums.map((total, unit) => stored.outputs[unit] * (unit ? Math.max(0, total) : total)));
        assert.ok(Math.abs(toChance(logOdds) - chance) < 0.02, `${toChance(logOdds)} for ${chance}`);
      }
      assert.deepEqual(
        [...inputs.slice(4 * units)],
        Array(units).fill(0),
        'the weights of a feature that is in no example must be 0',
      );
    });
  }

  it('finds the factors by which games were won', () => {
    const random = createSeededRandom(1);
    const games = range(1, 3000).map(() => {
      const logOdds = 6 * random() - 3;
      return { won: random() < toChance(1.5 * logOdds - 0.7), predictions: [{ terms: [logOdds, 1], weight: 1 }] };
    });
    const [slope, intercept] = fitFactors(games, 1);
    assert.ok(Math.abs(slope - 1.5) < 0.15 && Math.abs(intercept + 0.7) < 0.15, `${slope}, ${intercept}`);
  });
});
