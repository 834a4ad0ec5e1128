import { createTriPeaksVariant, type TriPeaksRules } from '../../games/tripeaks/rules';
import { scorePatternProgress } from '../coach/pattern-progress';
import { createSamplingCoach, type SamplingSpec } from '../coach/sampling';
import { ChainBoard } from '../puzzle/pattern-boards';
import type { Solver } from '../solver';
import { factors } from './calibration.json';
import { TriPeaksBoard } from './board';
import { countCardsAfterRollout } from './rollout';
import { solveTriPeaks } from './solve';

/** A trial is a greedy rollout that reads no hidden card. Solving each sample would greatly overestimate the chance. */
export const triPeaksSamplingSpec: SamplingSpec<TriPeaksRules> = {
  createVariant: createTriPeaksVariant,
  solve: (_, position) => solveTriPeaks(position),
  sampleCount: 800,
  scoreProgress: scorePatternProgress,
  coefficients: factors.tripeaks,
  createTrial(position) {
    const board = new TriPeaksBoard(position);
    return (getRank) => countCardsAfterRollout(board.assignRanks(getRank)) === 0;
  },
};

export const solver: Solver<TriPeaksRules> = {
  createVariant: createTriPeaksVariant,
  createPuzzleBoard: (rules, position) => new ChainBoard(createTriPeaksVariant(rules), position),
  solve: (_, position) => solveTriPeaks(position),
  coach: createSamplingCoach(triPeaksSamplingSpec),
};
