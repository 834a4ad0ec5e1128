import { ACES, getChildKinds, countBits, KINGS, getParentKinds } from './bits';
import type { BitBoard } from './board';
import { isDeadlocked, type RelaxedRound } from './deadlock';

// A precedence variable, with the values 0 and 1, says which of two moves must wait. Variables are grouped in words,
// one bit each.

/**
 * By kind: while only one parent has been face up, twin A (0) or twin B (1) cannot move to a column until the other is
 * on its foundation.
 */
const TWIN_GROUP = 0;
/**
 * Four groups, for the words of a child and of its only face-up parent, by the child's kind. The child cannot move to a
 * column until the parent has moved to its foundation and back (0), or the parent cannot move to its foundation before
 * the child (1).
 */
const COVER_GROUP = 1;
/** By pair of kings: the first (0) or the second (1) leaves a column for the other. */
const KING_PAIR_GROUP = 5;
const GROUP_COUNT = 6;

/** For each king, the pairs in which it is the first, and those in which it is the second. */
const PAIRS_AS_FIRST = [0b000111, 0b011000, 0b100000, 0];
const PAIRS_AS_SECOND = [0, 0b000001, 0b001010, 0b110100];
const KING_BITS = [1 << 12, 1 << 28];

const MAX_VARIABLES = 24 * 5 + 6;
const MAX_RELAXED_GAMES = 1500;

/**
 * Tries to prove a loss by case analysis. The relaxed game lets two cards share one destination, while a real line must
 * order them. If the relaxed game deadlocks under every ordering, no real line wins.
 */
export const isLostByCaseAnalysis = (board: BitBoard): boolean => new CaseAnalysis().proveLoss(board, 0);

class CaseAnalysis {
  private gamesLeft = MAX_RELAXED_GAMES;
  /** Indexed by `2 * group + value`: the assumed assignments, and those that the last relaxed game violated. */
  private readonly assumed = new Int32Array(2 * GROUP_COUNT);
  private readonly violated = new Int32Array(2 * GROUP_COUNT);
  /** Indexed by group: the variables that blocked a move in the last round, or on which the last proof depends. */
  private readonly conflictSet = new Int32Array(GROUP_COUNT);
  private readonly savedConflictSets = new Int32Array(MAX_VARIABLES * GROUP_COUNT);
  private branchGroup = 0;
  private branchVariable = 0;

  /** Returns whether `board` is proved lost under the assignments in `assumed`. */
  proveLoss(board: BitBoard, frameOffset: number): boolean {
    const { assumed, conflictSet, savedConflictSets } = this;
    if (--this.gamesLeft < 0) return false;
    this.branchVariable = 0;
    for (let index = 0; index < 2 * GROUP_COUNT; index++) this.violated[index] = 0;
    if (isDeadlocked(board, this)) return true;
    const { branchGroup, branchVariable } = this;
    if (!branchVariable) return false;
    for (let value = 0; value < 2; value++) {
      assumed[2 * branchGroup + value]! ^= branchVariable;
      const isProved = this.proveLoss(board, frameOffset + GROUP_COUNT);
      assumed[2 * branchGroup + value]! ^= branchVariable;
      // A proof that does not depend on this variable holds for its other value too.
      if (!isProved || !(conflictSet[branchGroup]! & branchVariable)) return isProved;
      for (let index = 0; index < GROUP_COUNT; index++) {
        if (value === 0) savedConflictSets[frameOffset + index] = conflictSet[index]!;
        else conflictSet[index]! |= savedConflictSets[frameOffset + index]!;
      }
    }
    conflictSet[branchGroup]! ^= branchVariable;
    return true;
  }

