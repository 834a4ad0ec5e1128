import type { ReplayView } from '../../protocol/replay';
import type { TableView } from '../../protocol/table';
import type { Round } from '../../records/rounds/round';
import { buildReplayActions, buildReviewArrows, buildReviewView } from '../review/view';
import { getCurrentRound, type State } from '../state';
import { formatReplayTitle } from './messages';
import { isShowingAnswer, type Replay } from './state';

export function extendViewWithReplay(_: TableView, state: State): Partial<TableView> {
  const { mode } = state;
  if (mode.kind !== 'replay') return {};
  const arrows = buildReviewArrows(mode);
  // A puzzle's answer keeps the puzzle's own title and controls.
  return isShowingAnswer(state)
    ? { arrows }
    : { arrows, title: formatReplayTitle(mode), replay: buildReplayView(mode, getCurrentRound(state)) };
}

function buildReplayView(replay: Replay, round?: Round): ReplayView {
  const { game, cursor, dueAt, review } = replay;
  return {
    cursor,
    length: game.cursor,
    playing: dueAt !== undefined,
    continueActions: buildReplayActions(replay),
    review: review && buildReviewView(replay, review, round),
  };
}
