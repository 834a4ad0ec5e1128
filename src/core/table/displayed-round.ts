import { withCursor } from '../../engine/game';
import { createRound, type Round } from '../../records/rounds/round';
import { getOpenDraft } from '../setup/state';
import { createDraftPreviewGame } from '../setup/view';
import { getCurrentRound, type State } from '../state';

/** Returns the round to render: the current one, or a synthetic round for a replay or a draft. */
export function getDisplayedRound(state: State): Round | undefined {
  const { mode } = state;
  const draft = getOpenDraft(state);
  if (draft) return createRound('draft', createDraftPreviewGame(draft), { kind: 'practice' });
  if (mode.kind !== 'replay') return getCurrentRound(state);
  const round = getCurrentRound(state);
  if (round && mode.line === 'answer') return { ...round, game: withCursor(mode.game, mode.cursor) };
  return { ...createRound(mode.id, withCursor(mode.game, mode.cursor)), elapsedMs: mode.seconds * 1000 };
}
