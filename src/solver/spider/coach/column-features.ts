import { KING } from '../../../engine/cards';
import { decodeRank } from '../../search/codes';
import { Feature, type FeatureList } from './features';
import { EMPTY_STACK, type StackTrie } from './stack-trie';
import { UNSEEN_CARD } from './visible-state';

const { min } = Math;
const [ON_COLUMN_BASE, ON_FACE_DOWN, ON_FACE_UP] = [0, 1, 2];

/** Appends the features of the stack `column` to `list`, scanning its runs from the top. */
export function addColumnFeatures(list: FeatureList, stacks: StackTrie, column: number): void {
  if (column === EMPTY_STACK) return;
  const faceDown = min(stacks.faceDown[column]!, 5);
  if (stacks.top[column] === UNSEEN_CARD) {
    list.add(Feature.turningByFaceDown + faceDown);
    return;
  }
  const anyFaceDown = min(faceDown, 1);
  let runCount = 0;
  let breakCount = 0;
  let runsToKing = 0;
  list.add(Feature.topRank + decodeRank(stacks.top[column]!) - 1);
  for (let stack = column, baseKind = ON_FACE_UP; baseKind === ON_FACE_UP; stack = stacks.underRun[stack]!) {
    const length = stacks.topRunLength[stack]!;
    const lastRank = decodeRank(stacks.top[stack]!);
    const leadRank = lastRank + length - 1;
    const below = stacks.top[stacks.underRun[stack]!]!;
    const depth = min(breakCount, 2);
    baseKind = below === 0 ? ON_COLUMN_BASE : below === UNSEEN_CARD ? ON_FACE_DOWN : ON_FACE_UP;
    list.add(Feature.buriedByRunLength + min(runCount++, 1) * 12 + length - 1);
    if (leadRank === KING && length > 1) list.add(Feature.kingRunLength + length - 1);
    if (lastRank === 1 && length > 1) list.add(Feature.aceRunLength + length - 1);
    if (decodeRank(below) === leadRank + 1) {
      list.add(Feature.suitChangeByDepth + anyFaceDown * 3 + depth);
      continue;
    }
    list.add(Feature.baseKindByChainRank + baseKind * 13 + leadRank - 1);
    if (leadRank === KING && runsToKing === 0) runsToKing = runCount;
    if (breakCount === 0) {
      list.add(Feature.topChainRank + leadRank - 1);
      list.add(Feature.baseKindByTopChainRuns + baseKind * 6 + min(runCount, 6) - 1);
    }
    if (baseKind === ON_FACE_UP) {
      list.add(Feature.breakKindByDepth + classifyBreak(lastRank, leadRank, decodeRank(below)) * 3 + depth);
      list.add(Feature.buriedChainEndRank + decodeRank(below) - 1);
      breakCount++;
    }
  }
  list.add(Feature.faceDownByBreaks + faceDown * 5 + min(breakCount, 4));
  list.add(Feature.anyFaceDownByRuns + anyFaceDown * 10 + min(runCount, 10) - 1);
  if (runsToKing > 0) {
    list.add(Feature.faceDownUnderKing + faceDown);
    list.add(Feature.runsUnderKing + min(runCount - runsToKing, 5));
  }
}

/** Returns 0 if the card below fits on the run, 1 if it is too low, 2 if it is one rank too high, and otherwise 3. */
function classifyBreak(lastRank: number, leadRank: number, belowRank: number): number {
  if (belowRank === lastRank - 1) return 0;
  if (belowRank <= leadRank) return 1;
  return belowRank === leadRank + 2 ? 2 : 3;
}
