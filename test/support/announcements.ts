import assert from 'node:assert/strict';
import { getPositionAt, type Game } from '../../src/engine/game';
import { getCardName } from '../../src/language/names';

export const countOccurrences = (text: string, substring: string): number =>
  text.toLowerCase().split(substring.toLowerCase()).length - 1;

/** Returns the name of the lead card of turn `index`, or `undefined` for a draw. */
export function getLeadCardName(game: Game, index: number): string | undefined {
  const { step } = game.turns[index];
  return step && getCardName(getPositionAt(game, index).piles[step.from].cards.at(-step.count))();
}

/** Asserts that `announcement` mentions each event of turn `index` of a won Klondike game exactly once. */
export function assertAnnouncedOnce(game: Game, index: number, announcement: string): void {
  const { step, position } = game.turns[index];
  assert.equal(announcement.match(/ to (column|its)|Drew|Refilled/g)?.length, 1, announcement);
  assert.match(
    announcement,
    step ? new RegExp(`${getLeadCardName(game, index)}( and \\d+ more)? to `, 'i') : /Drew|Refilled/,
  );
  const source = step && position.piles[step.from];
  const turnsCard = step && source.faceDown < getPositionAt(game, index).piles[step.from].faceDown;
  assert.equal(countOccurrences(announcement, 'Turned up'), turnsCard ? 1 : 0, announcement);
  if (turnsCard)
    assert.equal(countOccurrences(announcement, `Turned up ${getCardName(source.cards.at(-1))()}.`), 1, announcement);
  assert.equal(countOccurrences(announcement, 'You won'), index === game.turns.length - 1 ? 1 : 0, announcement);
}
