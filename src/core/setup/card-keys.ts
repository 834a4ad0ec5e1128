import { ACE, parseFace, SUITS, type Face } from '../../engine/cards';

/** Parses `key` as a rank, or as the suit for the pending `rank`. A ten is `t`, `0` or `10`. */
export function parseCardKey(key: string, rank?: number): { rank: number } | { face: Face } | 'needsRank' | undefined {
  const suit = SUITS.find((candidate) => candidate === key.toUpperCase());
  if (suit) return rank ? { face: { rank, suit } } : 'needsRank';
  const parsedRank = key === '1' ? ACE : parseFace(`${key === '0' ? 'T' : key}S`)?.rank;
  return parsedRank ? { rank: parsedRank } : undefined;
}
