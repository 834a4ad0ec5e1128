import { formatCard, type Card } from '../../engine/cards';
import { formatMove, STOCK, type Move } from '../../engine/notation';
import { generateLegalSteps, tryApplyMove, type PlayedMove } from '../../engine/play';
import { getPile, getPileSize, type Position, type Step } from '../../engine/position';
import type { Rules, Variant } from '../../engine/variant';
import type { Solution } from '../solver';
import { MAX_CHOICES, type CoachChoice, type Coach, type PositionEvaluation } from './coach';
import { exposesUnseenCard } from './plies';
import { MemoCache } from './memo-cache';
import { estimateChanceFromTrials, computeSamplingError, generateSamples, type TrialResults } from './samples';

/** The game-specific inputs of `createSamplingCoach`, which rates every move on the same determinizations. */
export interface SamplingSpec<GameRules extends Rules> {
  createVariant(rules: GameRules): Variant;
  solve(rules: GameRules, position: Position): Solution;
  readonly sampleCount: number;
  /** Breaks ties between moves of equal win probability: the higher score of the resulting position comes first. */
  scoreProgress(variant: Variant, position: Position): number;
  /** Whether `step` can never lose, so that no other move need be tried. */
  isForced?(step: Step): boolean;
  /** The logistic regression coefficients of the terms from `buildSamplingTerms`. */
  readonly coefficients: readonly number[];
  /**
   * Returns a function that tests whether `position` is won with the ranks from `getRank`, or `undefined` if every
   * order of the unseen cards loses.
   */
  createTrial(position: Position): ((getRank: (card: Card) => number) => boolean) | undefined;
}

/** A move with its win probability, which is estimated from `trials` unless it is proved. */
interface RatedMove extends PlayedMove {
  readonly chance: number;
  readonly trials?: TrialResults;
  /** The solver's winning line after the move. Set only when every card is known. */
  readonly winningLine?: readonly Move[];
}

/** A hint's line is extended with the subsequent hints, up to this many moves. */
const MAX_LINE_LENGTH = 4;
/** The fraction by which a draw must beat a card move, so that sampling noise does not interrupt a run. */
const DRAW_PENALTY = 0.005;
const CACHE_CAPACITY = 300;

export function createSamplingCoach<GameRules extends Rules>(spec: SamplingSpec<GameRules>): Coach<GameRules> {
  const cache = new MemoCache<RatedMove[]>(CACHE_CAPACITY);

  function rateMoves(
    rules: GameRules,
    position: Position,
    unseen: ReadonlySet<number>,
    candidates: PlayedMove[],
  ): RatedMove[] {
    const samples = unseen.size > 1 ? generateSamples(position, unseen, spec.sampleCount) : undefined;
    return candidates.map((candidate) => {
      if (spec.createVariant(rules).isWon(candidate.position)) return { ...candidate, chance: 1 };
      if (isVisiblyStuck(spec.createVariant(rules), candidate.position, unseen)) return { ...candidate, chance: 0 };
      if (!samples) {
        const solution = spec.solve(rules, candidate.position);
        return solution.verdict === 'winnable'
          ? { ...candidate, chance: 1, winningLine: solution.moves }
          : { ...candidate, chance: 0 };
      }
      const runTrial = spec.createTrial(candidate.position);
      const trials = runTrial && samples.map((ranks) => runTrial(({ id }) => ranks[id]!));
      return {
        ...candidate,
        trials,
        chance: trials ? estimateChanceFromTrials(trials, unseen.size, spec.coefficients) : 0,
      };
    });
  }

  /** Returns the rated candidate moves, best first. */
  function rankMoves(rules: GameRules, position: Position, unseen: ReadonlySet<number>): RatedMove[] {
    const variant = spec.createVariant(rules);
    const computeScore = ({ chance, step }: RatedMove) => chance * (step ? 1 : 1 - DRAW_PENALTY);
    return cache.getOrCompute(createCacheKey(variant, position, unseen), () =>
      rateMoves(rules, position, unseen, generateCandidateMoves(spec, variant, position, unseen)).sort(
        (a, b) => computeScore(b) - computeScore(a),
      ),
    );
  }

  /** Returns `move` followed by the known winning line, or else by at most `depth` subsequent hints. */
  function buildLine(
    rules: GameRules,
    { move, position, winningLine }: RatedMove,
    unseen: ReadonlySet<number>,
    depth: number,
  ): Move[] {
    if (winningLine) return [move, ...winningLine];
    const shouldExtend = depth > 0 && !exposesUnseenCard(position, unseen);
    const [next] = shouldExtend ? rankMoves(rules, position, unseen) : [];
    return [move, ...(next ? buildLine(rules, next, unseen, depth - 1) : [])];
  }

  return {
    evaluatePosition(rules, { position, unseen }): PositionEvaluation {
      const rated = rankMoves(rules, position, unseen).slice(0, MAX_CHOICES);
      const chance = rated[0]?.chance ?? 0;
      const choices = rated.map((candidate, index): CoachChoice => ({
        line: buildLine(rules, candidate, unseen, index === 0 ? MAX_LINE_LENGTH - 1 : 0),
        chance: Math.min(candidate.chance, chance),
      }));
      // Excludes moves that are proved to lose, unless all of them lose.
      const viableChoices = choices.filter((choice) => choice.chance > 0 || chance === 0);
      return {
        chance,
        choices: viableChoices,
        isExact: rated.every(({ trials }) => !trials),
        hasTrap: viableChoices.length < rated.length,
      };
    },

    computeMoveCost(rules, { position, unseen }, move) {
      const [best] = rankMoves(rules, position, unseen);
      const played = tryApplyMove(spec.createVariant(rules), position, move);
      const [actual] = played.ok ? rateMoves(rules, position, unseen, [played.value]) : [];
      if (!best || !actual) return { cost: 0, error: 0 };
      const error = best.trials && actual.trials ? computeSamplingError(best.trials, actual.trials) : 0;
      return { cost: Math.max(0, best.chance - actual.chance), error };
    },
  };
}

