// Evaluates common Klondike advice with the coach. Options: --from, --to, --draw, --passes.
// A single move is evaluated by the coach's win probabilities, and a policy by playing games with it.
import { isFoundationStep } from '../../src/engine/building';
import { KING } from '../../src/engine/cards';
import { isWon, playMoves, getCurrentPosition, type Game } from '../../src/engine/game';
import { getKnowledge } from '../../src/engine/knowledge';
import { formatMove, STOCK, type Move } from '../../src/engine/notation';
import { generateLegalSteps, stepToMove } from '../../src/engine/play';
import { getLeadCard, getPile, getPileRole, getPileSize, type Position, type Step } from '../../src/engine/position';
import { createGame } from '../../src/games';
import type { KlondikeRules } from '../../src/games/klondike/rules';
import { klondikeCoach } from '../../src/solver/klondike/coach';
import { unwrap } from '../../test/support/games';
import { playCoachMoves, toObservation } from '../../test/support/klondike-coach';
import { formatMode, formatPercent, parseKlondikeOptions, sum } from '../../test/support/solver-runs';

const { values, modes, deals } = parseKlondikeOptions({ to: '150' });

const countFaceDown = (position: Position, { from }: Step) => getPile(position, from).faceDown;
const revealsCard = (position: Position, step: Step) =>
  countFaceDown(position, step) > 0 && countFaceDown(position, step) + step.count === getPileSize(position, step.from);
const movesKing = (position: Position, { from, count: cardCount }: Step) =>
  getLeadCard(position, from, cardCount)?.rank === KING;

/** Each function returns the recommended move and its alternative, or `[]` if `steps` lacks either. */
const MOVE_COMPARISONS: Record<string, (position: Position, steps: Step[]) => Step[]> = {
  'Of two cards for one place, move the one on more face-down cards': (position, steps) => {
    const revealing = steps
      .filter((step) => revealsCard(position, step) && !isFoundationStep(step))
      .sort((a, b) => countFaceDown(position, b) - countFaceDown(position, a));
    const findAlternative = (step: Step) =>
      revealing.find(
        (alternative) =>
          alternative.to === step.to && countFaceDown(position, alternative) < countFaceDown(position, step),
      );
    const deeper = revealing.find((step) => findAlternative(step) && hasSingleDestination(steps, step));
    return deeper ? [deeper, findAlternative(deeper)] : [];
  },
  'Give a place to a card that turns another, not to its twin on the waste': (position, steps) =>
    findRevealAndWasteMoves(position, steps, false),
  'Give a lone space to a king that turns a card, not to a king on the waste': (position, steps) =>
    findRevealAndWasteMoves(position, steps, true),
};

const hasSingleDestination = (steps: Step[], { from, count: cardCount }: Step) =>
  steps.filter((step) => step.from === from && step.count === cardCount).length === 1;

function findRevealAndWasteMoves(position: Position, steps: Step[], forKings: boolean): Step[] {
  const fromWaste = steps.find(
    (step) => step.from === 'w' && !isFoundationStep(step) && movesKing(position, step) === forKings,
  );
  const revealing = steps.find((step) => step.to === fromWaste?.to && revealsCard(position, step));
  return revealing && hasSingleDestination(steps, revealing) ? [revealing, fromWaste] : [];
}

const POLICIES: Record<string, (step: Step) => boolean> = {
  'Send every card up at once': isFoundationStep,
  'Play every waste card that fits': (step) => step.from === 'w',
};

/**
 * Plays `deal` with `policy`, falling back on the coach. A hinted line with a move from a foundation is played in full.
 */
function winsWithPolicy(policy: (step: Step) => boolean, rules: KlondikeRules, deal: number): boolean {
  for (let game = createGame(rules, deal); ;) {
    const step = generateLegalSteps(game.variant, getCurrentPosition(game)).find(policy);
    const moves = step ? [stepToMove(game.variant, getCurrentPosition(game), step)] : getHintedMoves(rules, game);
    if (moves.length === 0) return isWon(game);
    game = unwrap(playMoves(game, moves));
  }
}

function getHintedMoves(rules: KlondikeRules, game: Game): readonly Move[] {
  const line = klondikeCoach.evaluatePosition(rules, toObservation(getKnowledge(game))).choices[0]?.line ?? [];
  return line.some((move) => move !== STOCK && getPileRole(move.from) === 'foundation') ? line : line.slice(0, 1);
}

console.log(`Deals ${values.from} to ${values.to}, winnable or not`);
for (const rules of modes) {
  const costDifferences = Object.fromEntries(Object.keys(MOVE_COMPARISONS).map((name) => [name, [] as number[]]));
  const results = deals.map((deal) => {
    const seenKeys = new Set<string>();
    const { won } = playCoachMoves(createGame(rules, deal), ({ chance, isExact }, knowledge, _, game) => {
      if (isExact || chance < 0.05 || chance > 0.95) return;
      const { position } = knowledge;
      const steps = generateLegalSteps(game.variant, position);
      for (const [name, findMovePair] of Object.entries(MOVE_COMPARISONS)) {
        const moves = findMovePair(position, steps).map((step) => stepToMove(game.variant, position, step));
        const key = moves.map(formatMove).join();
        if (moves.length === 0 || seenKeys.has(key)) continue;
        seenKeys.add(key);
        const [favouredCost, otherCost] = moves.map(
          (move) => klondikeCoach.computeMoveCost(rules, toObservation(knowledge), move).cost,
        );
        costDifferences[name].push(otherCost - favouredCost);
      }
    });
    return { won, policyWins: Object.values(POLICIES).map((policy) => winsWithPolicy(policy, rules, deal)) };
  });

  console.log(
    `${formatMode(rules)}: the coach wins ${formatPercent(results.filter(({ won }) => won).length, deals.length)}`,
  );
  for (const [name, costs] of Object.entries(costDifferences)) {
    const agreementRate = formatPercent(costs.filter((cost) => cost > 0).length, costs.length);
    const points = ((100 * sum(costs)) / costs.length).toFixed(1);
    console.log(`  ${name}: better in ${agreementRate} of ${costs.length} cases, by ${points} points on average`);
  }
  for (const [index, name] of Object.keys(POLICIES).entries()) {
    const countGames = (won: boolean, policyWon: boolean) =>
      results.filter((result) => result.won === won && result.policyWins[index] === policyWon).length;
    const winRate = formatPercent(countGames(true, true) + countGames(false, true), deals.length);
    console.log(
      `  ${name}: wins ${winRate}; loses ${countGames(true, false)} of the coach's wins, gains ${countGames(false, true)}`,
    );
  }
}
