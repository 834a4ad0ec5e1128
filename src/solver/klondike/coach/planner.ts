import { MemoCache } from '../../coach/memo-cache';
import { getStepCard } from '../bits';
import type { BitBoard } from '../board';
import { NO_PLAY, generatePlays, findSafePlay } from '../plays';
import { Lookahead, NO_LOOKAHEAD_NODE } from './lookahead';
import { getVisibleKey } from './board-key';
import type { BoardEvaluator } from './evaluator';
import { toLogOdds } from '../../coach/odds';
import { listHiddenCards, runWithCardRevealed } from './determinization';

/** A sequence of plays of seen cards, of which only the last may reveal a card, and the estimated chance after it. */
export interface Plan {
  readonly plays: readonly number[];
  readonly chance: number;
}

interface Candidate extends Plan {
  /** The same for plans that lead to the same board. */
  readonly key: string;
  readonly revealsCard: boolean;
}

interface SearchLimits {
  /** Node budgets: for the root search, and for each search after a play or a reveal. */
  readonly budget: number;
  readonly smallBudget: number;
  /** The number of plans that are evaluated over every card that they could reveal. */
  readonly finalistCount: number;
}

const DEFAULT_SEARCH_LIMITS: SearchLimits = { budget: 200, smallBudget: 24, finalistCount: 4 };
/** For draw 3 with unlimited passes, where each card taken regroups the stock and so there are many more plans. */
export const EXTENDED_SEARCH_LIMITS: SearchLimits = { budget: 500, smallBudget: 40, finalistCount: 6 };
/** A plan whose initial estimate trails the best by more than this is pruned. */
const PRUNING_MARGIN = 0.06;
/** With at most this many face-down cards, the search looks two, or three, reveals ahead. */
const MAX_HIDDEN_FOR_DEPTH_2 = 11;
const MAX_HIDDEN_FOR_DEPTH_3 = 5;
/** In log-odds per play. Prefers the shorter of two nearly equal plans, which is easier to understand. */
const PLAY_PENALTY = 0.004;
/** By draw count: the fraction of its chance that a plan loses in ranking for each refill between its cards. */
const REFILL_PENALTY = { 1: 0.01, 3: 0.03 };

/** Chooses plays on a normalized board whose stock is known. It reads no face-down card. */
export class Planner {
  private readonly lookahead: Lookahead;
  private readonly revealCache = new MemoCache<number>(20_000);
  private readonly costCache = new MemoCache<number>(5000);

  constructor(
    readonly evaluator: BoardEvaluator,
    private readonly limits = DEFAULT_SEARCH_LIMITS,
  ) {
    this.lookahead = new Lookahead(evaluator);
  }

  /** Returns plans, best first. The best few are evaluated over every card that they could reveal. */
  findPlans(board: BitBoard): Plan[] {
    const candidates = this.findCandidates(board);
    const safe = findSafePlay(board);
    const allowed = candidates.filter(({ plays }) => safe === NO_PLAY || plays[0] === safe);
    const scoreWithRefills = ({ plays, chance }: Plan) =>
      scorePlan({ plays, chance: chance * (1 - REFILL_PENALTY[board.layout.drawCount]) ** countRefills(board, plays) });
    const compareWithRefills = (a: Plan, b: Plan) => scoreWithRefills(b) - scoreWithRefills(a);
    allowed.sort(compareWithRefills);
    const finalists = allowed
      .filter(({ key }, index) => allowed.findIndex((other) => other.key === key) === index)
      .filter(({ chance }) => chance >= allowed[0]!.chance - PRUNING_MARGIN)
      .slice(0, this.limits.finalistCount)
      .map((plan) => ({ plays: plan.plays, chance: this.refineChance(board, plan) }))
      .sort(compareWithRefills);
    const others = candidates
      .filter(({ plays }) => !finalists.some((finalist) => finalist.plays[0] === plays[0]))
      .map(({ plays, chance }) => ({ plays, chance: Math.min(chance, finalists[0]?.chance ?? 0) }));
    return [...finalists, ...others];
  }

  /** Returns the best plans of one search and the best that starts with each play, evaluated by the network alone. */
  findCandidates(board: BitBoard): Candidate[] {
    const { lookahead } = this;
    const best = lookahead.explore(board, this.limits.budget, PRUNING_MARGIN);
    const leaves = lookahead.leaves.toSorted((a, b) => lookahead.getChance(b) - lookahead.getChance(a));
    const nodes = leaves.length > 0 || best === NO_LOOKAHEAD_NODE ? leaves.slice(0, this.limits.finalistCount) : [best];
    return [
      ...nodes.map((node) => board.runAndRestore(() => this.createCandidate(board, node, []))),
      ...generatePlays(board, true).flatMap(
        (play) => board.runAndRestore(() => this.findCandidateAfterPlay(board, play)) ?? [],
      ),
    ].sort(comparePlans);
  }

