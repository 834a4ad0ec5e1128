import assert from 'node:assert/strict';
import { formatCard, type Face } from '../../src/engine/cards';
import { playMoves, getPositionAt, getCurrentPosition, getStatus, type Game } from '../../src/engine/game';
import { getKnowledge, isRevealingTurn } from '../../src/engine/knowledge';
import { formatMove, formatMoves, type Move } from '../../src/engine/notation';
import { isCovered } from '../../src/engine/play';
import {
  countFoundationCards,
  CELLS,
  COLUMNS,
  getLeadCard,
  getPile,
  getPileSize,
  getTopCard,
} from '../../src/engine/position';
import { getAdvice } from '../../src/solver/coach/advise';
import type { Advice } from '../../src/solver/findings';
import { solver as freecell } from '../../src/solver/freecell';
import { solver as klondike } from '../../src/solver/klondike';
import { solver as pyramid } from '../../src/solver/pyramid';
import type { Solver } from '../../src/solver/solver';
import { solver as spider } from '../../src/solver/spider';
import { solver as tripeaks } from '../../src/solver/tripeaks';
import { formatAdviceReason } from '../../src/core/hint/advice-text';
import { getLegalMoves, unwrap } from './games';

export const getGameSolver = ({ rules }: Pick<Game, 'rules'>): Solver<any> =>
  ({ klondike, freecell, spider, pyramid, tripeaks })[rules.game];

export const getGameAdvice = (game: Game): Advice[] => getAdvice(getGameSolver(game).coach, game);

export function formatFirstHint(game: Game): string | undefined {
  const [advice] = getGameAdvice(game);
  return advice && `${formatMove(advice.move)} ${formatAdviceReason(advice)}`;
}

/**
 * Plays the first hint until none is left, for at most `most` moves. `slips` is the probability of a random move
 * instead. `see` is called with each position.
 */
export function playWithHints(
  start: Game,
  {
    slips = 0,
    random = (): number => 1,
    most = 1500,
    advice = getGameAdvice,
    see = (() => undefined) as (game: Game, choices: Advice[]) => void,
  } = {},
): Game {
  let game = start;
  while (game.cursor - start.cursor < most) {
    const choices = getStatus(game) === 'playing' ? advice(game) : [];
    see(game, choices);
    if (choices.length === 0) break;
    // Excludes moves off a foundation, which human players rarely make.
    const moves = random() < slips ? getLegalMoves(game).filter((move: any) => !move.from?.startsWith('f')) : [];
    const move: Move = moves[Math.floor(random() * moves.length)] ?? choices[0].move;
    game = unwrap(playMoves(game, [move]));
  }
  return game;
}

/** Returns `game` with its unseen cards shuffled, which the player cannot distinguish from it. */
export function withUnseenShuffled(game: Game, random: () => number): Game {
  const { unseen } = getKnowledge(game);
  const piles = Object.entries(game.start.piles);
  const faces = piles.flatMap(([, { cards }]) => cards.filter(({ id }) => unseen.has(id)));
  const replaceIfUnseen = (card) =>
    unseen.has(card.id) ? { ...faces.splice(Math.floor(random() * faces.length), 1)[0], id: card.id } : card;
  const start = {
    ...game.start,
    piles: Object.fromEntries(piles.map(([id, pile]) => [id, { ...pile, cards: pile.cards.map(replaceIfUnseen) }])),
  };
  return unwrap(
    playMoves(
      { ...game, start, turns: [], cursor: 0 },
      game.turns.slice(0, game.cursor).map(({ move }) => move),
    ),
  );
}

