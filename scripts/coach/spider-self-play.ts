// Plays Spider on the coach's own state representation, which is much faster than the engine.
import { COLUMNS, getPile } from '../../src/engine/position';
import { createSpiderVariant, type SpiderRules } from '../../src/games/spider/rules';
import { DEAL } from '../../src/solver/search/board';
import { encodeFace } from '../../src/solver/search/codes';
import { EndgameSolver } from '../../src/solver/spider/coach/endgame';
import type { Route } from '../../src/solver/spider/coach/planner';
import {
  applySpiderMove,
  isCleared,
  toVisibleState,
  withCardsRevealed,
  type VisibleState,
} from '../../src/solver/spider/coach/visible-state';

export type SuitCount = SpiderRules['suits'];
export type Policy = (state: VisibleState) => Route | undefined;
export interface Decision {
  readonly state: VisibleState;
  readonly route: Route;
}

export const SPIDER_MODES = ([1, 2, 4] as const).map((suits): SpiderRules => ({
  game: 'spider',
  suits,
  scored: false,
}));

const endgame = new EndgameSolver();

/** Plays `deal` with `policy`. Once no card is hidden, the endgame solver's verdict decides the result. */
export function playSpiderGame(
  suits: SuitCount,
  deal: number,
  policy: Policy,
): { won: boolean; decisions: Decision[] } {
  const start = createSpiderVariant({ game: 'spider', suits, scored: false }).deal(deal);
  const layout = COLUMNS.map((id) => getPile(start, id).cards.map(encodeFace));
  const stock = getPile(start, 's').cards.map(encodeFace);
  const decisions: Decision[] = [];
  let state = toVisibleState(suits, start);
  while (!isCleared(state)) {
    if (state.unseen.length === 0) return { won: endgame.solve(state, 2).verdict === 'winnable', decisions };
    const route = policy(state);
    if (!route) return { won: false, decisions };
    decisions.push({ state, route });
    const dealtCards = route.moves.at(-1) === DEAL ? stock.splice(-COLUMNS.length).reverse() : [];
    state = withCardsRevealed(route.moves.reduce(applySpiderMove, state), (_, column, level) => {
      const card = dealtCards[column] || layout[column][level];
      dealtCards[column] = 0;
      return card;
    });
  }
  return { won: true, decisions };
}
