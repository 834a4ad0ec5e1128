import { isWon, restartGame } from '../../engine/game';
import { err } from '../../engine/result';
import { GAMES, getGameType } from '../../games';
import { createGameRecord } from '../../records/history/game-record';
import { createRound } from '../../records/rounds/round';
import { advanceRound, beginRound, markRoundHelped } from '../play/round-updates';
import { openReplay } from '../replay/reducer';
import { getDisplayedRound } from '../table/displayed-round';
import { DONE, type IntentHandlers } from '../transaction';
import { formatAssumptions } from './assumption-text';

/** Freecell Solver prints a board of some 400 characters after each move. */
const MAX_SOLUTION_LENGTH = 2_000_000;

/** Imports boards and solutions from text. Both count as practice. */
export const pasteHandlers: IntentHandlers<'playBoard' | 'playSolution'> = {
  playBoard(tx, { parsed: result }) {
    if (!result.ok) return result;
    const [{ game, assumed }] = result.value;
    if (isWon(restartGame(game))) return err({ code: 'alreadyWon' });
    const round = createRound(tx.context.id, restartGame(game), { kind: 'practice' });
    const notice = { code: 'pastedBoard', interpretations: result.value } as const;
    beginRound(tx, round, notice);
    if (game.cursor > 0) advanceRound(tx, round, game, { code: 'played', game, start: 0 });
    if (assumed.length === 0) return DONE;
    tx.updateUi({ notice });
    return { ...DONE, assumed: formatAssumptions(assumed) };
  },

  playSolution(tx, { text }) {
    if (text.length > MAX_SOLUTION_LENGTH) return err({ code: 'pastedTooLong', limit: MAX_SOLUTION_LENGTH });
    if (tx.state.mode.kind === 'settingUp') return err({ code: 'inSetUp' });
    const displayedGame = getDisplayedRound(tx.state)?.game;
    const result = displayedGame && getGameType(displayedGame.rules).parseSolution?.(restartGame(displayedGame), text);
    if (!result) {
      const games = GAMES.flatMap((type) => ('parseSolution' in type ? type.id : []));
      return err({ code: 'readsNoSolutions', games });
    }
    if (!result.ok) return result;
    const { value: game } = result;
    if (tx.round?.game.deal === game.deal) markRoundHelped(tx);
    // The solution is recorded as practice, and never becomes a round: closing its replay returns to the player's game.
    tx.addEffect({
      type: 'record',
      record: createGameRecord(createRound(tx.context.id, game, { kind: 'practice' }), tx.context),
    });
    openReplay(tx, { game, seconds: 0, cursor: game.cursor, isSolution: true });
    tx.showNotice({ code: 'pastedSolution', length: game.cursor });
    return DONE;
  },
};
