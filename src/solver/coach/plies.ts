import type { Card } from '../../engine/cards';
import type { Knowledge } from '../../engine/knowledge';
import { tryApplyMove, type PlayedMove } from '../../engine/play';
import { getLeadCard, getPile, getPileIds, getTopCard, type Position } from '../../engine/position';
import type { Variant } from '../../engine/variant';
import type { CoachChoice, Observation } from './coach';

/** One played move of a line, with the position `before` it, its `lead` card and the card that it moved `onto`. */
export interface Ply extends PlayedMove {
  readonly before: Position;
  readonly lead?: Card;
  readonly onto?: Card;
}

/** Plays `line` up to and including the first move that reveals an unseen card; later moves would depend on a guess. */
export function simulateLine(variant: Variant, { position, unseen }: Knowledge, line: CoachChoice['line']): Ply[] {
  const plies: Ply[] = [];
  let before = position;
  for (const move of line) {
    const played = tryApplyMove(variant, before, move);
    if (!played.ok) break;
    const { step } = played.value;
    const [lead, onto] = step ? [getLeadCard(before, step.from, step.count), getTopCard(before, step.to)] : [];
    plies.push({ ...played.value, before, lead, onto });
    before = played.value.position;
    if (exposesUnseenCard(before, unseen)) break;
  }
  return plies;
}

export const exposesUnseenCard = (position: Position, unseen: Observation['unseen']): boolean =>
  getPileIds(position).some((id) => {
    const { cards, faceDown } = getPile(position, id);
    return cards.slice(id === 'w' ? -1 : faceDown).some((card) => unseen.has(card.id));
  });
