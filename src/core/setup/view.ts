import type { Card } from '../../engine/cards';
import { getCurrentPosition, getUnnamedCards, type Game } from '../../engine/game';
import { getAllCards, getUnassignedFaces, createPositionFromPiles } from '../../engine/layout';
import { findCardPile } from '../../engine/naming';
import { hasPile } from '../../engine/play';
import { getPile, getPileRole, getPileSize } from '../../engine/position';
import { getSetupCards, getSetupFaceDownCount, type Setup, type Slot } from '../../engine/setup';
import { validateSetup } from '../../engine/setup-faults';
import { getPilesByRole } from '../../engine/variant';
import { createGame } from '../../games';
import { t } from '../../language/message';
import type { EntryView, Stepper } from '../../protocol/setup';
import type { Message } from '../../protocol/table';
import { getPuzzleActivity } from '../../records/rounds/activity';
import type { Draft } from '../../records/setup/draft';
import { getCurrentRound, type State } from '../state';
import { parseCardKey } from './card-keys';
import { hasFaceDownCount } from './edits';
import { formatCardPrompt, formatDraftPrompt } from './messages';
import { listBlankSlots } from './slots';
import { getOpenDraft } from './state';

// View of card entry: in a draft, or when an unknown card is revealed.

/** Wraps a draft in a `Game` for rendering. The game cannot be played. */
export const createDraftPreviewGame = ({ setup: { variant, piles, refills } }: Draft): Game => ({
  ...createGame(variant.rules, 1),
  deal: 'v2:0 ??',
  start: createPositionFromPiles(variant, piles, refills),
});

/** Returns the card of the current round that the next typed name applies to. */
export function getPromptedCard(state: State): Card | undefined {
  const round = getCurrentRound(state);
  if (!round || state.mode.kind !== 'playing' || getPuzzleActivity(round)) return undefined;
  const { correctedCardId } = state.ui;
  return correctedCardId === undefined
    ? getUnnamedCards(round.game)[0]
    : getAllCards(round.game.start).find(({ id }) => id === correctedCardId);
}

export function findCardSlot(game: Game, { id }: Card): Slot {
  const pile = findCardPile(game, id);
  return { pile, level: getPile(getCurrentPosition(game), pile).cards.findIndex((card) => card.id === id) };
}

/** Whether card entry consumes `key`. A draft also consumes other letters, so that they cannot deal a game. */
export function isEntryKey(state: State, key: string): boolean {
  if (state.ui.helpOpen) return false;
  if (getOpenDraft(state)) return /^([^ru?]|space|backspace|delete|clear)$/.test(key);
  return getPromptedCard(state) !== undefined && (key === 'backspace' || parseCardKey(key) !== undefined);
}

export function buildEntryView(state: State): EntryView | undefined {
  const { ui } = state;
  const [draft, card, round] = [getOpenDraft(state), getPromptedCard(state), getCurrentRound(state)];
  if (draft) {
    const { setup, cursor } = draft;
    const { start } = createDraftPreviewGame(draft);
    const createMarker = (pile: string, level?: number) => ({
      pile,
      card: getPile(start, pile).cards[level ?? -1]?.id,
    });
    return {
      isDraft: true,
      cursor: createMarker(cursor.pile, cursor.level),
      rank: ui.typedRank,
      remainingFaces: getUnassignedFaces(setup.variant, setup.piles),
      steppers: buildSteppers(draft, getPileSize(start, cursor.pile)),
      invalidCursors: validateSetup(setup).flatMap(({ pile, level }) => (pile ? createMarker(pile, level) : [])),
      hasOtherInterpretation: draft.interpretations.length > 1,
    };
  }
  if (!card || !round) return undefined;
  const { variant, start } = round.game;
  return {
    isDraft: false,
    cursor: { pile: findCardPile(round.game, card.id), card: card.id },
    rank: ui.typedRank,
    remainingFaces: getUnassignedFaces(variant, card.unknown ? start.piles : {}),
    steppers: [],
    invalidCursors: [],
    hasOtherInterpretation: false,
  };
}

function buildSteppers({ setup, cursor: { pile } }: Draft, size: number): Stepper[] {
  const faceDown = getPileRole(pile) === 'column' ? getSetupFaceDownCount(setup, pile) : 0;
  const cards = { count: size - faceDown, fewer: '-', more: '+' };
  return hasFaceDownCount(setup, pile)
    ? [
        { label: t`Face down`, count: faceDown, fewer: '<', more: '>' },
        { label: t`Face up`, ...cards },
      ]
    : [{ label: t`Cards`, ...cards }];
}

/** Whether the columns are those of a game in play, while its waste and foundations are all empty. */
function mayLackSidePiles(setup: Setup): boolean {
  const initialPosition = setup.variant.deal(1);
  return (
    hasPile(setup.variant, 'w') &&
    getPilesByRole(setup.variant, 'column').some(
      (id) => getSetupCards(setup, id).length !== getPileSize(initialPosition, id),
    ) &&
    getPilesByRole(setup.variant, 'waste', 'foundation').every((id) => getSetupCards(setup, id).length === 0)
  );
}

/** Returns the prompt for the next card or, in a draft, its validation error. */
export function buildEntryMessage(state: State): Message | undefined {
  const { typedRank, correctedCardId } = state.ui;
  const [draft, card, round] = [getOpenDraft(state), getPromptedCard(state), getCurrentRound(state)];
  if (draft) {
    const faults = validateSetup(draft.setup);
    const fault = faults.find(({ pile }) => pile === draft.cursor.pile) ?? faults[0];
    const isComplete = listBlankSlots(draft.setup).length === 0;
    return {
      text: formatDraftPrompt(createDraftPreviewGame(draft).start, draft.cursor, {
        typedRank,
        fault,
        isComplete,
        mayLackSidePiles: mayLackSidePiles(draft.setup),
      }),
      tone: fault ? 'bad' : isComplete ? 'good' : 'plain',
    };
  }
  if (!card || !round) return undefined;
  return {
    text: formatCardPrompt(getCurrentPosition(round.game), findCardSlot(round.game, card), typedRank),
    tone: 'plain',
    action: correctedCardId === undefined ? undefined : { label: t`Done`, command: 'cancel' },
  };
}

/** Returns the id of the card at `cursor` if it is covered, and so must be raised to be visible. */
export function findCoveredCursorCard(game: Game, { cursor }: EntryView): number | undefined {
  const { cards, faceDown } = getPile(getCurrentPosition(game), cursor.pile);
  const level = cards.findIndex(({ id }) => id === cursor.card);
  return level < faceDown || (getPileRole(cursor.pile) !== 'column' && level < cards.length - 1)
    ? cursor.card
    : undefined;
}
