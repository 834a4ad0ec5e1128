import { getCurrentPosition } from '../../engine/game';
import { t } from '../../language/message';
import type { DuelCodeRefusal } from '../../records/duel/code';
import { getDuel, type Rival } from '../../records/rounds/activity';
import type { Round } from '../../records/rounds/round';
import { createAction, createPositiveMessage, createPlainMessage } from '../text/message-builders';
import type { MessageTable } from '../text/message-table';

export function getDuelSideNames({ kind }: Rival): [mine: string, theirs: string] {
  if (kind === 'neighbour') return [t`Player 2`, t`Player 1`];
  const rivalNames = {
    colleague: t`Your rival`,
    novice: t`Computer (novice)`,
    club: t`Computer (club)`,
    master: t`Computer (master)`,
  };
  return [t`You`, rivalNames[kind]];
}

/** Formats a message for the recipient of `code`, which is on the last line by itself. */
export function formatDuelInvitation(round: Round, code: string): string {
  const { points } = getCurrentPosition(round.game);
  const [count, isReply] = [round.game.cursor, getDuel(round)?.answers !== undefined];
  const message = t`{isReply, select, true {My answer to your solitaire duel} other {A solitaire duel}}: I scored {points, plural, one {# point} other {# points}} in {count, plural, one {# move} other {# moves}}. Copy this message and run “Klondike: Accept a Duel” in VS Code to {isReply, select, true {see who won} other {play the same deal}}. ${{ points, count, isReply }}`;
  return `${message}\n${code}`;
}

export const DUEL_NOTICES = {
  duelBegins: () =>
    createPlainMessage(
      t`Finish the deal, or score more than your rival. Every card can be read, and there is no undo.`,
      createAction(t`The rules`, 'showHelp'),
    ),
  turnIsPractice: () =>
    t`You have had help with the cards of a duel turn that is waiting, so that turn is now practice.`,
  answeredBefore: () => t`You have answered this challenge before, so this turn is practice.`,
  ownCode: () => t`That is your own code, so this turn is practice.`,
  ownReply: () => t`That is your own code, so this result is practice.`,
  practiceCode: () => t`That code is from a practice turn, so this turn is practice too.`,
  strayReply: () => t`That code is a reply to a turn that is not here, so this is a new duel against it.`,
  strayPracticeReply: () =>
    t`That code is a practice reply to a turn that is not here, so this is a practice turn against it.`,
  copiedCode: () => createPositiveMessage(t`Copied your duel code, in a short message to send.`),
};

export const DUEL_REFUSALS = {
  noDuel: () => t`No duel is on the table. Run “Klondike: New Duel”.`,
  notInDuel: () => t`There is no undo, restart or help in a duel.`,
  turnHasEnded: () => t`Your turn in this duel has ended.`,
  turnTooLong: ({ limit }: { limit: number }) => t`A turn in a duel has at most {limit} moves. ${{ limit }}`,
  endTurnToPass: () => t`End your turn before you pass the keyboard.`,
  endTurnForCode: () => t`End your turn to get its code.`,
  endTurnToCopy: () => t`End your turn before you copy its position.`,
  rivalFailed: () => t`The computer could not play its turn, so yours has no rival.`,
  noRival: () => t`There is no rival’s game to watch.`,
  rivalIsHidden: () => t`The other player’s moves stay hidden until your turn ends.`,
  needsCode: () => t`A duel code must be given as text.`,
};

export const DUEL_CODE_REFUSALS: MessageTable<DuelCodeRefusal> = {
  messageTooLong: ({ limit }) => t`That is too long to hold a duel code: the limit is {limit} characters. ${{ limit }}`,
  noDuelCode: () => t`No duel code was found. A code starts with KDUEL.`,
  codeIsNewer: () => t`That duel code is from a newer version of Klondike. Update to play it.`,
  codeTooLong: ({ limit }) => t`That duel code is too long: a turn has at most {limit} moves. ${{ limit }}`,
  codeCutShort: () => t`That duel code is cut short. Copy all of it.`,
  badChecksum: () => t`That duel code was altered, or part of it is missing: its checksum does not match.`,
  codeChangedCase: () =>
    t`That duel code was altered: its letters were changed to upper or lower case. Copy it exactly as it was made.`,
  severalCodes: () => t`That text has more than one duel code. Paste only the one to accept.`,
  codeHasNoTurn: () => t`That duel code was altered: it names no valid turn.`,
  codeHasIllegalMove: () => t`That duel code was altered: it holds an illegal move.`,
};