  /** Returns the mean chance over every card that could be revealed under `anchor`. `board` must be normalized. */
  evaluateReveal(board: BitBoard, anchor: number, requestedDepth?: number): number {
    const cards = listHiddenCards(board);
    const revealDepth = requestedDepth ?? getRevealDepth(cards.length);
    const evaluateWithCard = (card: number) =>
      runWithCardRevealed(board, card, anchor, () =>
        revealDepth > 1
          ? this.evaluateNextReveal(board, revealDepth - 1)
          : this.estimateChance(board, this.limits.smallBudget),
      );
    return this.revealCache.getOrCompute(
      `${revealDepth}${getVisibleKey(board)}`,
      () => cards.reduce((sum, card) => sum + evaluateWithCard(card), 0) / cards.length,
    );
  }

  /** Normalizes `board` and returns the chance that a search of about `budget` nodes finds. */
  estimateChance(board: BitBoard, budget: number): number {
    board.normalize();
    return this.lookahead.getChance(this.lookahead.explore(board, budget, 0));
  }

  /** Returns the chance lost by making `play` first and then continuing with `best` or with another plan. */
  computeCostOfPlayingFirst(board: BitBoard, play: number, best: readonly number[]): number {
    const evaluateLine = (plays: readonly number[]) => board.runAndRestore(() => this.evaluatePlays(board, plays));
    return this.costCache.getOrCompute(`${play} ${getVisibleKey(board)}`, () => {
      const rest = best.filter((next) => getStepCard(next) !== getStepCard(play));
      const alternative = board.runAndRestore(() => this.findCandidateAfterPlay(board, play));
      return (
        evaluateLine(best) - Math.max(evaluateLine([play, ...rest]), alternative ? evaluateLine(alternative.plays) : 0)
      );
    });
  }

  /** Applies `plays` until one reveals a card, and returns the chance, or 0 if one of their cards cannot be played. */
  private evaluatePlays(board: BitBoard, plays: readonly number[]): number {
    for (const planned of plays) {
      const legal = generatePlays(board, false).filter((play) => getStepCard(play) === getStepCard(planned));
      const play = legal.includes(planned) ? planned : legal[0];
      if (play === undefined) return 0;
      const revealsCard = board.applyPlayWithoutReveal(play);
      board.normalize();
      if (revealsCard) return this.evaluateReveal(board, getStepCard(play));
    }
    return this.estimateChance(board, this.limits.smallBudget);
  }

  private evaluateNextReveal(board: BitBoard, revealDepth: number): number {
    const { lookahead } = this;
    board.normalize();
    const node = lookahead.explore(board, this.limits.smallBudget, 0);
    if (!lookahead.isRevealNode(node)) return lookahead.getChance(node);
    lookahead.loadNode(board, node);
    return this.evaluateReveal(board, getStepCard(lookahead.plays[node]!), revealDepth);
  }

  private findCandidateAfterPlay(board: BitBoard, play: number): Candidate | undefined {
    const revealsCard = board.applyPlayWithoutReveal(play);
    board.normalize();
    if (revealsCard)
      return { plays: [play], chance: this.evaluator.evaluate(board), key: getVisibleKey(board), revealsCard };
    const node = this.lookahead.explore(board, this.limits.smallBudget, 0);
    return this.lookahead.leaves.includes(node) ? this.createCandidate(board, node, [play]) : undefined;
  }

  private createCandidate(board: BitBoard, node: number, playsBefore: readonly number[]): Candidate {
    const { lookahead } = this;
    lookahead.loadNode(board, node);
    return {
      plays: [...playsBefore, ...lookahead.getPlaysTo(node)],
      chance: lookahead.getChance(node),
      key: getVisibleKey(board),
      revealsCard: lookahead.isRevealNode(node),
    };
  }

  private refineChance(board: BitBoard, { plays, chance, revealsCard }: Candidate): number {
    if (!revealsCard) return chance;
    return board.runAndRestore(() => {
      for (const play of plays) board.applyPlayWithoutReveal(play);
      board.normalize();
      return this.evaluateReveal(board, getStepCard(plays.at(-1)!));
    });
  }
}

/** Counts the refills between a plan's stock cards, with unlimited passes. Independent of the current stock cursor. */
function countRefills(board: BitBoard, plays: readonly number[]): number {
  if (!board.layout.hasUnlimitedPasses) return 0;
  let [takenCount, refillCount] = [0, 0];
  board.runAndRestore(() => {
    for (const play of plays) {
      if (board.isInStock(getStepCard(play)) && takenCount++ > 0 && board.needsRefill(getStepCard(play))) refillCount++;
      board.applyPlayWithoutReveal(play);
    }
  });
  return refillCount;
}

const getRevealDepth = (hiddenCount: number): number =>
  hiddenCount <= MAX_HIDDEN_FOR_DEPTH_3 ? 3 : hiddenCount <= MAX_HIDDEN_FOR_DEPTH_2 ? 2 : 1;
const scorePlan = ({ plays, chance }: Plan): number => toLogOdds(chance) - PLAY_PENALTY * plays.length;
const comparePlans = (a: Plan, b: Plan): number => scorePlan(b) - scorePlan(a);
