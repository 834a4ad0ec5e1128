import { hasPile } from '../../engine/play';
import { getSelection } from '../state';
import { DONE, type IntentHandlers, type Transaction } from '../transaction';
import { isPausedForWork } from '../work/state';
import { applyInput, setSelection } from './keyboard';
import { resolveClickMove, resolveDropMove } from './pointer-moves';
import { requirePlayableRound, playInputMove } from './round-updates';
import { pickTopCard } from './single-cards';

const usesCardNotation = ({ round }: Transaction): boolean => round?.game.variant.notation.namesCards === true;

/** Clicks and drags. Each resets the keyboard selection. One that arrives during a work interruption moves nothing. */
export const pointerHandlers: IntentHandlers<'press' | 'inspect' | 'send' | 'drop'> = {
  press(tx) {
    // The click that follows may be on the held card's partner.
    setSelection(tx, usesCardNotation(tx) ? { held: getSelection(tx.state).held } : {});
    return DONE;
  },

  inspect(tx, { pile }) {
    const round = requirePlayableRound(tx);
    if (!round.ok) return round;
    const { game } = round.value;
    if (hasPile(game.variant, pile)) tx.showNotice({ code: 'pileIsFor', game, pile });
    return DONE;
  },

  send(tx, { from, card }) {
    if (isPausedForWork(tx.state)) return DONE;
    if (usesCardNotation(tx) && tx.round && hasPile(tx.round.game.variant, from))
      return applyInput(tx, (game, { held }) => pickTopCard(game, { held }, from));
    setSelection(tx, {});
    return playInputMove(tx, (game) => resolveClickMove(game, from, card));
  },

  drop(tx, { from, card, onto, serial }) {
    setSelection(tx, {});
    tx.set({ lastDrop: serial });
    return isPausedForWork(tx.state) ? DONE : playInputMove(tx, (game) => resolveDropMove(game, from, card, onto));
  },
};
