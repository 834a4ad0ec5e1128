import { KING } from '../../../engine/cards';
import { CARD_CODE_COUNT, decodeRank, SUIT_STEP } from '../../search/codes';
import { COLUMN_COUNT } from '../columns';
import { Feature, type FeatureList } from './features';
import { EMPTY_STACK, type StackTrie } from './stack-trie';
import { UNSEEN_CARD, type VisibleState } from './visible-state';

const { min, max } = Math;
const countByCard = new Uint8Array(CARD_CODE_COUNT);
const countByRank = new Uint8Array(16);

/** Appends the features of the tableau's card counts. They change only when a run is finished or a card is revealed. */
export function addSupplyFeatures(
  list: FeatureList,
  stacks: StackTrie,
  columns: Int32Array,
  state: VisibleState,
): void {
  countByCard.fill(0);
  countByRank.fill(0);
  let cardCount = state.dealCount * COLUMN_COUNT;
  for (const column of columns) {
    cardCount += stacks.height[column]!;
    for (let stack = column; stack !== EMPTY_STACK; stack = stacks.under[stack]!) {
      countByCard[stacks.top[stack]!]!++;
      countByRank[decodeRank(stacks.top[stack]!)]!++;
    }
  }
  let rankShortage = 0;
  for (let rank = 1; rank < KING; rank++) rankShortage += max(0, countByRank[rank]! - countByRank[rank + 1]!);
  let cardShortage = 0;
  let completeSuitCount = 0;
  let minMissingCount = 4;
  for (let suit = 0; suit < SUIT_STEP; suit++) {
    let missingCount = 0;
    for (let rank = 1, card = SUIT_STEP + suit; rank <= KING; rank++, card += SUIT_STEP) {
      if (countByCard[card] === 0) missingCount++;
      if (rank < KING) cardShortage += max(0, countByCard[card]! - countByCard[card + SUIT_STEP]!);
    }
    if (missingCount === 0) completeSuitCount++;
    else minMissingCount = min(minMissingCount, missingCount);
  }
  list.add(Feature.suitsByDeals + (state.suits >> 1) * 6 + min(state.dealCount, 5));
  list.add(Feature.runsLeft + min(Math.round(cardCount / KING), 8));
  list.add(Feature.totalFaceDown + min(Math.floor(2 * Math.sqrt(countByCard[UNSEEN_CARD]!)), 13));
  list.add(Feature.rankShortage + min(rankShortage, 13));
  list.add(Feature.cardShortage + min(cardShortage >> 1, 13));
  list.add(Feature.completeSuitsByMinMissing + min(completeSuitCount, 2) * 4 + minMissingCount - 1);
}
