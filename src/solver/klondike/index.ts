import { createKlondikeVariant, type KlondikeRules } from '../../games/klondike/rules';
import { SuitBoard } from '../puzzle/column-boards';
import type { Solver } from '../solver';
import { klondikeCoach } from './coach';
import { duelCoach } from './coach/duel';
import { generateRivalMoves } from './rival';
import { shortenKlondikeSolution } from './shorten';
import { solveKlondike } from './solve';

export const solver: Solver<KlondikeRules> = {
  createVariant: createKlondikeVariant,
  createPuzzleBoard: (rules, position) =>
    new SuitBoard(createKlondikeVariant(rules), position, {
      drawCount: rules.draw,
      onlyKingsFill: true,
      takesCardsBack: true,
    }),
  solve: solveKlondike,
  shortenSolution: shortenKlondikeSolution,
  coach: klondikeCoach,
  duelCoach,
  generateRivalMoves,
};
