import { isWon } from '../../engine/game';
import { createPositionFromPiles, getDeck } from '../../engine/layout';
import { hasPile } from '../../engine/play';
import { DISCARD, getPile, getPileRole } from '../../engine/position';
import { err } from '../../engine/result';
import {
  createBlankSetup,
  listSlots,
  serializeSetup,
  withRemainderFilled,
  type Setup,
  type Slot,
} from '../../engine/setup';
import { validateSetup } from '../../engine/setup-faults';
import { createGame, getGameType, resolveRules } from '../../games';
import type { GameOptions } from '../../games/game-type';
import { createRound } from '../../records/rounds/round';
import { reviseDraft, type Draft } from '../../records/setup/draft';
import type { BoardInterpretation, BoardParseResult } from '../../sharing/board/parse';
import { dealFromOptions } from '../deal/reducer';
import { beginRound } from '../play/round-updates';
import { getDefaultMode } from '../state';
import { DONE, type CommandResult, type IntentHandlers, type Transaction } from '../transaction';
import { parseCardKey } from './card-keys';
import { createRevision, discardDraft, getDrafts, openDraft, putDraft, startDraft } from './drafts';
import { withDeckContaining, withEnteredCard, withFaceDownChanged, withRules, withSizeChanged } from './edits';
import {
  findAdjacentSlot,
  findNextBlankSlot,
  getPileEntrySlot,
  getSlotCard,
  getTopSlot,
  isSameSlot,
  listSlotsInEntryOrder,
} from './slots';
import { getOpenDraft } from './state';

const NOT_SETTING_UP = err({ code: 'notSettingUp' });

/** The set-up table, where a position is entered card by card. */
export const setupHandlers: IntentHandlers<'setUp' | 'setUpRules'> = {
  setUp(tx, { game, parsed }) {
    if (parsed) return openParsedBoard(tx, parsed);
    const { notice } = tx.state.ui;
    // The notice for a pasted board offers its other interpretations.
    if (game === undefined && notice?.code === 'pastedBoard' && notice.interpretations.length > 1)
      return openInterpretations(tx, [...notice.interpretations.slice(1), notice.interpretations[0]]);
    const draft = game === undefined ? getDrafts(tx).find(({ isDiscarded }) => !isDiscarded) : undefined;
    return draft
      ? openDraft(tx, draft)
      : startDraft(tx, createSetupFromOptions(tx, { game: game ?? tx.round?.game.rules.game }));
  },

  setUpRules(tx, { options, refills }) {
    const draft = getOpenDraft(tx.state);
    if (!draft) return NOT_SETTING_UP;
    const { setup, cursor } = draft;
    if (options.game !== setup.variant.rules.game) return startDraft(tx, createSetupFromOptions(tx, options));
    return applyEdit(tx, withRules({ ...setup, refills: refills ?? setup.refills }, resolveRules(options)), cursor);
  },
};

/** Handles keys and clicks while a draft is open. */
export const draftInputHandlers: IntentHandlers<'typed' | 'point' | 'moveCursor' | 'activate' | 'cancel'> = {
  typed: (tx, { sign }) => runWithDraft(tx, (draft) => handleDraftKey(tx, draft, sign)),

  point: (tx, { pile, card }) =>
    runWithDraft(tx, ({ setup }) => {
      if (!hasPile(setup.variant, pile) || pile === DISCARD) return DONE;
      const level = getPile(createPositionFromPiles(setup.variant, setup.piles, 0), pile).cards.findIndex(
        ({ id }) => id === card,
      );
      return applyEdit(
        tx,
        setup,
        level < 0 || getPileRole(pile) !== 'column' ? getTopSlot(setup, pile) : { pile, level },
      );
    }),

  moveCursor: (tx, { direction }) =>
    runWithDraft(tx, ({ setup, cursor }) => applyEdit(tx, setup, findAdjacentSlot(setup, cursor, direction))),

  activate: (tx) =>
    runWithDraft(tx, (draft) => {
      const { setup, cursor } = draft;
      const [fault] = validateSetup(setup);
      if (fault) {
        const { pile, level } = fault;
        applyEdit(tx, setup, pile ? { pile, level: level ?? getTopSlot(setup, pile).level } : cursor);
        return err({ code: 'impossible', fault });
      }
      const game = createGame(setup.variant.rules, serializeSetup(setup, false));
      if (isWon(game)) return err({ code: 'alreadyWon' });
      discardDraft(tx, draft);
      return beginRound(tx, createRound(tx.context.id, game, { kind: 'practice' }), { code: 'wasSetUp' });
    }),

  cancel(tx) {
    if (tx.state.ui.typedRank) return runWithDraft(tx, ({ setup, cursor }) => applyEdit(tx, setup, cursor));
    tx.clearPositionState();
    if (!tx.round) return dealFromOptions(tx, {});
    tx.set({ mode: getDefaultMode(tx.round) });
    tx.showNotice({ code: 'draftWaits', command: 'setUp' });
    return DONE;
  },
};

