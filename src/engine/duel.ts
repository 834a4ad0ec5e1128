import { isWon, getCurrentPosition, type Game } from './game';
import { countFoundationCards } from './position';

export const MAX_MOVES_IN_TURN = 5_000;

export const STRENGTHS = ['novice', 'club', 'master'] as const;
export type Strength = (typeof STRENGTHS)[number];

export const DUEL_OUTCOMES = ['won', 'lost', 'tie'] as const;
export type DuelOutcome = (typeof DUEL_OUTCOMES)[number];

/** The criteria that rank duel turns, by descending priority. A higher value is better. */
const DUEL_CRITERIA = {
  finishing: (game: Game) => Number(isWon(game)),
  points: (game: Game) => getCurrentPosition(game).points,
  cardsUp: (game: Game) => countFoundationCards(getCurrentPosition(game)),
  fewerMoves: (game: Game) => -game.cursor,
};
export type DuelCriterion = keyof typeof DUEL_CRITERIA;

export function decideDuel(ownGame: Game, opponentGame: Game): { outcome: DuelOutcome; decidedBy?: DuelCriterion } {
  for (const [decidedBy, getValue] of Object.entries(DUEL_CRITERIA)) {
    const difference = getValue(ownGame) - getValue(opponentGame);
    if (difference !== 0) return { outcome: difference > 0 ? 'won' : 'lost', decidedBy: decidedBy as DuelCriterion };
  }
  return { outcome: 'tie' };
}
