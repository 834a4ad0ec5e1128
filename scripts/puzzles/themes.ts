// Detects a puzzle's theme from its solutions. Each finder returns the key cards in the order of the theme's text.
import { isRed, type Card } from '../../src/engine/cards';
import { findCardSpot } from '../../src/engine/goal';
import { getTopCard } from '../../src/engine/position';
import type { KeyCards, Theme } from '../../src/records/puzzle/puzzle';
import type { PatternBoard } from '../../src/solver/puzzle/pattern-boards';
import type { MoveInfo, SolutionLine, SolutionMove, PuzzleSearch } from './solutions';

type FinderResult = KeyCards | false | undefined;
/** Returns the key cards if `move`, followed by the `later` moves, matches the theme. */
type ThemeFinder = (move: SolutionMove, later: SolutionLine, search: PuzzleSearch) => FinderResult;

const fillsEmptyColumn = (move: MoveInfo) => move.to === 'column' && !move.target;
const parksCard = (move: MoveInfo) => move.to === 'cell' || fillsEmptyColumn(move);
const findMoveOfCard = (card: Card | undefined, line: SolutionLine) => card && line.find((move) => move.card === card);
const findMoveOntoCard = (card: Card | undefined, line: SolutionLine) =>
  card && line.find((move) => move.target === card && move.to === 'column');
const findMoveUsingCard = (card: Card, line: SolutionLine) =>
  line.find((move) => move.card === card || move.target === card);
const getPartner = (card: Card, move: MoveInfo) => (move.card === card ? move.target : move.card);
/** Returns the failing alternatives to `move`, except draws, whose `gain` is at least as high. */
const getDecoyMoves = (move: SolutionMove) =>
  move.failingMoves.filter((failing) => failing.card && failing.gain >= move.gain);

/** Wraps `finder` to return its last match in a line, for a theme that repeats and whose last instance matters. */
const preferLastMatch =
  (finder: ThemeFinder): ThemeFinder =>
  (move, later, search) =>
    (later.length > 0 && preferLastMatch(finder)(later[0], later.slice(1), search)) || finder(move, later, search);

const findTakeBack: ThemeFinder = ({ from, card }, later) => {
  const moveOnto = from === 'foundation' && findMoveOntoCard(card, later);
  return moveOnto && [card, moveOnto.card];
};

const findRightKing: ThemeFinder = (move, later) => {
  const king = [move, ...later].find(fillsEmptyColumn)?.card;
  const isAlternative = ({ card, from }: MoveInfo) =>
    from !== 'foundation' && isRed(card.suit) !== isRed(king.suit) && !findMoveOfCard(card, later);
  const alternative =
    findMoveOntoCard(king, later) &&
    move.failingMoves.find((failing) => fillsEmptyColumn(failing) && isAlternative(failing));
  return alternative && [king, alternative.card];
};

const findHoldBack: ThemeFinder = (move, later) => {
  const skipped = move.failingMoves.find(
    (failing) => failing.to === 'foundation' && findMoveOntoCard(failing.card, [move, ...later]),
  );
  return skipped && [skipped.card, findMoveOntoCard(skipped.card, [move, ...later]).card];
};

const findTwinHop: ThemeFinder = ({ card, exposed, target, from, to }, later) =>
  from === 'column' &&
  to === 'column' &&
  target &&
  exposed?.rank === target.rank &&
  findMoveOfCard(exposed, later) && [card, target, exposed];

const findTwinHopOffRun: ThemeFinder = (move, later, search) => move.splitsRun && findTwinHop(move, later, search);

const findSplitRun: ThemeFinder = ({ card, exposed, splitsRun, to }) =>
  splitsRun && to !== 'foundation' && [card, exposed];

const findRunMovedInParts: ThemeFinder = (move, later, search) =>
  findMoveOfCard(move.exposed, later)?.to === 'column' &&
  findMoveOntoCard(move.exposed, later)?.card === move.card &&
  findSplitRun(move, later, search);

const findClearRun: ThemeFinder = ({ card, target, completesRun }, _, { goal }) =>
  completesRun && goal.code !== 'finishRun' && [card, target];

