import { createHash } from 'node:crypto';
import { playMoves, getCurrentPosition, type Game } from '../../src/engine/game';
import { formatMove } from '../../src/engine/notation';
import { countFoundationCards, countFaceDownInColumns, getPileSize } from '../../src/engine/position';
import type { Rules } from '../../src/engine/variant';
import { createGame } from '../../src/games';
import { createSeededRandom } from '../../src/solver/random';
import { getLegalMoves, unwrap } from '../../test/support/games';
import { range } from '../../test/support/solver-runs';

export interface TrainingConfig {
  readonly firstDeal: number;
  readonly games: number;
}

/** Describes a weights file of a coach and how to train it. `recipe` is stored in the file. */
export interface ModelSpec<Config extends TrainingConfig = TrainingConfig> {
  readonly file: string;
  readonly recipe: Config;
  readonly modes: readonly Rules[];
  /** Returns the model's input features for the current position of `game`. */
  extractFeatures(game: Game): Iterable<number>;
  train(recipe: Config): object;
}

const MAX_MOVES = 240;
const SAMPLE_INTERVAL = 4;

/** Samples a seeded greedy game that prefers reveals and foundation moves, so that it reaches late positions. */
function samplePositions(rules: Rules, deal: number): Game[] {
  const random = createSeededRandom(deal);
  const positions: Game[] = [];
  for (let game = createGame(rules, deal); game?.cursor < MAX_MOVES;) {
    if (game.cursor % SAMPLE_INTERVAL === 0) positions.push(game);
    const moves = getLegalMoves(game).sort((a, b) => (formatMove(a) < formatMove(b) ? -1 : 1));
    const candidates = moves.map((move) => {
      const next = unwrap(playMoves(game, [move]));
      const position = getCurrentPosition(next);
      return {
        next,
        score:
          countFoundationCards(position) +
          getPileSize(position, 'x') -
          countFaceDownInColumns(position) +
          1.1 * random(),
      };
    });
    game = candidates.sort((a, b) => b.score - a.score)[0]?.next;
  }
  return positions;
}

/** Hashes the feature values of sample positions, so that refactoring the feature code keeps the hash. */
export function computeFeatureHash({ modes, extractFeatures }: ModelSpec): string {
  const hash = createHash('sha256');
  for (const game of range(1, 12).flatMap((deal) => samplePositions(modes[deal % modes.length], deal))) {
    hash.update(`${Array.from(extractFeatures(game), (value) => value.toFixed(4))};`);
  }
  return hash.digest('hex').slice(0, 16);
}

export function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return Math.round((user + system) / 1e6);
}
