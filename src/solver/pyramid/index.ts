import { DISCARD } from '../../engine/position';
import { createPyramidVariant, type PyramidRules } from '../../games/pyramid/rules';
import { scorePatternProgress } from '../coach/pattern-progress';
import { createSamplingCoach, type SamplingSpec } from '../coach/sampling';
import { NO_DEADLINE } from '../search/best-first';
import { PairBoard } from '../puzzle/pattern-boards';
import type { Solver } from '../solver';
import { factors } from './calibration.json';
import { PyramidSearch } from './search';
import { solvePyramid } from './solve';

/** In positions. The coach is unlikely to find a win that needs a larger search without seeing the stock. */
const TRIAL_BUDGET = 300;

let trialSearch: PyramidSearch | undefined;

export const pyramidSamplingSpec: SamplingSpec<PyramidRules> = {
  createVariant: createPyramidVariant,
  solve: (rules, position) => solvePyramid(rules, position, NO_DEADLINE),
  sampleCount: 64,
  scoreProgress: scorePatternProgress,
  isForced: ({ to }) => to === DISCARD,
  coefficients: factors.pyramid,
  createTrial(position) {
    const search = (trialSearch ??= new PyramidSearch(12));
    if (!search.setUp(position)) return undefined;
    return (getRank) => search.solve(position, getRank, TRIAL_BUDGET, NO_DEADLINE) === 'winnable';
  },
};

export const solver: Solver<PyramidRules> = {
  createVariant: createPyramidVariant,
  createPuzzleBoard: (rules, position) => new PairBoard(createPyramidVariant(rules), position),
  solve: solvePyramid,
  coach: createSamplingCoach(pyramidSamplingSpec),
};