const findInSuit: ThemeFinder = ({ card, target, exposed, count, failingMoves }, later) => {
  const hadChoice =
    exposed?.rank === target?.rank ||
    failingMoves.some((failing) => failing.card === card && failing.target && failing.target.suit !== card.suit);
  const next = later.find((move) => move.card === target || move.card === card);
  return target?.suit === card?.suit && hadChoice && next?.card === target && next?.count > count && [card, target];
};

const findKeepRoom: ThemeFinder = (move, later) => {
  const fillingMove = later.find(
    ({ to, card }) => to === 'cell' && move.failingMoves.some((failing) => failing.card === card && failing.to === to),
  );
  return move.needsAllCells && fillingMove && [move.card, fillingMove.card];
};

const findMakeSpace: ThemeFinder = ({ emptiesColumn, card, failingMoves }, later) => {
  const fillingMove = emptiesColumn && !failingMoves.some(fillsEmptyColumn) && later.find(fillsEmptyColumn);
  return fillingMove && fillingMove.card !== card && [card, fillingMove.card];
};

const findParking: ThemeFinder = (move, later) => {
  const returnMove = parksCard(move) && findMoveOfCard(move.card, later);
  return returnMove && returnMove.to === 'column' && returnMove.target && [move.card, returnMove.target];
};

const findRegainCell: ThemeFinder = ({ from, card, gain, failingMoves }, [next]) =>
  from === 'cell' &&
  gain <= 0 &&
  next?.to === 'cell' &&
  !failingMoves.some(({ to }) => to === 'cell') && [card, next.card];

const findBridge: ThemeFinder = ({ card, target, to, count, gain }, later) => {
  const moveOnto = to === 'column' && count === 1 && target && gain <= 0 && findMoveOntoCard(card, later);
  return moveOnto && !findMoveOfCard(card, later.slice(0, later.indexOf(moveOnto))) && [card, target, moveOnto.card];
};

const findLanding: ThemeFinder = ({ card, exposed, from, gain }, later) => {
  const next = from === 'column' && gain <= 0 && exposed && findMoveUsingCard(exposed, later);
  return next && next.target === exposed && next.card !== card && [card, exposed, next.card];
};

const findRightCard: ThemeFinder = (move) => {
  const { card, target, to } = move;
  const isAlternative = (failing: MoveInfo) =>
    failing.to === to && failing.target === target && failing.card.rank === card.rank && !failing.splitsRun;
  const alternative = target && getDecoyMoves(move).find(isAlternative);
  return alternative && alternative.card.suit !== card.suit && [card, alternative.card, target];
};

const findUpOrDown: ThemeFinder = (move) => {
  const alternative = move.card && getDecoyMoves(move).find((failing) => failing.card.rank !== move.card.rank);
  return alternative && [move.card, alternative.card, move.target];
};

const findRightPartner: ThemeFinder = (move, later) => {
  for (const failing of getDecoyMoves(move).filter(({ target }) => target)) {
    for (const card of [failing.card, failing.target]) {
      const correctMove = findMoveUsingCard(card, [move, ...later]);
      if (correctMove && getPartner(card, correctMove) !== getPartner(card, failing)) {
        return [card, getPartner(card, correctMove), getPartner(card, failing)];
      }
    }
  }
  return false;
};

const findDigWaste: ThemeFinder = ({ from, card, exposed, gain }, later) => {
  const next =
    from === 'waste' && gain <= 0 && !findMoveOntoCard(card, later) && later.find((move) => move.from === 'waste');
  return next && next.card === exposed && [card, exposed];
};

const findPyramidDigWaste: ThemeFinder = ({ to, target, gain }, later) => {
  const next = to === 'waste' && gain <= 0 && later.find((move) => move.to === 'waste' || !move.card);
  return next && next.card && [target, next.target];
};

const findKlondikePassBy: ThemeFinder = ({ card, failingMoves }, later) => {
  const skipped =
    !card && failingMoves.find((failing) => failing.from === 'waste' && findMoveOntoCard(failing.target, later));
  const placedCard = skipped && findMoveOntoCard(skipped.target, later).card;
  return placedCard && placedCard !== skipped.card && [skipped.card, placedCard];
};

