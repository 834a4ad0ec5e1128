import type { Knowledge } from '../../../engine/knowledge';
import { createFaceDownPile, createFaceUpPile, getPile, withPiles } from '../../../engine/position';
import type { KlondikeRules } from '../../../games/klondike/rules';
import type { Coach } from '../../coach/coach';
import { evaluateKlondikePosition } from './evaluate-position';
import { computeKlondikeMoveCost } from './move-cost';

export const klondikeCoach: Coach<KlondikeRules> = {
  evaluatePosition: (rules, observation) => evaluateKlondikePosition(rules, withUnseenWasteInStock(rules, observation)),
  computeMoveCost: (rules, observation, move) =>
    computeKlondikeMoveCost(rules, withUnseenWasteInStock(rules, observation), move),
};

/** A set-up position can have unseen waste cards. They come first after a refill, so they count as the stock's last. */
function withUnseenWasteInStock({ passes }: KlondikeRules, knowledge: Knowledge): Knowledge {
  const { position, unseen } = knowledge;
  const waste = getPile(position, 'w').cards;
  const unseenCount = waste.filter(({ id }) => unseen.has(id)).length;
  if (unseenCount === 0 || position.refills + 1 === passes) return knowledge;
  const stock = createFaceDownPile([...waste.slice(0, unseenCount), ...getPile(position, 's').cards]);
  return { unseen, position: withPiles(position, { s: stock, w: createFaceUpPile(waste.slice(unseenCount)) }) };
}
