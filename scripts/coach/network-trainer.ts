// Trains a network by self-play, with Adam on minibatches from a replay buffer.
import { toChance } from '../../src/solver/coach/odds';
import type { StoredNetwork } from '../../src/solver/coach/weights';
import { formatPercent } from '../../test/support/solver-runs';
import { getCpuSeconds, type TrainingConfig } from './model-spec';

export interface NetworkConfig extends TrainingConfig {
  readonly units: number;
  readonly bits: number;
  /** The initial and final learning rates. The rate decays exponentially between them. */
  readonly rates: readonly number[];
  /** Adam's epsilon. It damps the updates of rare features, whose weights would otherwise drift. */
  readonly epsilon: number;
  /** The weight decay, as a fraction of the learning rate. */
  readonly decay: number;
  /** The mean number of times that an example is sampled. */
  readonly replays: number;
}

export interface TrainingExample {
  readonly features: Uint16Array;
  readonly chance: number;
  /** The index in `outputs` of the first output weight for this example. */
  readonly outputOffset: number;
  readonly weight: number;
}

/** Examples are sampled at random from this many recent ones, because those of one game are correlated. */
const REPLAY_BUFFER_SIZE = 60_000;
const WARMUP_GAME_COUNT = 200;
const BATCH_SIZE = 256;
/**
 * Scales the errors between alternative moves. They are small relative to those between games, but determine the
 * choice.
 */
const COMPARISON_WEIGHT = 3;
const REPORT_COUNT = 20;

class AdamOptimizer {
  readonly gradient: Float32Array;
  private readonly firstMoment: Float32Array;
  private readonly secondMoment: Float32Array;
  private stepCount = 0;

  constructor(readonly weights: Float32Array) {
    [this.gradient, this.firstMoment, this.secondMoment] = [0, 1, 2].map(() => new Float32Array(weights.length));
  }

  step(learningRate: number, { epsilon, decay }: NetworkConfig): void {
    const { weights, gradient, firstMoment, secondMoment } = this;
    const stepSize = learningRate * Math.sqrt(1 - 0.999 ** ++this.stepCount);
    const decayFactor = 1 - decay * learningRate;
    for (let index = 0; index < weights.length; index++) {
      // The 1e-20 terms prevent denormal numbers, which are slow, in unused rows.
      firstMoment[index] = 0.9 * firstMoment[index] + 0.1 * gradient[index] + 1e-20;
      secondMoment[index] = 0.999 * secondMoment[index] + 0.001 * gradient[index] * gradient[index] + 1e-20;
      weights[index] =
        decayFactor * weights[index] - (stepSize * firstMoment[index]) / (Math.sqrt(secondMoment[index]) + epsilon);
    }
    gradient.fill(0);
  }
}

/** Updates `rows` and `outputs` in place. Their layout is that of the stored network. */
export class NetworkTrainer {
  private readonly rows: AdamOptimizer;
  private readonly outputs: AdamOptimizer;
  private readonly isFeatureSeen: Uint8Array;
  private readonly replayBuffer: (readonly TrainingExample[])[] = [];
  private addedCount = 0;
  private readonly sums: Float64Array[] = [];

  constructor(
    { rows, outputs }: { rows: Float32Array; outputs: Float32Array },
    private readonly recipe: NetworkConfig,
    private readonly random: () => number,
  ) {
    [this.rows, this.outputs] = [new AdamOptimizer(rows), new AdamOptimizer(outputs)];
    this.isFeatureSeen = new Uint8Array(rows.length / recipe.units);
  }

  /**
   * Adds one example, or a group of alternative moves that were evaluated on the same cards. A group's mean error is
   * noise, so only the deviations from it are trained on.
   */
  addExamples(...examples: TrainingExample[]): void {
    this.replayBuffer[this.addedCount++ % REPLAY_BUFFER_SIZE] = examples;
  }

