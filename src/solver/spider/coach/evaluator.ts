import { COLUMN_COUNT } from '../columns';
import { addColumnFeatures } from './column-features';
import { FeatureList } from './features';
import { MobilityFeatures } from './mobility';
import { getHeadOffset, SPIDER_UNIT_COUNT, type SpiderNetwork } from './network';
import { EMPTY_STACK, MAX_STACKS, StackTrie } from './stack-trie';
import { addSupplyFeatures } from './supply-features';
import type { VisibleState } from './visible-state';

/**
 * Evaluates the positions of one search with the network. A move changes two columns, so only their sums are updated.
 */
export class IncrementalEvaluator {
  readonly stacks = new StackTrie();
  private readonly mobility = new MobilityFeatures(this.stacks);
  private readonly featureList = new FeatureList();
  private readonly isCached = new Uint8Array(MAX_STACKS);
  /** For each column, the sum of its features' rows. */
  private readonly columnSums = new Float32Array(MAX_STACKS * SPIDER_UNIT_COUNT);
  private readonly supplySum = new Float32Array(SPIDER_UNIT_COUNT);
  private readonly parentSum = new Float32Array(SPIDER_UNIT_COUNT);
  private readonly parentColumns = new Int32Array(COLUMN_COUNT);
  private isParentSumValid = false;
  private readonly scratchSum = new Float32Array(SPIDER_UNIT_COUNT);
  private state: VisibleState = { suits: 1, columns: [], dealCount: 0, unseen: [] };

  constructor(private readonly network: SpiderNetwork) {}

  /** Clears the caches, and writes the stack ids of `state.columns` to `columns`. */
  reset(state: VisibleState, columns: Int32Array): void {
    this.isCached.fill(0, 0, this.stacks.size);
    this.stacks.clear();
    this.state = state;
    this.mobility.reset(state);
    this.cacheColumn(EMPTY_STACK);
    for (let index = 0; index < COLUMN_COUNT; index++) columns[index] = this.stacks.internCards(state.columns[index]!);
    this.sumSupplyFeatures(columns, this.supplySum);
  }

  /** Sets the position whose moves are evaluated next. It must hold the same cards as the state passed to `reset`. */
  setParent(columns: Int32Array): void {
    for (let index = 0; index < COLUMN_COUNT; index++) this.parentColumns[index] = columns[index]!;
    this.isParentSumValid = false;
  }

  evaluateParent(columns: Int32Array, isDealing: boolean): number {
    const sum = this.getParentSum();
    this.mobility.computeRows(columns, isDealing);
    return this.computeLogOdds(sum, EMPTY_STACK, EMPTY_STACK, EMPTY_STACK, EMPTY_STACK);
  }

  /** Evaluates `columns`: the parent after a move. In the parent, `from` held stack `source` and `to` held `target`. */
  evaluateMove(columns: Int32Array, from: number, to: number, source: number, target: number): number {
    const sum = this.getParentSum();
    this.cacheColumn(columns[from]!);
    this.cacheColumn(columns[to]!);
    this.mobility.computeRows(columns, false);
    return this.computeLogOdds(sum, source, target, columns[from]!, columns[to]!);
  }

  /** Needed after a finished run is removed, which invalidates `supplySum`. */
  evaluateFromScratch(columns: Int32Array): number {
    this.sumSupplyFeatures(columns, this.scratchSum);
    this.addColumnSums(this.scratchSum, columns, this.scratchSum);
    this.mobility.computeRows(columns, false);
    return this.computeLogOdds(this.scratchSum, EMPTY_STACK, EMPTY_STACK, EMPTY_STACK, EMPTY_STACK);
  }

  private sumSupplyFeatures(columns: Int32Array, output: Float32Array): void {
    this.featureList.size = 0;
    addSupplyFeatures(this.featureList, this.stacks, columns, this.state);
    this.sumFeatureList(output, 0);
  }

  /** Computed lazily, since many positions have no new move to evaluate. */
  private getParentSum(): Float32Array {
    if (!this.isParentSumValid) this.addColumnSums(this.supplySum, this.parentColumns, this.parentSum);
    this.isParentSumValid = true;
    return this.parentSum;
  }