const findTriPeaksPassBy: ThemeFinder = (move, later) => {
  const skipped =
    !move.card && getDecoyMoves(move).find((failing) => later.some(({ target }) => target === failing.card));
  return skipped && [skipped.card, later.find(({ target }) => target === skipped.card).card];
};

/** Returns the cards that directly or indirectly cover `card`. */
function getCoveringCards({ game, board }: PuzzleSearch, card: Card): Card[] {
  const { variant, start } = game;
  const spot = variant.pileSpecs.findIndex(({ id }) => id === findCardSpot(variant, start, card));
  const covers = spot < 0 ? [] : (board as PatternBoard).getCone(spot).slice(1);
  return covers.flatMap((cover) => getTopCard(start, variant.pileSpecs[cover].id) ?? []);
}

const findDetour: ThemeFinder = (move, later, search) => {
  const peak = search.goal.code === 'clearPeak' && later.at(-1)?.card;
  const blockers = peak ? [peak, ...getCoveringCards(search, peak)] : [];
  return move.card && !blockers.includes(move.card) && blockers.includes(later[0]?.card) && [move.card, later[0].card];
};

const findFreePartner: ThemeFinder = (move, later, search) => {
  if (search.goal.code !== 'clearCard') return false;
  const { variant, start } = search.game;
  const goalCard = getTopCard(start, findCardSpot(variant, start, search.goal.card));
  const blockers = [goalCard, ...getCoveringCards(search, goalCard)];
  if (!move.card || move.gain > 0) return false;
  for (const pair of later.filter(({ target }) => target)) {
    const blocker = [pair.card, pair.target].find((card) => blockers.includes(card));
    const partner = blocker && getPartner(blocker, pair);
    const covers = partner && !blockers.includes(partner) ? getCoveringCards(search, partner) : [];
    const cover = [move.card, move.target].find((card) => covers.includes(card) && !blockers.includes(card));
    if (cover) return [cover, partner, blocker];
  }
  return false;
};

/** The theme finders of each game, in priority order. */
const THEME_FINDERS: Record<string, Partial<Record<Theme, ThemeFinder>>> = {
  klondike: {
    takeBack: preferLastMatch(findTakeBack),
    twinHop: findTwinHop,
    rightKing: findRightKing,
    holdBack: findHoldBack,
    makeSpace: findMakeSpace,
    digWaste: preferLastMatch(findDigWaste),
    passBy: findKlondikePassBy,
    rightCard: findRightCard,
    bridge: findBridge,
  },
  freecell: {
    holdBack: findHoldBack,
    keepRoom: findKeepRoom,
    splitRun: findRunMovedInParts,
    twinHop: findTwinHopOffRun,
    makeSpace: findMakeSpace,
    regainCell: findRegainCell,
    parking: findParking,
    bridge: findBridge,
    landing: findLanding,
  },
  spider: {
    clearRun: findClearRun,
    splitRun: findSplitRun,
    inSuit: findInSuit,
    parking: findParking,
    makeSpace: findMakeSpace,
    twinHop: findTwinHop,
    bridge: findBridge,
    landing: findLanding,
    rightCard: findRightCard,
  },
  pyramid: { freePartner: findFreePartner, digWaste: findPyramidDigWaste, rightPartner: findRightPartner },
  tripeaks: { passBy: findTriPeaksPassBy, detour: findDetour, rightCard: findRightCard, upOrDown: findUpOrDown },
};

function findKeyCards(line: SolutionLine, finder: ThemeFinder, search: PuzzleSearch): KeyCards | undefined {
  for (const [index, move] of line.entries()) {
    const cards = finder(move, line.slice(index + 1), search);
    if (cards) return cards;
  }
  return undefined;
}

/** Returns the first theme that matches all `lines`, with its key cards in `lines[0]`. */
export function detectTheme(
  search: PuzzleSearch,
  lines: readonly SolutionLine[],
): { theme: Theme; keyCards: KeyCards } | undefined {
  for (const [theme, finder] of Object.entries(THEME_FINDERS[search.game.rules.game]) as [Theme, ThemeFinder][]) {
    if (lines.every((line) => findKeyCards(line, finder, search)))
      return { theme, keyCards: findKeyCards(lines[0], finder, search) };
  }
  return undefined;
}
