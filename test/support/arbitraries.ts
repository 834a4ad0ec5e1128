import * as fc from 'fast-check';
import { resolveRules } from '../../src/games';
import { dealGame, playRandomMoves, createSeededRandom } from './games';
import { getSweepSize } from './sweeps';

export const assertProperty = (property: fc.Property<any>, runCount = 150) =>
  fc.assert(property, { seed: 20_260_101, numRuns: getSweepSize(Math.ceil(runCount / 4), runCount) });

const options = fc.record({
  game: fc.constantFrom('klondike', 'klondike', 'freecell', 'spider'),
  draw: fc.constantFrom(1, 3),
  passes: fc.constantFrom('unlimited', 1, 2, 3),
  scoring: fc.constantFrom('standard', 'timed', 'vegas', 'none'),
  open: fc.boolean(),
  suits: fc.constantFrom(1, 2, 4),
  anyColour: fc.boolean(),
});

export const anyRules = options.map(resolveRules);
export const anyDeal = fc.integer({ min: 1, max: 2 ** 31 - 1 });

/** Generates a game after up to 120 random legal moves. */
export const anyGame = (optionsArbitrary: fc.Arbitrary<any> = options) =>
  fc
    .tuple(optionsArbitrary, anyDeal, fc.nat(120), fc.nat())
    .map(([gameOptions, deal, length, seed]) =>
      playRandomMoves(dealGame(deal, gameOptions), length, createSeededRandom(seed)),
    );

export const anyMoveText = fc.stringMatching(/^(s|(f[cdhs]|[0-9a-dw])[0-9a-df](v[1-9a-f])?)$/);

/** Generates copies of `text` with one to three short substrings deleted or replaced. */
export const mutateText = (text: string) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 3 })), { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (current, [offset, deleteCount, insert]) =>
          current.slice(0, offset) + insert + current.slice(offset + deleteCount),
        text,
      ),
    );

/** Generates copies of `value` with one property, at any depth, replaced by an arbitrary value. */
export function withOnePartReplaced(value: object) {
  const listPaths = (part: any): string[][] =>
    part && typeof part === 'object'
      ? Object.keys(part).flatMap((key) => [[key], ...listPaths(part[key]).map((rest) => [key, ...rest])])
      : [];
  return fc
    .tuple(fc.constantFrom(...listPaths(value)), fc.oneof(fc.anything(), fc.nat(300)))
    .map(([path, replacement]) => {
      const copy = structuredClone(value);
      path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = replacement;
      return copy;
    });
}