  blockMoves(round: RelaxedRound): void {
    const { faceUpA, faceUpB, foundationA, foundationB, placeable } = round;
    for (let group = 0; group < GROUP_COUNT; group++) this.conflictSet[group] = 0;
    const oneParent = ~getChildKinds(faceUpA & faceUpB) & ~KINGS;
    const onlyA = getChildKinds(faceUpA & ~faceUpB);
    const onlyB = getChildKinds(faceUpB & ~faceUpA);
    const coversA = onlyA & ~getChildKinds(foundationA & placeable);
    const coversB = onlyB & ~getChildKinds(foundationB & placeable);
    const withoutB = ~getChildKinds(faceUpB);
    const withoutA = ~getChildKinds(faceUpA);

    round.toColumnA ^= this.selectBlocked(TWIN_GROUP, 0, round.toColumnA & oneParent & ~foundationB);
    round.toColumnB ^= this.selectBlocked(TWIN_GROUP, 1, round.toColumnB & oneParent & ~foundationA);
    round.toColumnA ^= this.selectBlocked(COVER_GROUP, 0, round.toColumnA & coversA);
    round.toColumnA ^= this.selectBlocked(COVER_GROUP + 1, 0, round.toColumnA & coversB);
    round.toColumnB ^= this.selectBlocked(COVER_GROUP + 2, 0, round.toColumnB & coversA);
    round.toColumnB ^= this.selectBlocked(COVER_GROUP + 3, 0, round.toColumnB & coversB);
    // One rank per round, so that a blocked card blocks the rest of its suit.
    round.toFoundationA &= foundationA + ACES;
    round.toFoundationB &= foundationB + ACES;
    round.toFoundationA ^= getParentKinds(
      this.selectBlocked(COVER_GROUP, 1, getChildKinds(round.toFoundationA) & withoutB & ~foundationA),
    );
    round.toFoundationB ^= getParentKinds(
      this.selectBlocked(COVER_GROUP + 1, 1, getChildKinds(round.toFoundationB) & withoutA & ~foundationA),
    );
    round.toFoundationA ^= getParentKinds(
      this.selectBlocked(COVER_GROUP + 2, 1, getChildKinds(round.toFoundationA) & withoutB & ~foundationB),
    );
    round.toFoundationB ^= getParentKinds(
      this.selectBlocked(COVER_GROUP + 3, 1, getChildKinds(round.toFoundationB) & withoutA & ~foundationB),
    );
    if ((round.toColumnA | round.toColumnB) & KINGS && !((foundationA | foundationB) & KINGS))
      this.blockKingMoves(round);
  }

  private blockKingMoves(round: RelaxedRound): void {
    for (let king = 0; king < 4; king++) {
      const bit = KING_BITS[king & 1]!;
      if (!((king < 2 ? round.toColumnA : round.toColumnB) & bit)) continue;
      const blockingPairs =
        (this.assumed[2 * KING_PAIR_GROUP]! & PAIRS_AS_FIRST[king]!) |
        (this.assumed[2 * KING_PAIR_GROUP + 1]! & PAIRS_AS_SECOND[king]!);
      if (countBits(blockingPairs) < round.emptyColumnCount) {
        this.recordViolations(KING_PAIR_GROUP, 0, PAIRS_AS_FIRST[king]!);
        this.recordViolations(KING_PAIR_GROUP, 1, PAIRS_AS_SECOND[king]!);
        continue;
      }
      this.conflictSet[KING_PAIR_GROUP]! |= blockingPairs;
      if (king < 2) round.toColumnA ^= bit;
      else round.toColumnB ^= bit;
    }
  }

  /** Returns those of `moves` whose variable is assumed to have `value`, and records the rest as violations. */
  private selectBlocked(group: number, value: number, moves: number): number {
    if (!moves) return 0;
    const blocked = moves & this.assumed[2 * group + value]!;
    this.conflictSet[group]! |= blocked;
    this.recordViolations(group, value, moves ^ blocked);
    return blocked;
  }

  /** Records violations of `value`. The first unassigned variable with both values violated is branched on next. */
  private recordViolations(group: number, value: number, variables: number): void {
    if (this.branchVariable) return;
    const { assumed, violated } = this;
    violated[2 * group + value]! |= variables;
    const unassigned =
      violated[2 * group]! & violated[2 * group + 1]! & ~(assumed[2 * group]! | assumed[2 * group + 1]!);
    this.branchGroup = group;
    this.branchVariable = unassigned & -unassigned;
  }
}
