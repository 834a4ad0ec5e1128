import type { Game } from '../../engine/game';
import { getGameTitle } from '../../games';
import { t } from '../../language/message';
import type { ReviewFindings } from '../../records/review/findings';
import type { Rival } from '../../records/rounds/activity';
import { getDuelSideNames } from '../duel/messages';
import { narrateTurns } from '../text/narration';

interface ReplayDescriptor {
  readonly game: Game;
  readonly rival?: Rival;
  readonly isCoach?: boolean;
  readonly line?: 'better' | 'refutation' | 'answer';
  readonly review?: ReviewFindings;
}

export function formatReplayTitle({ game, rival, isCoach, line, review }: ReplayDescriptor): string {
  if (line === 'answer') return t`The answer`;
  if (line && !review) return line === 'better' ? t`The better line` : t`What goes wrong`;
  if (review) return t`Review: {title} ${{ title: getGameTitle(game.rules) }}`;
  if (isCoach && !rival) return t`Replay: the coach`;
  return t`Replay: {title} ${{ title: rival ? getDuelSideNames(rival)[1] : getGameTitle(game.rules) }}`;
}

export const REPLAY_NOTICES = {
  replayOpened: ({ replay }: { replay: ReplayDescriptor }) =>
    t`{title}. The arrow keys step through it, and Enter plays it. ${{ title: formatReplayTitle(replay) }}`,
  replayAt: ({ game }: { game: Game }) => (game.cursor === 0 ? t`The deal.` : narrateTurns(game, game.cursor - 1)),
  replayPlaying: () => t`Playing.`,
  replayStopped: ({ cursor }: { cursor: number }) => t`Stopped after move {index}. ${{ index: cursor }}`,
  replayClosed: () => t`Closed the replay.`,
};

export const REPLAY_REFUSALS = {
  inReplay: () => t`This is a replay. Play on from here, or close it with Escape.`,
  noReplay: () => t`Open a game from the history first.`,
  historyIsEmpty: () => t`No game has ended yet, so the history is empty.`,
  notInHistory: () => t`That game is not in the history.`,
  recordIsDamaged: () => t`That game’s record is damaged, so it cannot be replayed.`,
  wonHere: () => t`The game is won here. Step back to play on.`,
};
