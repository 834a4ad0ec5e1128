import { ACE, KING, SUITS } from '../../engine/cards';
import { COLUMNS, getPile, getPileSize, type Position } from '../../engine/position';
import { encodeFace, decodeRank, SUIT_STEP, decodeSuit } from '../search/codes';

// With an empty stock, reversible run moves often give more positions than a search can visit. They never change the
// top ranks, so this searches a relaxation with only the other moves. If it is stuck, so is the real game.

/** Cards of consecutive descending ranks, in any suits. */
type Chain = readonly number[];

interface RelaxedState {
  /** The chains of each column. Only the top chain's lead is fixed, since reversible moves exchange the rest. */
  readonly columns: readonly (readonly Chain[])[];
  /** For each rank, the number of columns whose top card has it. */
  readonly topCountByRank: readonly number[];
  /** A bit set of the ranks from which a covering card may have been moved. */
  readonly releasedRanks: number;
  /** The cards of every chain that has been on top. */
  readonly reachedCards: readonly number[];
}

const ALL_RANKS_MASK = (2 << KING) - 1;
const MAX_STATES = 5000;

/** Whether the stock is empty and it is proved that no card can be revealed and no run can be finished. */
export function isSpiderDeadlocked(position: Position): boolean {
  if (getPileSize(position, 's') > 0) return false;
  const piles = COLUMNS.map((id) => getPile(position, id));
  const columns = piles.map(({ cards, faceDown }) => splitIntoChains(cards.slice(faceDown).map(encodeFace)));
  const emptyState: RelaxedState = {
    columns,
    topCountByRank: Array<number>(KING + 2).fill(0),
    releasedRanks: 0,
    reachedCards: [],
  };
  const start = columns.reduce((state, chains) => withExposedChain(state, chains.at(-1)), emptyState);
  const states = new Map([['', start]]);
  for (const queued of states.values()) {
    const state = withReleasedRanks(queued);
    if (states.size > MAX_STATES || canFinishRun(state)) return false;
    for (const next of generateSuccessors(state)) {
      if (next.columns.some((chains, index) => chains.length === 0 && piles[index]!.faceDown > 0)) return false;
      const leads = next.columns.map((chains) => chains.map(([lead]) => lead).join(' '));
      states.set(JSON.stringify([leads, next.topCountByRank, next.releasedRanks, next.reachedCards.length]), next);
    }
  }
  return true;
}

function splitIntoChains(cards: readonly number[]): Chain[] {
  const chains: number[][] = [];
  for (const [index, card] of cards.entries()) {
    if (decodeRank(cards[index - 1] ?? 0) === decodeRank(card) + 1) chains.at(-1)!.push(card);
    else chains.push([card]);
  }
  return chains;
}

const withTopCountChange = (state: RelaxedState, rank: number, delta: number): RelaxedState => ({
  ...state,
  topCountByRank: state.topCountByRank.map((count, index) => (index === rank ? count + delta : count)),
});

const withColumn = (state: RelaxedState, index: number, chains: readonly Chain[]): RelaxedState => ({
  ...state,
  columns: state.columns.with(index, chains),
});

const withExposedChain = (state: RelaxedState, chain: Chain | undefined): RelaxedState =>
  chain
    ? { ...withTopCountChange(state, decodeRank(chain.at(-1)!), 1), reachedCards: [...state.reachedCards, ...chain] }
    : state;

/** A card can move off the card that it builds on only to another card of that rank, or to an empty column. */
function withReleasedRanks(state: RelaxedState): RelaxedState {
  const hasEmptyColumn = state.columns.some((chains) => chains.length === 0);
  const topRanks = state.topCountByRank.reduce((bits, count, rank) => (count > 0 ? bits | (1 << rank) : bits), 0);
  return { ...state, releasedRanks: state.releasedRanks | (hasEmptyColumn ? ALL_RANKS_MASK : topRanks) };
}

const isReleased = (card: number, releasedRanks: number): boolean => (releasedRanks & (1 << decodeRank(card))) !== 0;

/** A chain can move only when its lead is covered by nothing but a run of its own suit. */
function canMoveChain(chain: Chain, { columns, topCountByRank, releasedRanks, reachedCards }: RelaxedState): boolean {
  if (chain.slice(0, -1).some((card) => !isReleased(card, releasedRanks) && !chain.includes(card - SUIT_STEP)))
    return false;
  if (columns.some((chains) => chains.length === 0)) return true;
  for (let card = chain[0]!; decodeRank(card) > ACE && topCountByRank[decodeRank(card)] === 0; card -= SUIT_STEP) {
    if (!reachedCards.includes(card - SUIT_STEP)) return false;
  }
  return true;
}

function* generateSuccessors(state: RelaxedState): Generator<RelaxedState> {
  const { columns, topCountByRank, reachedCards } = state;
  const emptyColumn = columns.findIndex((chains) => chains.length === 0);
  for (const [index, chains] of columns.entries()) {
    const chain = chains.at(-1);
    if (!chain || !canMoveChain(chain, state)) continue;
    const withoutChain = withExposedChain(withColumn(state, index, chains.slice(0, -1)), chains.at(-2));
    const parentRank = decodeRank(chain[0]!) + 1;
    if (topCountByRank[parentRank]! > 0) yield withTopCountChange(withoutChain, parentRank, -1);
    if (emptyColumn >= 0) yield withColumn(withoutChain, emptyColumn, [chain.slice(0, 1)]);
  }
  for (const card of emptyColumn < 0 ? [] : new Set(reachedCards)) {
    const parentRank = decodeRank(card) + 1;
    const isCovered =
      reachedCards.filter((reachedCard) => decodeRank(reachedCard) === parentRank).length > topCountByRank[parentRank]!;
    if (isCovered) yield withTopCountChange(withColumn(state, emptyColumn, [[card]]), parentRank, 1);
  }
}

/** Each card of the run must be reached, and must hold the next lower card already or be able to accept it. */
function canFinishRun({ reachedCards, releasedRanks }: RelaxedState): boolean {
  const linkableCards = reachedCards.filter(
    (card, index) =>
      decodeRank(card) === ACE || isReleased(card, releasedRanks) || reachedCards[index + 1] === card - SUIT_STEP,
  );
  return SUITS.some((_, suit) => new Set(linkableCards.filter((card) => decodeSuit(card) === suit)).size === KING);
}
