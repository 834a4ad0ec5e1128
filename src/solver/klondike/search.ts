import { createSeededRandom } from '../random';
import { BOARD_WORD_COUNT, type BitBoard } from './board';
import { isDeadlocked } from './deadlock';
import { LossTable } from './loss-table';
import { NO_PLAY, PlayStack, getPlayPriority, findSafePlay } from './plays';
import { foundationTransfers } from './foundation-transfers';

export type ProbeOutcome = 'won' | 'lost' | 'unknown';

const MAX_PLAY_COUNT = 52;
export const VISITS_PER_PROBE = 300;
/** Enumerating this many foundation transfers takes about as long as one visit. */
const TRANSFERS_PER_VISIT = 12;
const DEFAULT_NOISE = 60;
/** A play takes 23 bits, which leaves room to sort by a priority above them. */
const PRIORITY_SHIFT = 23;

/**
 * A depth-first search with randomized restarts: each short probe starts from the root with a new move order. Plays are
 * irreversible, so there are no cycles, an exhausted subtree is proved lost, and a restart loses no results.
 */
export class RestartingSearch {
  /** The plays that win, after an outcome of `won`. */
  readonly line: number[] = [];
  /** The unused visit budget of the last probe. */
  visitsLeft = 0;
  private readonly plays = new PlayStack(true);
  private readonly boardStack = new Int32Array((MAX_PLAY_COUNT + 2) * BOARD_WORD_COUNT);
  private readonly random = createSeededRandom(1);
  private noise = 0;
  /** A probe ends only after it has stored a loss, which guarantees that repeated probes terminate. */
  private hasStoredLoss = false;

  constructor(
    private readonly board: BitBoard,
    private readonly losses = new LossTable(),
  ) {}

  /** Runs one probe, adding a random amount in [0, `noise`) to each play's priority. Restores the board. */
  runProbe(visitBudget = VISITS_PER_PROBE, noise = DEFAULT_NOISE): ProbeOutcome {
    this.board.save(this.boardStack, 0);
    this.line.length = 0;
    this.plays.count = 0;
    this.visitsLeft = visitBudget;
    this.noise = noise;
    this.hasStoredLoss = false;
    const outcome = this.visitNode(BOARD_WORD_COUNT);
    this.board.restore(this.boardStack, 0);
    this.line.reverse();
    return outcome;
  }

  private visitNode(frameOffset: number): ProbeOutcome {
    const { board, plays, losses } = this;
    board.normalize();
    if (board.isWon) return 'won';
    const safeCandidate = findSafePlay(board);
    if (safeCandidate !== NO_PLAY) return this.visitChild(safeCandidate, frameOffset);
    if (losses.has(board)) return 'lost';
    if (--this.visitsLeft < 0 && this.hasStoredLoss) return 'unknown';
    if (!isDeadlocked(board)) {
      board.save(this.boardStack, frameOffset);
      const startIndex = plays.count;
      plays.addDirectPlays(board);
      let outcome = this.tryPlays(startIndex, frameOffset);
      if (outcome !== 'lost') return outcome;
      plays.addPlaysAfterTransfers(board);
      this.visitsLeft -= Math.floor(foundationTransfers.count / TRANSFERS_PER_VISIT);
      outcome = this.tryPlays(startIndex, frameOffset);
      if (outcome !== 'lost') return outcome;
    }
    losses.add(board);
    this.hasStoredLoss = true;
    return 'lost';
  }

  /** Pops and tries the plays from `startIndex` on, highest priority first. */
  private tryPlays(startIndex: number, frameOffset: number): ProbeOutcome {
    const { board, plays } = this;
    const { list } = plays;
    for (let index = startIndex; index < plays.count; index++) {
      const priority = getPlayPriority(board, list[index]!) + ((this.random() * this.noise) | 0);
      const prioritizedPlay = list[index]! | (priority << PRIORITY_SHIFT);
      let insertIndex = index;
      for (; insertIndex > startIndex && list[insertIndex - 1]! > prioritizedPlay; insertIndex--)
        list[insertIndex] = list[insertIndex - 1]!;
      list[insertIndex] = prioritizedPlay;
    }
    while (plays.count > startIndex) {
      const outcome = this.visitChild(
        plays.list[--plays.count]! & ((1 << PRIORITY_SHIFT) - 1),
        frameOffset + BOARD_WORD_COUNT,
      );
      if (outcome !== 'lost') return outcome;
      board.restore(this.boardStack, frameOffset);
    }
    return 'lost';
  }

  private visitChild(play: number, frameOffset: number): ProbeOutcome {
    this.board.applyPlay(play);
    const outcome = this.visitNode(frameOffset);
    if (outcome === 'won') this.line.push(play);
    return outcome;
  }
}
