import { formatCard } from '../../engine/cards';
import { isWon, getCurrentPosition, withCursor, type Game } from '../../engine/game';
import { getAllCards } from '../../engine/layout';
import { formatMove, formatMoves } from '../../engine/notation';
import { err } from '../../engine/result';
import type { Advice, LossCause } from '../../solver/findings';
import type { Solution } from '../../solver/solver';
import type { SearchHandlers } from '../feature';
import { advanceRound, markRoundHelped, announceEnding, SOLVER_STOPPED, checkCardsKnown } from '../play/round-updates';
import { getEffectiveStatus } from '../state';
import { CANCELLED, DONE, type CommandResult, type Transaction } from '../transaction';
import { formatAdviceReason } from './advice-text';
import { schedulePlayback } from './solution-playback';
import { CLEARED_HIGHLIGHTS, getDisplayedAdvice } from './state';

const UNKNOWN_SOLUTION: Solution = { verdict: 'unknown' };

export const hintSearchHandlers: SearchHandlers<'hint' | 'peek' | 'solve' | 'watch' | 'rewind' | 'outlook'> = {
  hint(tx, game, answer) {
    if (!answer) return SOLVER_STOPPED;
    if (answer.stuck) tx.set({ provedStuckPosition: getCurrentPosition(game) });
    return showAdvice(tx, game, answer.choices, 1);
  },

  /** Resolves to the hint computed from the seen cards, plus the solver's `verdict`. */
  peek(tx, game, solution = UNKNOWN_SOLUTION) {
    const [advice] = tx.state.ui.advice?.choices ?? [];
    const moves = solution.verdict === 'winnable' ? solution.moves : [];
    showVerdict(tx, game, solution);
    markRoundHelped(tx, moves.slice(0, 1));
    tx.updateUi({ suggestedMove: moves[0] });
    return advice ? { ...toHintResult(advice), verdict: solution.verdict } : CANCELLED;
  },

  solve(tx, game, solution = UNKNOWN_SOLUTION) {
    showVerdict(tx, game, solution);
    if (solution.verdict !== 'winnable') return { verdict: solution.verdict };
    return { verdict: solution.verdict, moves: formatMoves(solution.moves) };
  },

  watch(tx, game, solution = UNKNOWN_SOLUTION) {
    showVerdict(tx, game, solution);
    if (solution.verdict !== 'winnable') return { ...DONE, verdict: solution.verdict };
    const [firstMove] = solution.moves;
    if (!firstMove) return err({ code: 'alreadyWon' });
    markRoundHelped(tx, solution.moves);
    schedulePlayback(tx, solution.moves);
    return { ...DONE, verdict: solution.verdict, move: formatMove(firstMove) };
  },

  rewind(tx, game, { loss, better, blame: cause } = { loss: { kind: 'unknown' } }) {
    if (loss.kind !== 'unknown') markRoundHelped(tx);
    if (loss.kind !== 'found') {
      tx.showNotice(isWon(game) ? { code: 'isWon' } : { code: 'loss', game, loss });
      tx.updateUi({ isDealUnwinnable: loss.kind === 'fromTheDeal' });
      return { ...DONE, finding: loss.kind };
    }
    if (!better || !tx.round) return CANCELLED;
    const { mode } = tx.state;
    const rewound = withCursor(game, loss.lastWinnable);
    advanceRound(tx, tx.round, rewound, { code: 'rewound', count: game.cursor - rewound.cursor });
    if (mode.kind === 'paused') tx.set({ mode });
    const exposedCardId = cause?.kind === 'luck' ? cause.card : undefined;
    tx.updateUi({ suggestedMove: better, losingMove: game.turns[rewound.cursor]?.move, exposedCardId });
    tx.showNotice({ code: 'betterMove', game, loss, cause, cursor: rewound.cursor, move: better });
    return {
      ...DONE,
      finding: loss.kind,
      lostAt: loss.lastWinnable + 1,
      move: formatMove(better),
      ...toLossCauseResult(rewound, cause),
    };
  },

  outlook(tx, _, { verdict } = UNKNOWN_SOLUTION) {
    tx.updateUi({ winnability: verdict });
    return DONE;
  },
};

export function showAdvice(
  tx: Transaction,
  game: Game,
  choices: readonly Advice[],
  requestCount: number,
): CommandResult {
  const displayed = getDisplayedAdvice({ advice: { choices, requestCount } });
  if (!displayed) return showNoHint(tx, game);
  const { advice, step } = displayed;
  tx.updateUi({ ...CLEARED_HIGHLIGHTS, advice: { choices, requestCount } });
  const reason = step === 'peek' ? checkCardsKnown(game)?.reason : undefined;
  if (reason) {
    tx.showNotice({ code: 'refused', reason });
    return toHintResult(advice);
  }
  if (step === 'peek') {
    tx.updateUi({ winnability: 'thinking', notice: undefined });
    return tx.startSearch('peek', game);
  }
  markRoundHelped(tx, advice.plan);
  const next = getDisplayedAdvice({ advice: { choices, requestCount: requestCount + 1 } })?.step;
  tx.showNotice({ code: 'hint', game, round: tx.round, advice, step, next });
  return toHintResult(advice);
}

const toHintResult = (advice: Advice) => ({
  move: formatMove(advice.move),
  reason: formatAdviceReason(advice),
  plan: formatMoves(advice.plan),
  chance: advice.chance,
});

function toLossCauseResult(game: Game, cause: LossCause | undefined) {
  const position = getCurrentPosition(game);
  const cards = getAllCards(position);
  const card = cause?.kind === 'luck' ? cards.find(({ id }) => id === cause.card) : undefined;
  return cause && { blame: cause.kind, ...(card && { card: formatCard(card) }) };
}

/** Reports that no move makes progress. The hint command then resolves to `undefined`. */
export function showNoHint(tx: Transaction, game: Game): CommandResult {
  if (getEffectiveStatus(tx.state, game) === 'playing') tx.showNotice({ code: 'noHint' });
  tx.updateUi({ endingDismissed: false });
  announceEnding(tx);
  return undefined;
}

function showVerdict(tx: Transaction, game: Game, solution: Solution): void {
  tx.updateUi({ winnability: solution.verdict });
  if (solution.verdict !== 'unknown') markRoundHelped(tx);
  if (!isWon(game))
    tx.showNotice({ code: 'peeked', game, round: tx.round, solution, chance: tx.state.ui.advice?.choices[0]?.chance });
}