  /** Trains between the games of `recipe`. `playGame` must call `addExamples` and return the game's outcome. */
  train(playGame: (deal: number) => { kind: string; won: boolean }, log = console.log): StoredNetwork {
    const { firstDeal, games, rates, replays } = this.recipe;
    let results: Record<string, boolean[]> = {};
    for (let gameNumber = 1, pendingSamples = 0; gameNumber <= games; gameNumber++) {
      const previousCount = this.addedCount;
      const { kind, won } = playGame(firstDeal + gameNumber - 1);
      (results[kind] ??= []).push(won);
      if (gameNumber > WARMUP_GAME_COUNT) pendingSamples += replays * (this.addedCount - previousCount);
      for (; pendingSamples >= BATCH_SIZE; pendingSamples -= BATCH_SIZE)
        this.trainBatch(rates[0] * (rates[1] / rates[0]) ** (gameNumber / games));
      if (gameNumber % Math.ceil(games / REPORT_COUNT) > 0) continue;
      const winRates = Object.entries(results).map(
        ([name, outcomes]) => `${name} ${formatPercent(outcomes.filter(Boolean).length, outcomes.length)}`,
      );
      log(`${gameNumber} games, ${getCpuSeconds()} s: won ${winRates.sort().join(', ')}`);
      results = {};
    }
    return this.serializeNetwork();
  }

  /** Quantizes the weights to `bits` bits with one scale per unit. Unseen features get zeros, which compress well. */
  serializeNetwork(): StoredNetwork {
    const { units, bits } = this.recipe;
    const rows = this.rows.weights;
    const scales = new Float64Array(units);
    for (let index = 0; index < rows.length; index++) {
      scales[index % units] = Math.max(scales[index % units], Math.abs(rows[index]) / (2 ** (bits - 1) - 1));
    }
    const inputs = new (bits === 8 ? Int8Array : Int16Array)(rows.length);
    for (let index = 0; index < rows.length; index++) {
      if (this.isFeatureSeen[Math.floor(index / units)])
        inputs[index] = Math.round(rows[index] / scales[index % units]);
    }
    const outputs = Array.from(this.outputs.weights, (weight, index) =>
      Number((weight * scales[index % units]).toPrecision(5)),
    );
    return { bits, outputs, inputs: Buffer.from(inputs.buffer).toString('base64') };
  }

  private trainBatch(learningRate: number): void {
    const { replayBuffer, sums, recipe } = this;
    for (let sampleIndex = 0; sampleIndex < BATCH_SIZE; sampleIndex++) {
      const examples = replayBuffer[Math.floor(this.random() * replayBuffer.length)];
      const errors = examples.map(
        (example, index) => this.predict(example, (sums[index] ??= new Float64Array(recipe.units))) - example.chance,
      );
      const meanError = errors.reduce((sum, error) => sum + error) / errors.length;
      examples.forEach((example, index) =>
        this.addGradient(
          example,
          sums[index],
          examples.length === 1 ? meanError : COMPARISON_WEIGHT * (errors[index] - meanError),
        ),
      );
    }
    this.rows.step(learningRate, recipe);
    this.outputs.step(learningRate, recipe);
  }

  private predict({ features, outputOffset }: TrainingExample, sums: Float64Array): number {
    const [rows, outputs, units] = [this.rows.weights, this.outputs.weights, sums.length];
    // Unrolled by four units, so that the sums stay in registers. The last block may overlap the previous one.
    for (let blockStart = 0; blockStart < units; blockStart += 4) {
      const unit = Math.min(blockStart, units - 4);
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let index = 0; index < features.length; index++) {
        const offset = features[index] * units + unit;
        a += rows[offset];
        b += rows[offset + 1];
        c += rows[offset + 2];
        d += rows[offset + 3];
      }
      sums[unit] = a;
      sums[unit + 1] = b;
      sums[unit + 2] = c;
      sums[unit + 3] = d;
    }
    let logOdds = 0;
    for (let unit = 0; unit < units; unit++)
      if (unit === 0 || sums[unit] > 0) logOdds += outputs[outputOffset + unit] * sums[unit];
    return toChance(logOdds);
  }

  private addGradient({ features, outputOffset, weight }: TrainingExample, sums: Float64Array, error: number): void {
    const [{ gradient }, units] = [this.rows, sums.length];
    for (let index = 0; index < features.length; index++) this.isFeatureSeen[features[index]] = 1;
    for (let unit = 0; unit < units; unit++) {
      if (unit > 0 && sums[unit] <= 0) continue;
      this.outputs.gradient[outputOffset + unit] += weight * error * sums[unit];
      const unitGradient = weight * error * this.outputs.weights[outputOffset + unit];
      for (let index = 0; index < features.length; index++) gradient[features[index] * units + unit] += unitGradient;
    }
  }
}
