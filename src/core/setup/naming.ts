import type { Card } from '../../engine/cards';
import { getCurrentPosition, withCursor, type Game } from '../../engine/game';
import { getRevealedCards } from '../../engine/knowledge';
import { getAllCards, hasUnknownCards, isSetUp, serializeCard } from '../../engine/layout';
import { withDeal, withName, withNames } from '../../engine/naming';
import { getPile } from '../../engine/position';
import { err, type Result } from '../../engine/result';
import { toSetup } from '../../engine/setup';
import { getPuzzleActivity } from '../../records/rounds/activity';
import type { Round } from '../../records/rounds/round';
import { parseCardNames } from '../../sharing/card-names';
import { advanceRound, requirePlayableRound, resumeIfPaused } from '../play/round-updates';
import { closeReviewOfCurrentRound } from '../replay/reducer';
import type { State } from '../state';
import type { RefusalReason } from '../text/refusals';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { parseCardKey } from './card-keys';
import { listSlotsInEntryOrder, findAdjacentSlot } from './slots';
import { getPromptedCard, buildEntryMessage, findCardSlot } from './view';

const MAX_ANNOUNCED_CARDS = 10;

/** Names the unknown cards of a game copied from another table, and corrects wrong names. */
export const namingHandlers: IntentHandlers<'nameCards' | 'correctCard'> = {
  nameCards(tx, { text }) {
    closeReviewOfCurrentRound(tx);
    const round = requirePlayableRound(tx);
    if (!round.ok) return round;
    const faces = parseCardNames(text);
    return faces.ok ? applyCardNames(tx, round.value, withNames(round.value.game, faces.value)) : faces;
  },

  correctCard(tx) {
    const round = requirePlayableRound(tx);
    if (!round.ok) return round;
    const { game } = round.value;
    if (!isSetUp(game.deal) || getPuzzleActivity(round.value)) return err({ code: 'wasNotSetUp' });
    resumeIfPaused(tx);
    return selectCardToCorrect(tx, tx.state.ui.conflictingCardId ?? findLastNamedCard(game)?.id);
  },
};

/** Handles keys and clicks while the table prompts for a card. */
export const cardPromptHandlers: IntentHandlers<'typed' | 'point' | 'moveCursor' | 'activate' | 'cancel'> = {
  typed: (tx, { sign }) =>
    runWithPromptedCard(tx, (round, card) => {
      const { typedRank, correctedCardId } = tx.state.ui;
      if (sign === 'backspace')
        return typedRank
          ? selectCardToCorrect(tx, correctedCardId)
          : namingHandlers.correctCard(tx, { type: 'correctCard' });
      const parsedKey = parseCardKey(sign, typedRank);
      if (!parsedKey || parsedKey === 'needsRank') return err({ code: 'needsRank' });
      tx.updateUi({ typedRank: 'rank' in parsedKey ? parsedKey.rank : undefined, notice: undefined });
      if ('rank' in parsedKey) return DONE;
      const named = withName(round.game, card, parsedKey.face);
      if (!named.ok && named.reason.code === 'cardIsElsewhere')
        tx.updateUi({ conflictingCardId: named.reason.card.id });
      return applyCardNames(tx, round, named);
    }),

  point: (tx, { card }) =>
    runWithPromptedCard(tx, ({ game }) =>
      getAllCards(game.start).some(({ id }) => id === card) ? selectCardToCorrect(tx, card) : DONE,
    ),

  moveCursor: (tx, { direction }) =>
    runWithPromptedCard(tx, ({ game }, card) => {
      const position = getCurrentPosition(game);
      const { pile, level } = findAdjacentSlot(
        toSetup(game.variant, position),
        findCardSlot(game, card),
        direction,
        true,
      );
      return selectCardToCorrect(tx, getPile(position, pile).cards[level]?.id);
    }),

  activate: (tx) => selectCardToCorrect(tx, undefined),
  cancel: (tx) => selectCardToCorrect(tx, tx.state.ui.typedRank ? tx.state.ui.correctedCardId : undefined),
};

function runWithPromptedCard(tx: Transaction, callback: (round: Round, card: Card) => CommandResult): CommandResult {
  const card = getPromptedCard(tx.state);
  return tx.round && card ? callback(tx.round, card) : DONE;
}

function selectCardToCorrect(tx: Transaction, cardId: number | undefined): CommandResult {
  tx.clearPositionState();
  tx.set({ mode: { kind: 'playing', selection: {} } });
  tx.updateUi({ correctedCardId: cardId });
  return DONE;
}

function findLastNamedCard(game: Game): Card | undefined {
  for (let turn = game.cursor - 1; turn >= 0; turn--) {
    const card = getRevealedCards(game, turn)
      .filter(({ unknown }) => !unknown)
      .at(-1);
    if (card) return card;
  }
  const setup = toSetup(game.variant, getCurrentPosition(game));
  const cards = listSlotsInEntryOrder(setup).flatMap(
    ({ pile, level }) => getPile(getCurrentPosition(game), pile).cards[level] ?? [],
  );
  return cards.find(({ unknown }) => !unknown) ?? cards[0];
}

/** Replaces the game of `round` with `named`, which has the updated layout and the same moves. */
function applyCardNames(tx: Transaction, round: Round, named: Result<Game, RefusalReason>): CommandResult {
  if (!named.ok) return named;
  const { value: game } = named;
  const before = getAllCards(round.game.start);
  const changed = getAllCards(game.start).filter(
    (card) => serializeCard(card) !== serializeCard(before.find(({ id }) => id === card.id)),
  );
  const corrected = changed.filter(({ id }) => before.some((oldCard) => oldCard.id === id && !oldCard.unknown));
  const furthest = round.longestLine && withDeal(withCursor(round.longestLine, 0), game.deal);
  const renamed: Round = { ...round, game, longestLine: furthest?.ok ? furthest.value : undefined, review: undefined };
  advanceRound(tx, renamed, game, { code: 'named', cards: changed.slice(0, MAX_ANNOUNCED_CARDS) });
  if (corrected.length > 1) tx.showNotice({ code: 'swapped', cards: corrected });
  else if (hasUnknownCards(round.game.deal) && !hasUnknownCards(game.deal)) tx.showNotice({ code: 'allKnown' });
  return DONE;
}

export function announceEntryPrompt(tx: Transaction, before: State): void {
  const text = buildEntryMessage(tx.state)?.text;
  const hasChanged =
    tx.state.openRounds.drafts !== before.openRounds.drafts || text !== buildEntryMessage(before)?.text;
  if (text && hasChanged) tx.announce({ code: 'asking', text });
}
