import { playMoves, getPositionAt, type Game } from '../../engine/game';
import type { Move } from '../../engine/notation';
import { getLeadCard, getPileRole, getTopCard } from '../../engine/position';
import type { Arrow, TableView } from '../../protocol/table';
import { formatNumber } from '../../language/format';

/**
 * Builds an arrow for each of `moves` that moves a card, starting at `game.cursor`. Ends refer to the current position.
 */
export function buildArrows(game: Game, moves: readonly Move[], tone: Arrow['tone']): Arrow[] {
  const played = playMoves(game, moves);
  const turns = played.ok ? played.value.turns.slice(game.cursor) : [];
  const movedCardIds = new Set<number | undefined>();
  const arrows = turns.flatMap(({ step }, index): Arrow[] => {
    const before = getPositionAt(played.ok ? played.value : game, game.cursor + index);
    if (!step) return turns.some((turn) => turn.step) || index > 0 ? [] : [{ from: 's', to: 'w', tone }];
    const [leadCardId, targetCardId] = [
      getLeadCard(before, step.from, step.count)?.id,
      getTopCard(before, step.to)?.id,
    ];
    // A card that an earlier move displaced is not displayed there yet, so the arrow uses the pile instead.
    const from = leadCardId === undefined || movedCardIds.has(leadCardId) ? step.from : leadCardId;
    const to =
      targetCardId === undefined || movedCardIds.has(targetCardId) || getPileRole(step.to) !== 'column'
        ? step.to
        : targetCardId;
    movedCardIds.add(leadCardId);
    return [{ from, to, tone }];
  });
  return arrows.length > 1 ? arrows.map((arrow, index) => ({ ...arrow, label: formatNumber(index + 1) })) : arrows;
}

/** Returns the source run and destination pile to highlight for `move`. */
export function buildMoveHighlight(game: Game, move: Move): TableView['hint'] {
  const played = playMoves(game, [move]);
  const step = played.ok ? played.value.turns.at(-1)?.step : undefined;
  return step ? { pile: step.from, count: step.count, to: step.to } : { pile: 's', count: 1 };
}
