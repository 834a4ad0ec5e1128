import { KING } from '../../../engine/cards';
import { decodeRank, SUIT_STEP } from '../../search/codes';
import { UNSEEN_CARD } from './visible-state';

/** The id of the empty column. */
export const EMPTY_STACK = 0;
export const MAX_STACKS = 1 << 15;

// The costs of disorder, in log-odds.
const ON_OTHER_SUIT_COST = 0.25;
const OUT_OF_SEQUENCE_COST = 0.1;

/**
 * Interns each distinct column as a stack id: a trie node of one card on a shorter stack. A position is then ten ids,
 * and each column's properties are computed once.
 */
export class StackTrie {
  size = 1;
  readonly top = new Uint8Array(MAX_STACKS);
  readonly under = new Uint16Array(MAX_STACKS);
  readonly height = new Uint8Array(MAX_STACKS);
  readonly faceDown = new Uint8Array(MAX_STACKS);
  /** The length of each stack's top run, and the id of the stack under that run. */
  readonly topRunLength = new Uint8Array(MAX_STACKS);
  readonly underRun = new Uint16Array(MAX_STACKS);
  /** A cost for cards out of sequence. It guides the search, since the network ignores disorder that is reversible. */
  readonly disorder = new Float32Array(MAX_STACKS);
  /** The stacks with one more card, as a linked list. */
  private readonly firstChild = new Uint16Array(MAX_STACKS);
  private readonly nextSibling = new Uint16Array(MAX_STACKS);

  clear(): void {
    this.size = 1;
    this.firstChild[EMPTY_STACK] = 0;
  }

  internCards(cards: readonly number[]): number {
    let stack = EMPTY_STACK;
    for (const card of cards) stack = this.withCard(stack, card);
    return stack;
  }

  withoutTopCards(stack: number, count: number): number {
    if (count === this.topRunLength[stack]) return this.underRun[stack]!;
    for (let remaining = count; remaining > 0; remaining--) stack = this.under[stack]!;
    return stack;
  }

  /** Returns `stack` plus the run of `count` cards that ends in `topCard`. A finished run is removed. */
  withRun(stack: number, topCard: number, count: number): number {
    for (let index = count - 1; index >= 0; index--) stack = this.withCard(stack, topCard + index * SUIT_STEP);
    return this.topRunLength[stack] === KING ? this.underRun[stack]! : stack;
  }

  private withCard(stack: number, card: number): number {
    for (let child = this.firstChild[stack]!; child !== 0; child = this.nextSibling[child]!) {
      if (this.top[child] === card) return child;
    }
    const newStack = this.size++;
    const extendsRun = this.top[stack] === card + SUIT_STEP;
    this.top[newStack] = card;
    this.under[newStack] = stack;
    this.height[newStack] = this.height[stack]! + 1;
    this.faceDown[newStack] = this.faceDown[stack]! + (card === UNSEEN_CARD ? 1 : 0);
    this.topRunLength[newStack] = extendsRun ? this.topRunLength[stack]! + 1 : 1;
    this.underRun[newStack] = extendsRun ? this.underRun[stack]! : stack;
    this.disorder[newStack] = this.disorder[stack]! + (extendsRun ? 0 : computeDisorderCost(card, this.top[stack]!));
    this.firstChild[newStack] = 0;
    this.nextSibling[newStack] = this.firstChild[stack]!;
    this.firstChild[stack] = newStack;
    return newStack;
  }
}

const computeDisorderCost = (card: number, under: number): number =>
  decodeRank(under) === decodeRank(card) + 1 ? ON_OTHER_SUIT_COST : OUT_OF_SEQUENCE_COST;
