import { getStepCard } from './bits';
import type { BitBoard } from './board';
import { NO_PLAY, PlayStack, getPlayPriority } from './plays';

const PRIORITY_NOISE = 20;
/** A stock card is played if its priority exceeds a random threshold in [0, this). */
const MAX_STOCK_THRESHOLD = 20;

/**
 * Plays a game with a randomized greedy policy, like a casual player, and returns the plays. It moves an anchor if it
 * can, and otherwise draws and plays most cards that fit. It reads no face-down card and has no lookahead.
 */
export function runGreedyRollout(board: BitBoard, random: () => number): number[] {
  const plays = new PlayStack(false);
  const line: number[] = [];
  while (!board.isWon) {
    board.normalize();
    plays.count = 0;
    plays.addDirectPlays(board);
    const play = chooseGreedyPlay(board, [...plays.list.subarray(0, plays.count)], random);
    if (play === NO_PLAY) break;
    line.push(play);
    board.applyPlay(play);
  }
  return line;
}

function chooseGreedyPlay(board: BitBoard, plays: number[], random: () => number): number {
  const anchorPlays = plays.filter((play) => board.isUnmoved(getStepCard(play)));
  if (anchorPlays.length > 0) {
    const ranked = anchorPlays.map((play) => ({
      play,
      rank: getPlayPriority(board, play) + PRIORITY_NOISE * random(),
    }));
    return ranked.reduce((best, next) => (next.rank > best.rank ? next : best)).play;
  }
  plays.sort((a, b) => board.countDrawsTo(getStepCard(a)) - board.countDrawsTo(getStepCard(b)));
  for (;;) {
    const chosenPlay = plays.find((play) => getPlayPriority(board, play) > MAX_STOCK_THRESHOLD * random());
    if (chosenPlay !== undefined || plays.length === 0 || !board.layout.hasUnlimitedPasses)
      return chosenPlay ?? NO_PLAY;
  }
}
