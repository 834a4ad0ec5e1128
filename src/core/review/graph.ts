import type { Game } from '../../engine/game';
import type { ReviewView } from '../../protocol/review';
import { computeEvaluationSeries, MAX_OBJECTIVE_VALUES } from '../../records/review/evaluation-series';
import type { ReviewFindings } from '../../records/review/findings';
import { getObjective } from '../../solver/findings';
import { formatObjectiveName } from './objective-text';

const MIN_DOLLARS = -52;
/** Upper bound of the axis, extended only for the few Vegas games that exceed it. */
const DEFAULT_MAX_DOLLARS = 52;

/** Returns a function that maps an evaluation to a graph height in [0, 1]. */
export function createGraphScale(game: Game, findings: ReviewFindings): (value: number) => number {
  const objective = getObjective(game);
  if (objective !== 'dollars') return (value) => value / MAX_OBJECTIVE_VALUES[objective];
  const maxDollars = computeEvaluationSeries(game, findings).reduce(
    (max, { before, next }) => Math.max(max, before, next),
    DEFAULT_MAX_DOLLARS,
  );
  return (value) => (value - MIN_DOLLARS) / (maxDollars - MIN_DOLLARS);
}

export function buildGraphAxis(game: Game, findings: ReviewFindings): ReviewView['axis'] {
  const objective = getObjective(game);
  return {
    name: formatObjectiveName(objective),
    level: { win: 0.5, dollars: createGraphScale(game, findings)(0), points: undefined }[objective],
  };
}
