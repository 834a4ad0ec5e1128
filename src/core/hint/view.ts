import type { Game } from '../../engine/game';
import type { TableView } from '../../protocol/table';
import type { Round } from '../../records/rounds/round';
import type { TransientUiState, State } from '../state';
import { buildArrows, buildMoveHighlight } from '../table/arrows';
import { getDisplayedAdvice } from './state';

export function extendViewWithHint(view: TableView, { mode, ui }: State, { game }: Round): Partial<TableView> {
  if (mode.kind === 'paused') return {};
  const { hint, arrows } = mode.kind === 'replay' ? view : buildHighlights(game, ui);
  return { hint: view.hint ?? hint, arrows, winnability: ui.winnability };
}

function buildHighlights(game: Game, remarks: TransientUiState): Pick<TableView, 'hint' | 'arrows'> {
  const { suggestedMove, losingMove } = remarks;
  if (suggestedMove && losingMove)
    return {
      hint: buildMoveHighlight(game, suggestedMove),
      arrows: [...buildArrows(game, [losingMove], 'bad'), ...buildArrows(game, [suggestedMove], 'good')],
    };
  const displayed = getDisplayedAdvice(remarks);
  const highlightedMove = suggestedMove ?? (displayed?.step === 'peek' ? undefined : displayed?.advice.move);
  return {
    hint: highlightedMove && buildMoveHighlight(game, highlightedMove),
    arrows: displayed?.step === 'plan' ? buildArrows(game, displayed.advice.plan, 'hint') : [],
  };
}
