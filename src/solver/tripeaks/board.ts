import { RANKS, KING, type Card } from '../../engine/cards';
import { getPile, getTopCard, type Position } from '../../engine/position';
import { areRanksAdjacent, TRIPEAKS_SPOTS } from '../../games/tripeaks/rules';
import { SpotMasks } from '../search/spots';

export const triPeaksSpots = new SpotMasks(TRIPEAKS_SPOTS);

const NEIGHBOURS = [[], ...RANKS.map((rank) => RANKS.filter((otherRank) => areRanksAdjacent(rank, otherRank)))];

/** A TriPeaks position as arrays of ranks and bit sets of spots. */
export class TriPeaksBoard {
  readonly occupiedMask: number;
  readonly cards: readonly (Card | undefined)[];
  readonly ranks = new Uint8Array(TRIPEAKS_SPOTS.length);
  /** For each rank on top of the waste, a bit set of the spots whose cards can be played on it. */
  readonly playableByRank = new Int32Array(KING + 1);
  /** The ranks of the waste's top card and then of the stock's cards, in draw order. */
  readonly talon: Uint8Array;
  private readonly talonCards: readonly Card[];

  constructor(position: Position) {
    this.occupiedMask = triPeaksSpots.getOccupiedMask(position);
    this.cards = triPeaksSpots.getCards(position);
    this.talonCards = [...getPile(position, 's').cards, getTopCard(position, 'w')!].reverse();
    this.talon = new Uint8Array(this.talonCards.length);
  }

  /** `getRank` returns a card's rank, sampled if it is unseen. */
  assignRanks(getRank: (card: Card) => number): this {
    const { cards, ranks, playableByRank, talon, talonCards } = this;
    playableByRank.fill(0);
    for (let spot = 0; spot < cards.length; spot++) {
      const card = cards[spot];
      for (const neighbour of NEIGHBOURS[(ranks[spot] = card ? getRank(card) : 0)]!)
        playableByRank[neighbour]! |= 1 << spot;
    }
    for (let index = 0; index < talon.length; index++) talon[index] = getRank(talonCards[index]!);
    return this;
  }
}
