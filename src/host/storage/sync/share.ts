import * as v from 'valibot';
import { clamp } from '../../../engine/math';
import { CountSchema, IdSchema } from '../../../records/fields/fields';
import { getEndTimestamp, type GameRecord } from '../../../records/history/game-record';
import { countDuelOutcomes, isPlayedForDollars } from '../../../records/statistics/statistics';
import { computeShortHash } from './keys';

/** Far above any real total, and low enough that sums stay exact. */
const MAX_TOTAL = 1e12;
const [TOTALS_LENGTH, VEGAS_BALANCE_INDEX, DUELS_WON_INDEX] = [8, 4, 5];
/** Played, won, won with help, Vegas games, Vegas balance, and duels won, lost and tied. Trailing zeros are left out. */
const TotalsSchema = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(-MAX_TOTAL), v.maxValue(MAX_TOTAL))),
  v.maxLength(TOTALS_LENGTH),
  v.check((totals) => totals.every((value, index) => value >= 0 || index === VEGAS_BALANCE_INDEX)),
);

/** One ended game: id hash, end timestamp, result and totals. A duel turn that did not win its game is `stopped`. */
const ShareEntrySchema = v.tuple([IdSchema, CountSchema, v.picklist(['won', 'lost', 'stopped']), TotalsSchema]);
export type ShareEntry = v.InferOutput<typeof ShareEntrySchema>;

export const SHARE_VERSION = 2;

export const ShareSchema = v.object({
  /** A share without it counts duel turns as games. */
  version: v.optional(v.literal(SHARE_VERSION)),
  /** Incremented by the owner at each change. 0 in a share that another machine built from imported games. */
  revision: CountSchema,
  /** The share covers the games with timestamps in (`from`, `through`]. */
  from: CountSchema,
  through: CountSchema,
  /** The games that another machine may have too, or whose order matters to the streak. Oldest first. */
  listed: v.array(ShareEntrySchema),
  /** The unlisted games: their totals, the timestamp of their last loss, and the win streak since. */
  rest: v.object({ totals: TotalsSchema, lostAt: CountSchema, wins: CountSchema, winsFrom: CountSchema }),
});
/** One machine's contribution to the statistics. This type is the stored schema. */
export type MachineShare = v.InferOutput<typeof ShareSchema>;

export const EMPTY_UNLISTED_SUMMARY: MachineShare['rest'] = { totals: [], lostAt: 0, wins: 0, winsFrom: 0 };

export function sumTotals(vectors: readonly number[][]): number[] {
  const sum = [...Array(TOTALS_LENGTH).keys()].map((index) =>
    vectors.reduce((value, totals) => value + (totals[index] ?? 0), 0),
  );
  while (sum.at(-1) === 0) sum.pop();
  return sum;
}

const entryCache = new WeakMap<GameRecord, ShareEntry>();

/** Entries are cached, because the statistics are recomputed after every game. */
export function toShareEntry(game: GameRecord): ShareEntry {
  const existing = entryCache.get(game);
  if (existing) return existing;
  const [isWon, isVegas, duels] = [game.result === 'won', isPlayedForDollars(game.rules), countDuelOutcomes([game])];
  const dollars = isVegas ? clamp(game.score ?? 0, -1e6, 1e6) : 0;
  const counts = game.duel ? [0, 0, 0] : [1, isWon, isWon && game.helped];
  const totals = [...counts, isVegas, dollars, duels.won, duels.lost, duels.tie].map(Number);
  const result = isWon ? 'won' : game.duel ? 'stopped' : 'lost';
  const entry: ShareEntry = [computeShortHash(game.id), getEndTimestamp(game), result, sumTotals([totals])];
  entryCache.set(game, entry);
  return entry;
}

/** Whether `entry` adds to the wins and the streak, which a duel turn does not. */
export const isGameWin = ([, , result, [, won]]: ShareEntry): boolean => result === 'won' && won === 1;

/** Removes a duel turn from the game counts, which include it in a share without `version`. */
export function migrateEntry(entry: ShareEntry): ShareEntry {
  const [id, timestamp, result, totals] = entry;
  const isDuelTurn = result === 'stopped' || totals.length > DUELS_WON_INDEX;
  return isDuelTurn
    ? [id, timestamp, result, sumTotals([totals.map((value, index) => (index < DUELS_WON_INDEX ? 0 : value))])]
    : entry;
}

/** Adds `games`, oldest first, to `rest`, the summary of a share's unlisted games. */
export function addUnlistedGames(rest: MachineShare['rest'], games: readonly ShareEntry[]): MachineShare['rest'] {
  let { lostAt, wins, winsFrom } = rest;
  for (const game of games) {
    const [, timestamp, result] = game;
    if (timestamp <= lostAt) continue;
    if (result === 'lost') [lostAt, wins, winsFrom] = [timestamp, 0, 0];
    if (isGameWin(game)) winsFrom = wins++ === 0 ? timestamp : Math.min(timestamp, winsFrom);
  }
  return { totals: sumTotals([rest.totals, ...games.map(([, , , totals]) => totals)]), lostAt, wins, winsFrom };
}

/** A game's result on one machine. A game that was synced unfinished can end on two. */
export const ResultClaimSchema = v.object({ machine: IdSchema, entry: ShareEntrySchema });
export type ResultClaim = v.InferOutput<typeof ResultClaimSchema>;

/** Whether `claim` counts rather than `other`: the first win does, or else the last loss. */
export function hasPrecedence(claim: ResultClaim, other: ResultClaim): boolean {
  const [[, timestamp, result], [, otherTimestamp, otherResult]] = [claim.entry, other.entry];
  if ((result === 'won') !== (otherResult === 'won')) return result === 'won';
  if (timestamp !== otherTimestamp) return result === 'won' ? timestamp < otherTimestamp : timestamp > otherTimestamp;
  return claim.machine < other.machine;
}

/** Returns the claim with precedence for each game, keyed by id hash. */
export function resolveClaims(claims: readonly ResultClaim[]): Map<string, ResultClaim> {
  const resolved = new Map<string, ResultClaim>();
  for (const claim of claims) {
    const existing = resolved.get(claim.entry[0]);
    if (!existing || hasPrecedence(claim, existing)) resolved.set(claim.entry[0], claim);
  }
  return resolved;
}

export const listClaims = (shares: Readonly<Record<string, MachineShare>>): ResultClaim[] =>
  Object.entries(shares).flatMap(([machine, { listed }]) => listed.map((entry) => ({ machine, entry })));
