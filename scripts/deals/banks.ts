// Shared code of the deal bank generators. Every search budget is a count, not a time, so the output is deterministic.
import { existsSync, writeFileSync } from 'node:fs';
import type { DealBank } from '../../src/games/bank';

/** Each grade gets a third of the deals, so a player of one grade sees no repeated deal in 2,000 games. */
export const BANK_SIZE = 6003;
export const FIRST_DAILY_DEAL = 2_000_001;
const DAILY_DEAL_COUNT = 3653;

/** Returns a score that is higher for an easier `deal`, or `undefined` if the solver found no win. */
export type EaseScorer = (deal: number) => number | undefined;

/** Maps each score to a grade initial: `e` (easy) for the top third, `m` (medium), and `h` (hard) for the bottom. */
export function gradeByTercile(easeScores: readonly number[]): string[] {
  const initials: string[] = [];
  const rankedIndices = [...easeScores.keys()].sort((a, b) => easeScores[b] - easeScores[a]);
  for (const [rank, index] of rankedIndices.entries())
    initials[index] = 'emh'[Math.floor((3 * rank) / rankedIndices.length)];
  return initials;
}

export function buildBank(firstDeal: number, scoreEase: EaseScorer, size = BANK_SIZE): DealBank {
  const [deals, easeScores]: number[][] = [[], []];
  for (let deal = firstDeal; deals.length < size; deal++) {
    const easeScore = scoreEase(deal);
    if (easeScore === undefined) continue;
    deals.push(deal);
    easeScores.push(easeScore);
  }
  console.log(`${size} of ${deals.at(-1) - firstDeal + 1} deals from ${firstDeal} were won.`);
  const countSkipped = (index: number) => deals[index] - (deals[index - 1] ?? firstDeal - 1) - 1;
  return {
    first: firstDeal,
    grades: gradeByTercile(easeScores)
      .map((initial, index) => `${countSkipped(index) || ''}${initial}`)
      .join(''),
  };
}

export const writeJson = (file: string, data: object): void =>
  writeFileSync(file, `${JSON.stringify(data, null, 2)}\n`);

/** Writes the daily bank of `game` unless it exists: every release must have the same daily deals. */
export function writeDailyBank(game: string, scoreEase: EaseScorer): void {
  const file = `src/games/${game}/daily.json`;
  if (!existsSync(file)) writeJson(file, buildBank(FIRST_DAILY_DEAL, scoreEase, DAILY_DEAL_COUNT));
}
