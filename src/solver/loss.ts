type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export type Loss =
  | { readonly kind: 'none' | 'fromTheDeal' | 'unknown' }
  /** The game is winnable after `lastWinnable` moves. If `proved`, it is unwinnable after one more. */
  | { readonly kind: 'found'; readonly lastWinnable: number; readonly proved: boolean };

/** Finds the losing move by binary search, since a lost position stays lost. `unknown` never counts as a loss. */
export async function findLoss(moveCount: number, getVerdictAfter: (moves: number) => Promise<Verdict>): Promise<Loss> {
  const finalVerdict = await getVerdictAfter(moveCount);
  if (finalVerdict === 'winnable') return { kind: 'none' };
  const initialVerdict = moveCount === 0 ? finalVerdict : await getVerdictAfter(0);
  if (initialVerdict === 'unwinnable') return { kind: 'fromTheDeal' };
  if (finalVerdict === 'unknown') return { kind: 'unknown' };

  let low = { moves: 0, verdict: initialVerdict as Verdict };
  let high = { moves: moveCount, verdict: finalVerdict as Verdict };
  while (high.moves - low.moves > 1) {
    const moves = (low.moves + high.moves) >> 1;
    const probe = { moves, verdict: await getVerdictAfter(moves) };
    if (probe.verdict === 'winnable') low = probe;
    else high = probe;
  }
  if (low.verdict !== 'winnable') return { kind: 'unknown' };
  return { kind: 'found', lastWinnable: low.moves, proved: high.verdict === 'unwinnable' };
}