/** Returns the moves to rate, most promising first. */
function generateCandidateMoves(
  spec: SamplingSpec<Rules>,
  variant: Variant,
  position: Position,
  unseen: ReadonlySet<number>,
): PlayedMove[] {
  if (variant.isWon(position)) return [];
  const steps = generateLegalSteps(variant, position);
  const forced = steps.find((step) => spec.isForced?.(step));
  const canDraw = !forced && (canDrawUnseen(variant, position, unseen) || isWorthDrawing(variant, position));
  const moves: Move[] = (forced ? [forced] : steps).map((step) => variant.notation.toMove(position, step));
  const distinctMoves = new Map(
    [...moves, ...(canDraw ? [STOCK as Move] : [])].map((move) => [formatMove(move), move]),
  );
  const computeProgress = ({ step, position: after }: PlayedMove) =>
    step ? spec.scoreProgress(variant, after) : -Infinity;
  return [...distinctMoves.values()]
    .flatMap((move) => {
      const played = tryApplyMove(variant, position, move);
      return played.ok ? played.value : [];
    })
    .sort((a, b) => computeProgress(b) - computeProgress(a));
}

/** Whether the seen cards alone prove that no move remains. */
const isVisiblyStuck = (variant: Variant, position: Position, unseen: ReadonlySet<number>): boolean =>
  getPile(position, 's').cards.length === 0 &&
  !exposesUnseenCard(position, unseen) &&
  !canDrawUnseen(variant, position, unseen) &&
  variant.isStuck(position);

/** Also checks the waste: in a custom position it can hold unseen cards, which a refill returns to the stock. */
function canDrawUnseen(variant: Variant, position: Position, unseen: ReadonlySet<number>): boolean {
  const hasUnseenCard = (pile: string) => getPile(position, pile).cards.some(({ id }) => unseen.has(id));
  return (
    hasUnseenCard('s') || (getPileSize(position, 's') === 0 && hasUnseenCard('w') && variant.useStock(position).ok)
  );
}

function isWorthDrawing(variant: Variant, position: Position): boolean {
  const drawn = variant.useStock(position);
  return drawn.ok && !variant.isStuck(drawn.value);
}

function createCacheKey({ rules, pileSpecs }: Variant, position: Position, unseen: ReadonlySet<number>): string {
  const piles = pileSpecs.map(({ id }) =>
    getPile(position, id).cards.map((card) => (unseen.has(card.id) ? `${card.id}?` : '') + formatCard(card)),
  );
  return JSON.stringify([rules, position.refills, piles.map((cards) => cards.join(''))]);
}
