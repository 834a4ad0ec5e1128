import { formatCard, type Card } from '../../engine/cards';
import { STOCK, type Move } from '../../engine/notation';
import { generateLegalSteps, stepToMove, tryApplyMove } from '../../engine/play';
import { DISCARD, type Position } from '../../engine/position';
import { createPyramidVariant, type PyramidRules } from '../../games/pyramid/rules';
import type { TimeoutCheck, Solution } from '../solver';
import { PyramidSearch } from './search';

/** Allocated on first use, because it takes 16 MB. */
let sharedSearch: PyramidSearch | undefined;

export function solvePyramid(rules: PyramidRules, position: Position, isTimedOut: TimeoutCheck): Solution {
  const search = (sharedSearch ??= new PyramidSearch(20));
  search.setUp(position);
  const verdict = search.solve(position, ({ rank }) => rank, Infinity, isTimedOut);
  return verdict === 'winnable' ? { verdict, moves: convertPairsToMoves(rules, position, search.pairs) } : { verdict };
}

/** Discards each king as soon as it is free, and draws only until the next pair is playable. */
function convertPairsToMoves(rules: PyramidRules, start: Position, pairs: [Card, Card][]): Move[] {
  const variant = createPyramidVariant(rules);
  const moves: Move[] = [];
  for (let position = start; !variant.isWon(position);) {
    const king = generateLegalSteps(variant, position).find(({ to }) => to === DISCARD);
    const [from = '', to = ''] = pairs[0]?.map(formatCard) ?? [];
    const removal = tryApplyMove(variant, position, king ? stepToMove(variant, position, king) : { from, to });
    if (removal.ok && !king) pairs.shift();
    const played = removal.ok ? removal : tryApplyMove(variant, position, STOCK);
    if (!played.ok) break;
    moves.push(played.value.move);
    position = played.value.position;
  }
  return moves;
}