/** Plays `plan` on the actual cards, and asserts every claim of `outcome` and `enabler`. */
export function assertAdviceHolds(game: Game, { move, plan, outcome, enabler, chance }: Advice): void {
  const played = unwrap(playMoves(game, plan));
  const context = `${JSON.stringify([game.rules, game.deal, outcome, enabler])}: ${formatMoves(plan)} after ${formatMoves(game.turns.slice(0, game.cursor).map((turn) => turn.move))}`;
  const assertHolds = (condition: unknown) => assert.ok(condition, context);
  const plies = played.turns.slice(game.cursor).map(({ step, position: after }, index) => {
    const before = getPositionAt(played, game.cursor + index);
    return {
      step,
      before,
      after,
      lead: step && getLeadCard(before, step.from, step.count),
      onto: step && getTopCard(before, step.to),
    };
  });
  const [[first], last] = [plies, plies.at(-1)];
  const isSameFace = (card: Face | undefined, expected: Face) => card && formatCard(card) === formatCard(expected);
  const countFreeCells = (position) => CELLS.filter((id) => getPileSize(position, id) === 0).length;
  assertHolds(formatMove(plan[0]) === formatMove(move) && chance >= 0 && chance <= 1);
  assertHolds(plies.slice(0, -1).every((_, index) => !isRevealingTurn(played, game.cursor + index)));

  const spots = game.variant.pileSpecs.map(({ id }) => id).filter((id) => id.startsWith('p'));
  const countPatternCards = (position) => spots.filter((id) => getTopCard(position, id)).length;
  const countTalonCards = (position) => getPileSize(position, 's') + getPileSize(position, 'w');
  const outcomeChecks: Record<string, (outcome: any) => unknown> = {
    startsFoundation: () =>
      last.lead.rank === 1 && countFoundationCards(last.after) > countFoundationCards(last.before),
    safe: () =>
      game.variant.isSafe(last.before, last.step.from) &&
      countFoundationCards(last.after) > countFoundationCards(last.before),
    showsStock: () => !last.step && isRevealingTurn(played, played.cursor - 1),
    dealsRow: () => getPileSize(last.before, 's') - getPileSize(last.after, 's') === 10,
    freesCell: () => countFreeCells(last.after) > countFreeCells(last.before),
    keepsWin: () => chance === 1,
    playsOn: () => chance === 0,
    winsGame: () => getStatus(played) === 'won',
    leavesAlone: () => last.lead.rank === 13 && getPileSize(last.after, 'x') === getPileSize(last.before, 'x') + 1,
    thinsStock: () => countTalonCards(last.after) < countTalonCards(last.before),
    leavesToClear: ({ count }) => countPatternCards(last.after) === count && count < countPatternCards(first.before),
    turnsCards: ({ count }) =>
      spots.filter((id) => getPile(last.after, id).faceDown < getPile(last.before, id).faceDown).length === count,
    frees: ({ cards }) =>
      cards.every((card) => {
        const spot = spots.find((id) => isSameFace(getTopCard(last.after, id), card));
        return isCovered(game.variant, last.before, spot) && !isCovered(game.variant, last.after, spot);
      }),
    keepsChance: (facts) => facts.chance === chance,
    turnsCard: ({ pile, isDeepest }) =>
      getPile(last.after, pile).faceDown < getPile(last.before, pile).faceDown &&
      (!isDeepest || COLUMNS.every((id) => getPile(last.before, id).faceDown <= getPile(last.before, pile).faceDown)),
    emptiesColumn: ({ pile }) => getPileSize(last.before, pile) > 0 && getPileSize(last.after, pile) === 0,
    finishesRun: ({ suit }) =>
      countFoundationCards(last.after) === countFoundationCards(last.before) + 13 && last.lead.suit === suit,
    sendsUp: ({ card }) =>
      isSameFace(last.lead, card) && countFoundationCards(last.after) > countFoundationCards(last.before),
    joinsSuit: ({ card }) => isSameFace(last.onto, card) && last.lead.suit === card.suit,
    playsFromStock: ({ card }) => isSameFace(last.lead, card) && last.step.from === 'w',
    uncovers: ({ card }) => isSameFace(getTopCard(last.after, last.step.from), card),
    builds: ({ card }) => isSameFace(last.onto, card),
  };
  assertHolds(outcomeChecks[outcome.code](outcome));
  const later = plies.slice(1);
  const enablerChecks: Record<string, (enabler: any) => unknown> = {
    reaches: ({ card }) =>
      !first.step &&
      later.some(
        ({ lead, onto, step }) =>
          (isSameFace(lead, card) && 'ws'.includes(step.from)) || (isSameFace(onto, card) && 'ws'.includes(step.to)),
      ),
    makesPlaceFor: ({ card }) =>
      later.some(({ lead, onto }) => isSameFace(lead, card) && onto === getTopCard(first.after, first.step.to)),
    uncovers: ({ card }) => isSameFace(getTopCard(first.after, first.step.from), card),
    makesRoomFor: ({ card, pile }) =>
      !game.variant.pileSpecs.some(
        ({ id }) => /\d/.test(id) && id.length === 1 && getPileSize(getCurrentPosition(game), id) === 0,
      ) && later.some(({ lead, step, onto }) => isSameFace(lead, card) && step.to === pile && !onto),
  };
  assertHolds(!enabler || enablerChecks[enabler.code](enabler));
}

/** Whether `game` is won or stuck, according to the engine or the solver's deeper `isStuck` search. */
export const isGameOver = (game: Game): boolean =>
  getStatus(game) !== 'playing' || getGameSolver(game).isStuck?.(game.rules, getCurrentPosition(game)) === true;

/** Whether the last move reverses the previous one, and that one revealed no card. */
export function undoesLastMove(game: Game): boolean {
  const [previous, latest] = game.turns.slice(game.cursor - 2, game.cursor);
  return Boolean(
    game.cursor >= 2 &&
    !isRevealingTurn(game, game.cursor - 2) &&
    previous.step &&
    latest.step?.from === previous.step.to &&
    latest.step.to === previous.step.from &&
    latest.step.count === previous.step.count &&
    getPileSize(latest.position, 'x') === getPileSize(previous.position, 'x'),
  );
}
