import type { Card } from '../../engine/cards';
import { getTopCard, type Position } from '../../engine/position';
import type { PileSpec } from '../../engine/variant';
import { findLowestBit } from '../int32';

/** Represents sets of a pattern's spots as bit masks. Bit `i` is the spot `pileSpecs[i]`. */
export class SpotMasks {
  /** Indexed by spot: the spots that cover it, and the spots that it covers. */
  readonly coveringMasks: Int32Array;
  readonly coveredMasks: Int32Array;

  constructor(private readonly pileSpecs: readonly PileSpec[]) {
    const buildMask = (predicate: (pileSpec: PileSpec) => unknown) =>
      pileSpecs.reduce((mask, pileSpec, spot) => (predicate(pileSpec) ? mask | (1 << spot) : mask), 0);
    this.coveringMasks = Int32Array.from(pileSpecs, ({ coveredBy }) => buildMask(({ id }) => coveredBy?.includes(id)));
    this.coveredMasks = Int32Array.from(pileSpecs, ({ id }) => buildMask(({ coveredBy }) => coveredBy?.includes(id)));
  }

  getCards(position: Position): (Card | undefined)[] {
    return this.pileSpecs.map(({ id }) => getTopCard(position, id));
  }

  getOccupiedMask(position: Position): number {
    return this.getCards(position).reduce((mask, card, spot) => (card ? mask | (1 << spot) : mask), 0);
  }

  /** Returns the spots of `candidateMask` that are occupied and not covered. */
  getFreeMask(occupiedMask: number, candidateMask = occupiedMask): number {
    let freeMask = 0;
    for (let remaining = candidateMask & occupiedMask; remaining !== 0; remaining &= remaining - 1) {
      if ((this.coveringMasks[findLowestBit(remaining)]! & occupiedMask) === 0) freeMask |= remaining & -remaining;
    }
    return freeMask;
  }

  /** Returns the free spots after the card on `spot` is removed. `occupiedMask` must already exclude `spot`. */
  updateFreeMask(freeMask: number, occupiedMask: number, spot: number): number {
    return (freeMask & occupiedMask) | this.getFreeMask(occupiedMask, this.coveredMasks[spot]);
  }
}