function runWithDraft(tx: Transaction, callback: (draft: Draft) => CommandResult): CommandResult {
  const draft = getOpenDraft(tx.state);
  return draft ? callback(draft) : NOT_SETTING_UP;
}

function createSetupFromOptions(tx: Transaction, options: GameOptions): Setup {
  const rules = resolveRules({ ...tx.state.settings.options, ...options, open: false });
  return createBlankSetup(getGameType(rules).createVariant(rules));
}

function openParsedBoard(tx: Transaction, parsed: BoardParseResult): CommandResult {
  if (parsed.ok) return openInterpretations(tx, parsed.value);
  if (parsed.reason.partial) {
    startDraft(tx, parsed.reason.partial);
    // Set the notice directly, so that it is shown even if the table is still opening.
    tx.updateUi({ notice: { code: 'refused', reason: parsed.reason } });
  }
  return parsed;
}

function openInterpretations(tx: Transaction, interpretations: readonly BoardInterpretation[]): CommandResult {
  return interpretations[0] ? startDraft(tx, interpretations[0].setup, interpretations) : DONE;
}

function applyEdit(tx: Transaction, changed: Setup, { pile, level }: Slot): CommandResult {
  const draft = getOpenDraft(tx.state);
  if (!draft) return NOT_SETTING_UP;
  const setup = changed === draft.setup ? changed : withRemainderFilled(changed);
  // Limit the size, so that repeated `+` presses cannot make the draft too long to save.
  if (listSlots(setup).length > 2 * getDeck(setup.variant).length) return DONE;
  const cursor = { pile, level: Math.min(level, getTopSlot(setup, pile).level) };
  putDraft(tx, reviseDraft(draft, { setup, cursor }, tx.context.order));
  tx.updateUi({ typedRank: undefined, notice: undefined });
  return DONE;
}

function handleDraftKey(tx: Transaction, draft: Draft, key: string): CommandResult {
  const { setup, cursor, interpretations } = draft;
  const { ui } = tx.state;
  const { pile } = cursor;
  const applyResize = (changed: Setup) => applyEdit(tx, changed, getPileEntrySlot(withRemainderFilled(changed), pile));
  switch (key) {
    case '+':
    case '-':
      return applyResize(withSizeChanged(setup, pile, key === '+' ? 1 : -1));
    case '>':
    case '<':
      return applyResize(withFaceDownChanged(setup, pile, key === '>' ? 1 : -1));
    case 'space':
      return applyEdit(tx, setup, findAdjacentSlot(setup, cursor, 'right'));
    case 'delete':
      return applyEdit(tx, withEnteredCard(setup, cursor, undefined), cursor);
    case 'backspace': {
      const slot = getSlotCard(setup, cursor) ? cursor : (findPreviousFilledSlot(setup, cursor) ?? cursor);
      return ui.typedRank ? applyEdit(tx, setup, cursor) : applyEdit(tx, withEnteredCard(setup, slot, undefined), slot);
    }
    case 'clear':
      discardDraft(tx, draft);
      return startDraft(tx, createBlankSetup(setup.variant));
    case 'o': {
      const interpretationIndex = ((draft.interpretationIndex ?? 0) + 1) % interpretations.length;
      const interpretation = interpretations[interpretationIndex];
      if (!interpretation) return DONE;
      return openDraft(
        tx,
        reviseDraft(draft, { ...createRevision(interpretation.setup), interpretationIndex }, tx.context.order),
      );
    }
  }
  const parsedKey = parseCardKey(key, ui.typedRank);
  if (!parsedKey || parsedKey === 'needsRank') return err({ code: 'needsRank' });
  if ('rank' in parsedKey) {
    tx.updateUi({ typedRank: parsedKey.rank, notice: undefined });
    return DONE;
  }
  const updated = withEnteredCard(withDeckContaining(setup, parsedKey.face), cursor, parsedKey.face);
  tx.announce({ code: 'given', card: parsedKey.face });
  return applyEdit(
    tx,
    updated,
    getPileRole(pile) === 'foundation' ? getTopSlot(updated, pile) : findNextBlankSlot(updated, cursor),
  );
}

function findPreviousFilledSlot(setup: Setup, cursor: Slot): Slot | undefined {
  const slots = listSlotsInEntryOrder(setup);
  const precedingSlots = slots.slice(
    0,
    Math.max(
      0,
      slots.findIndex((slot) => isSameSlot(slot, cursor)),
    ),
  );
  return precedingSlots.findLast((slot) => getSlotCard(setup, slot));
}
