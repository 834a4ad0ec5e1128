import { ACE } from '../../engine/cards';
import { hasPattern } from '../../engine/pattern';
import { t } from '../../language/message';
import { getCardName } from '../../language/names';
import type { Puzzle, Theme } from '../../records/puzzle/puzzle';

export function formatPuzzleGoal({ goal, answer }: Pick<Puzzle, 'goal' | 'answer'>): string {
  const moves = answer.length;
  switch (goal.code) {
    case 'turnCard':
      return t`Turn {count, plural, one {a card} other {# cards}} in {moves, plural, one {# move} other {# moves}} ${{ count: goal.count ?? 1, moves }}`;
    case 'emptyColumn':
      return t`Gain an empty column in {moves, plural, one {# move} other {# moves}} ${{ moves }}`;
    case 'emptyCells':
      return t`Empty all the cells in {moves, plural, one {# move} other {# moves}} ${{ moves }}`;
    case 'finishRun':
      return t`Finish a run in {moves, plural, one {# move} other {# moves}} ${{ moves }}`;
    case 'sendUp':
      return goal.card.rank === ACE
        ? t`Free {card, the} and send it up in {moves, plural, one {# move} other {# moves}} ${{ card: getCardName(goal.card), moves }}`
        : t`Send up {card, the} in {moves, plural, one {# move} other {# moves}} ${{ card: getCardName(goal.card), moves }}`;
    case 'clearCard':
      return t`Clear {card, the} in {moves, plural, one {# move} other {# moves}} ${{ card: getCardName(goal.card), moves }}`;
    case 'clearPeak':
      return t`Clear a peak in {moves, plural, one {# move} other {# moves}} ${{ moves }}`;
    case 'win':
      return t`Win in {moves, plural, one {# move} other {# moves}} ${{ moves }}`;
  }
}

export const formatThemeName = (theme: Theme): string =>
  ({
    takeBack: t`Taking a card back`,
    twinHop: t`Hopping between twins`,
    rightKing: t`The right king`,
    parking: t`Parking`,
    splitRun: t`Splitting a run`,
    clearRun: t`Room from a finished run`,
    holdBack: t`Keeping a card down`,
    makeSpace: t`Making a space`,
    keepRoom: t`Moving while there is room`,
    regainCell: t`Winning back a cell`,
    inSuit: t`Building in suit`,
    bridge: t`A stepping stone`,
    landing: t`Uncovering a place`,
    rightCard: t`The right card of two`,
    rightPartner: t`The right partner`,
    freePartner: t`Freeing a partner`,
    digWaste: t`Digging in the waste`,
    passBy: t`Passing a card by`,
    upOrDown: t`Up or down`,
    detour: t`A detour`,
  })[theme];

/** Explains the idea behind the puzzle's stored answer. */
export function formatPuzzleIdea({ theme, keyCards, start }: Puzzle): string {
  const [card, other, third] = [
    getCardName(keyCards[0]),
    getCardName(keyCards[1]),
    getCardName(keyCards[2] ?? keyCards[1]),
  ];
  switch (theme) {
    case 'takeBack':
      return t`Take {card, the} back from its foundation, to hold {other, the}. ${{ card, other }}`;
    case 'twinHop':
      return t`Hop {card, the} across to {other, the}, which frees {third, the}. ${{ card, other, third }}`;
    case 'rightKing':
      return t`The space is for {card, the}, not {other, the}. ${{ card, other }}`;
    case 'parking':
      return t`Park {card, the} until {other, the} is ready for it. ${{ card, other }}`;
    case 'splitRun':
      return t`Split the run: take {card, the} off {other, the}. ${{ card, other }}`;
    case 'clearRun':
      return t`Put {card, the} on {other, the} to finish the run, which leaves the table and makes room. ${{ card, other }}`;
    case 'holdBack':
      return t`{card, The} could go up, but it is needed to hold {other, the}. ${{ card, other }}`;
    case 'makeSpace':
      return t`Move {card, the} to make a space for {other, the}. ${{ card, other }}`;
    case 'keepRoom':
      return t`Move the run from {card, the} while there is room, before {other, the} takes a cell. ${{ card, other }}`;
    case 'regainCell':
      return t`Play {card, the} out of its cell, to make room for {other, the}. ${{ card, other }}`;
    case 'inSuit':
      return t`Put {card, the} on {other, the}, in suit, so that they move as one. ${{ card, other }}`;
    case 'bridge':
      return t`Put {card, the} on {other, the}, as a stepping stone for {third, the}. ${{ card, other, third }}`;
    case 'landing':
      return t`Move {card, the} away, so that {other, the} can take {third, the}. ${{ card, other, third }}`;
    case 'rightCard':
      return t`Both fit on {third, the}, but play {card, the} there, not {other, the}. ${{ card, other, third }}`;
    case 'rightPartner':
      return t`Pair {card, the} with {other, the}, not with {third, the}. ${{ card, other, third }}`;
    case 'freePartner':
      return t`Clear {card, the} to uncover {other, the}, the partner for {third, the}. ${{ card, other, third }}`;
    case 'digWaste':
      return t`Play {card, the} off the waste, to get at {other, the} under it. ${{ card, other }}`;
    case 'passBy':
      return hasPattern(start.variant)
        ? t`Draw although {card, the} could go: it is needed later, for {other, the}. ${{ card, other }}`
        : t`Draw past {card, the}, and keep its place for {other, the}. ${{ card, other }}`;
    case 'upOrDown':
      return t`From {third, the}, go on with {card, the}, not {other, the}. ${{ card, other, third }}`;
    case 'detour':
      return t`{card, The} is not in the way, but taking it leads on to {other, the}. ${{ card, other }}`;
  }
}