  private addColumnSums(base: Float32Array, columns: Int32Array, output: Float32Array): void {
    for (let index = 0; index < COLUMN_COUNT; index++) this.cacheColumn(columns[index]!);
    addRows(base, this.columnSums, columns, COLUMN_COUNT, output, 0);
  }

  private cacheColumn(column: number): void {
    if (this.isCached[column] === 1) return;
    this.isCached[column] = 1;
    this.mobility.cacheColumn(column);
    this.featureList.size = 0;
    addColumnFeatures(this.featureList, this.stacks, column);
    this.sumFeatureList(this.columnSums, column * SPIDER_UNIT_COUNT);
  }

  private sumFeatureList(output: Float32Array, start: number): void {
    addRows(ZEROS, this.network.rows, this.featureList.rows, this.featureList.size, output, start);
  }

  private computeLogOdds(
    base: Float32Array,
    oldSource: number,
    oldTarget: number,
    newSource: number,
    newTarget: number,
  ): number {
    const { columnSums } = this;
    const { rows, outputs } = this.network;
    const rowIndices = this.mobility.rows;
    const a = rowIndices[0]! * SPIDER_UNIT_COUNT;
    const b = rowIndices[1]! * SPIDER_UNIT_COUNT;
    const c = rowIndices[2]! * SPIDER_UNIT_COUNT;
    const d = rowIndices[3]! * SPIDER_UNIT_COUNT;
    const e = rowIndices[4]! * SPIDER_UNIT_COUNT;
    const f = rowIndices[5]! * SPIDER_UNIT_COUNT;
    const g = rowIndices[6]! * SPIDER_UNIT_COUNT;
    const h = rowIndices[7]! * SPIDER_UNIT_COUNT;
    const i = rowIndices[8]! * SPIDER_UNIT_COUNT;
    const j = rowIndices[9]! * SPIDER_UNIT_COUNT;
    const headOffset = getHeadOffset(this.state.suits);
    let doubledOutput = 0;
    for (let unit = 0; unit < SPIDER_UNIT_COUNT; unit++) {
      const added =
        columnSums[newSource * SPIDER_UNIT_COUNT + unit]! + columnSums[newTarget * SPIDER_UNIT_COUNT + unit]!;
      const removed =
        columnSums[oldSource * SPIDER_UNIT_COUNT + unit]! + columnSums[oldTarget * SPIDER_UNIT_COUNT + unit]!;
      const mobilitySum =
        rows[a + unit]! + rows[b + unit]! + rows[c + unit]! + (rows[d + unit]! + rows[e + unit]! + rows[f + unit]!);
      const clearingSum = rows[g + unit]! + rows[h + unit]! + (rows[i + unit]! + rows[j + unit]!);
      const sum = base[unit]! + added - removed + mobilitySum + clearingSum;
      // Branchless ReLU: `sum + |sum|` equals `2 * max(sum, 0)`. A branch here would be unpredictable.
      doubledOutput += outputs[headOffset + unit]! * (sum + (unit === 0 ? sum : Math.abs(sum)));
    }
    return doubledOutput / 2;
  }
}

type FloatVector = Float32Array;
const ZEROS = new Float32Array(SPIDER_UNIT_COUNT);

/** Writes `base` plus the first `count` rows in `rowIndices` to `output`. Unrolled by 4 to keep sums in registers. */
function addRows(
  base: FloatVector,
  rows: FloatVector,
  rowIndices: Int32Array,
  count: number,
  output: FloatVector,
  start: number,
): void {
  for (let unit = 0; unit < SPIDER_UNIT_COUNT; unit += 4) {
    let first = base[unit]!;
    let second = base[unit + 1]!;
    let third = base[unit + 2]!;
    let fourth = base[unit + 3]!;
    for (let index = 0; index < count; index++) {
      const offset = rowIndices[index]! * SPIDER_UNIT_COUNT + unit;
      first += rows[offset]!;
      second += rows[offset + 1]!;
      third += rows[offset + 2]!;
      fourth += rows[offset + 3]!;
    }
    output[start + unit] = first;
    output[start + unit + 1] = second;
    output[start + unit + 2] = third;
    output[start + unit + 3] = fourth;
  }
}
