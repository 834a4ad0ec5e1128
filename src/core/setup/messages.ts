import type { Face } from '../../engine/cards';
import type { NamingRefusal } from '../../engine/naming';
import { getPile, type Position } from '../../engine/position';
import type { SetupFault } from '../../engine/refusal';
import type { Slot } from '../../engine/setup';
import type { Rules } from '../../engine/variant';
import { getGameTitle } from '../../games';
import { formatAndList, capitalize } from '../../language/format';
import { toSentence, formatLabelledValue, quoteText, joinSentences, t } from '../../language/message';
import { getCardName, getCardNames, getPileName, getRankName } from '../../language/names';
import type { KeyRow, Message } from '../../protocol/table';
import type { Assumption } from '../../records/setup/assumption';
import { formatAssumptions } from '../share/assumption-text';
import type { MessageTable } from '../text/message-table';
import { formatSetupFault } from './fault-text';

// Messages shown while cards are entered.

function formatSlotName(position: Position, { pile, level }: Slot): string {
  const depth = getPile(position, pile).cards.length - level;
  return depth > 1
    ? t`{pile, Plain}, card {depth} from the top ${{ pile: getPileName(pile), depth }}`
    : capitalize(getPileName(pile)());
}

function formatSlotContent(position: Position, slot: Slot): string {
  const card = getPile(position, slot.pile).cards[slot.level];
  return formatLabelledValue(formatSlotName(position, slot), card ? getCardName(card)() : t`empty`);
}

const formatSuitPrompt = (rank: number) => t`{rank, Plain}: now its suit, C, D, H or S. ${{ rank: getRankName(rank) }}`;

export function formatDraftPrompt(
  position: Position,
  slot: Slot,
  {
    typedRank,
    fault,
    isComplete,
    mayLackSidePiles,
  }: { typedRank?: number; fault?: SetupFault; isComplete: boolean; mayLackSidePiles: boolean },
): string {
  if (typedRank) return formatSuitPrompt(typedRank);
  const instruction = fault
    ? formatSetupFault(fault)
    : isComplete
      ? t`Enter plays this position.`
      : t`Type a card, such as 7h.`;
  const reminder =
    !fault && isComplete && mayLackSidePiles && t`If the waste or the foundations hold cards, give them too.`;
  return joinSentences(formatSlotContent(position, slot), reminder, instruction);
}

export function formatCardPrompt(position: Position, slot: Slot, typedRank?: number): string {
  if (typedRank) return formatSuitPrompt(typedRank);
  return getPile(position, slot.pile).cards[slot.level]?.unknown
    ? t`{place}: which card is it? Type it, such as 7h. ${{ place: formatSlotName(position, slot) }}`
    : joinSentences(formatSlotContent(position, slot), t`Type the right card, or go to another with the arrow keys.`);
}

export const SETUP_NOTICES = {
  settingUp: ({ rules }: { rules: Rules }) => toSentence(formatSetupTitle(rules)),
  /** For screen readers only: the table already displays the same text. */
  asking: ({ text }: { text: string }) => text,
  readAs: ({ assumed, hasAlternatives }: { assumed: readonly Assumption[]; hasAlternatives: boolean }) =>
    joinSentences(
      formatAssumptions(assumed),
      hasAlternatives ? t`Enter plays it, and O shows another reading.` : t`Enter plays this position.`,
    ),
  given: ({ card }: { card: Face }) => toSentence(capitalize(getCardName(card)())),
  named: ({ cards }: { cards: readonly Face[] }) =>
    cards.length > 0 ? toSentence(capitalize(getCardNames(cards)())) : '',
  swapped: ({ cards }: { cards: readonly Face[] }) =>
    t`Swapped {cards, the}. ${{ cards: getCardNames(cards, formatAndList) }}`,
  allKnown: () => t`Every card is known now, so the solver can tell whether the game can be won.`,
  wasSetUp: (): Message => ({
    text: t`Make each move here and on the other table. This game is practice.`,
    tone: 'plain',
    action: { label: t`Hint`, command: 'hint' },
  }),
  /** `command` is the one that opens the draft again. */
  draftWaits: ({ command }: { command: 'setUp' | 'undo' }): Message => ({
    text: t`The position that you were setting up is kept.`,
    tone: 'plain',
    action: { label: t`Go back to it`, command },
  }),
};

export const formatSetupTitle = (rules: Rules): string => t`Set up: {title} ${{ title: getGameTitle(rules) }}`;

export const NAMING_REFUSALS: MessageTable<NamingRefusal> = {
  impossible: ({ fault }) => formatSetupFault(fault),
  cardIsElsewhere: ({ card, pile }) =>
    t`{card, The} is already in {pile, the}. If that one was the slip, Backspace corrects it. ${{ card: getCardName(card), pile: getPileName(pile) }}`,
  nameBreaksMove: ({ index }) => t`With that card, move {index} could not have been made. Undo it first. ${{ index }}`,
  tooManyNames: ({ count }) =>
    t`{count, plural, =0 {No card is waiting for its name.} one {Only # card is waiting for its name.} other {Only # cards are waiting for their names.}} ${{ count }}`,
};

export const getSetupGuide = (): string[] => [
  t`Copy a game from another table. Give the cards that you can see, and leave the rest unknown: the table asks for each one when it turns up.`,
  t`For a game in play, set each pile’s length and the top card of each foundation. The cards that are left are counted for you.`,
];

export const getSetupKeyRows = (): KeyRow[] => [
  {
    keys: ['7', 'H'],
    meaning: t`A card: its rank, then C, D, H or S for clubs, diamonds, hearts or spades. A ten is T or 10.`,
  },
  { keys: ['←', '→'], meaning: t`Another pile` },
  { keys: ['↑', '↓'], meaning: t`Another card of the pile` },
  { keys: ['+', '-'], meaning: t`One card more or fewer` },
  { keys: ['>', '<'], meaning: t`One face-down card more or fewer` },
  { keys: ['⌫'], meaning: t`Take back a card` },
  { keys: ['R'], meaning: t`The game, its rules and the passes used` },
];

export const SETUP_REFUSALS = {
  inSetUp: () => t`A position is being set up. Enter plays it, and Escape leaves it.`,
  notSettingUp: () => t`No position is being set up.`,
  wasNotSetUp: () => t`Cards can be corrected only in a position that was set up.`,
  needsCards: () => t`Name the cards as text, such as "7h" or "7h 2c kd".`,
  notACard: ({ word }: { word: string }) =>
    t`{word} is not a card. Write its rank and suit, such as 7h. ${{ word: quoteText(word) }}`,
};
