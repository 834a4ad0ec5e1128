import { computeMean } from '../../../engine/math';
import { createSeededRandom } from '../../random';
import { getStepCard } from '../bits';
import { BOARD_WORD_COUNT, type BitBoard } from '../board';
import { generatePlays, findSafePlay } from '../plays';
import type { Plan, Planner } from './planner';
import { extendWithFollowUps } from './follow-ups';
import { assignUnseenCards, listHiddenCards } from './determinization';

/** A pseudo-play: draw from the stock to reveal an unseen card. */
export const DRAW_UNSEEN = -2;

/** By draw count. In draw 3 the order of the stock matters more, and there are fewer positions to evaluate. */
const SAMPLE_COUNTS = { 1: 48, 3: 96 };
const NODES_PER_SAMPLE = 12;
/**
 * With unlimited passes a draw costs no chance. This ranks a play that reveals a card first if it is nearly as good.
 */
const BONUS_FOR_REVEAL = 0.003;
/** By draw count. Favors playing the waste's top card now, which saves another pass through the stock. */
const BONUS_FOR_WASTE_PLAY = { 1: 0.008, 3: 0.012 };
/** With a pass limit, sampling overestimates waiting, since each sample knows the order of the stock. */
const BONUS_FOR_PLAYING = 0.015;
const BONUS_IN_LAST_PASS = 0.04;
/** A bonus that outweighs any difference between two chances. */
const OVERRIDING_BONUS = 2;
const SAMPLES_PER_ROUND = 8;

/** Every position assigns its unseen cards in these orders, so that sampling noise hardly changes between moves. */
const SAMPLE_ORDERS = Array.from({ length: SAMPLE_COUNTS[3] }, (_, sample) => {
  const random = createSeededRandom(Math.imul(sample + 1, 0x632be5ab));
  return Float32Array.from({ length: 64 }, random);
}).map((sortKeys) => [...sortKeys.keys()].sort((a, b) => sortKeys[a]! - sortKeys[b]!));

interface SampledOption {
  readonly plays: readonly number[];
  /** Added to its chance when options are ranked. */
  readonly bonus: number;
  readonly chances: number[];
}

/** Evaluates a normalized board whose stock has `unseenSlotCount` unseen cards, by sampling determinizations. */
export class FirstPassSampler {
  private readonly initialSnapshot = new Int32Array(BOARD_WORD_COUNT);
  private readonly sampleSnapshot = new Int32Array(BOARD_WORD_COUNT);
  private readonly unseen: Set<number>;
  private readonly sampleCount: number;

  constructor(
    private readonly planner: Planner,
    private readonly board: BitBoard,
    private readonly unseenSlotCount: number,
  ) {
    board.save(this.initialSnapshot, 0);
    this.unseen = new Set([...listHiddenCards(board), ...board.layout.slotCard.subarray(0, unseenSlotCount)]);
    this.sampleCount = SAMPLE_COUNTS[board.layout.drawCount];
  }

  /** Returns plans, best first. `seenBoard` is the same board without the unseen part of the stock. */
  findPlans(seenBoard: BitBoard): Plan[] {
    const options = this.listOptions(seenBoard);
    const getAdvantage = (a: SampledOption, b: SampledOption) =>
      a.bonus - b.bonus + computePairedDifference(a.chances, b.chances).mean;
    let activeOptions = options;
    const findLeader = () => activeOptions.reduce((best, next) => (getAdvantage(next, best) > 0 ? next : best));
    for (let sample = 0; sample < this.sampleCount;) {
      this.applySample(sample++);
      for (const { plays, chances } of activeOptions) chances.push(this.evaluatePlay(plays[0]!));
      if (sample % SAMPLES_PER_ROUND > 0) continue;
      const leader = findLeader();
      activeOptions = activeOptions.filter(
        (next) => getAdvantage(leader, next) <= 2 * computePairedDifference(leader.chances, next.chances).error,
      );
    }
    const best = findLeader();
    const chance = computeMean(best.chances);
    const others = options
      .filter((option) => option !== best)
      .map(({ plays, chances }) => {
        const cost = Math.max(0, computePairedDifference(best.chances, chances).mean);
        return { plays, chance: Math.max(0, chance - cost) };
      });
    return [{ plays: best.plays, chance }, ...others.sort((a, b) => b.chance - a.chance)];
  }

  /** Returns the mean advantage of `play` over `otherPlay` on the same samples, and its standard error. */
  comparePlays(play: number, otherPlay: number): { mean: number; error: number } {
    const [chances, otherChances]: [number[], number[]] = [[], []];
    for (let sample = 0; sample < this.sampleCount; sample++) {
      this.applySample(sample);
      chances.push(this.evaluatePlay(play));
      otherChances.push(this.evaluatePlay(otherPlay));
    }
    return computePairedDifference(chances, otherChances);
  }

  private listOptions(seenBoard: BitBoard): SampledOption[] {
    const { layout, refillsLeft } = this.board;
    const safe = findSafePlay(seenBoard);
    const options = generatePlays(seenBoard, false).map((play): SampledOption => {
      if (play === safe) return { plays: [play], bonus: OVERRIDING_BONUS, chances: [] };
      const { plays, revealsCard } = extendWithFollowUps(seenBoard, play);
      if (!layout.hasUnlimitedPasses)
        return { plays, bonus: refillsLeft > 0 ? BONUS_FOR_PLAYING : BONUS_IN_LAST_PASS, chances: [] };
      if (seenBoard.isInStock(getStepCard(play)))
        return { plays, bonus: BONUS_FOR_WASTE_PLAY[layout.drawCount], chances: [] };
      return { plays, bonus: revealsCard ? BONUS_FOR_REVEAL : -OVERRIDING_BONUS, chances: [] };
    });
    return [...options, { plays: [DRAW_UNSEEN], bonus: 0, chances: [] }];
  }

  private applySample(sample: number): void {
    const { board, unseen } = this;
    const cards = SAMPLE_ORDERS[sample]!.filter((card) => unseen.has(card));
    board.restore(this.initialSnapshot, 0);
    assignUnseenCards(board, cards, this.unseenSlotCount);
    board.save(this.sampleSnapshot, 0);
  }

  private evaluatePlay(play: number): number {
    const { board, planner } = this;
    board.restore(this.sampleSnapshot, 0);
    if (play === DRAW_UNSEEN) board.draw();
    else if (board.applyPlayWithoutReveal(play)) {
      board.normalize();
      return planner.evaluator.evaluate(board);
    }
    return planner.estimateChance(board, NODES_PER_SAMPLE);
  }
}

/** Returns the mean difference and its standard error, over the samples that both arrays have. */
function computePairedDifference(
  chances: readonly number[],
  otherChances: readonly number[],
): { mean: number; error: number } {
  const differences = chances.slice(0, otherChances.length).map((chance, sample) => chance - otherChances[sample]!);
  const mean = computeMean(differences);
  return {
    mean,
    error: Math.sqrt(computeMean(differences.map((difference) => (difference - mean) ** 2)) / (differences.length - 1)),
  };
}
