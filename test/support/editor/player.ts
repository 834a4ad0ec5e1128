import assert from 'node:assert/strict';
import type { Game, Turn } from '../../../src/engine/game';
import { formatMove, formatMoves } from '../../../src/engine/notation';
import { waitUntil } from '../wait-until';
import type { EditorWindow } from './window';

/** Makes one move with the mouse: a click on the stock, or a drag. */
async function playByMouse({ table }: EditorWindow, { step }: Turn): Promise<void> {
  if (!step) return table.click('s');
  await table.drag(await table.getCardPoint(step.from, step.count), await table.getCardPoint(step.to));
}

const MOUSE_MOVES_PER_SEGMENT = 5;

/** Replays a won game: the first, middle and last segments by mouse, and the rest by command. */
export async function winByMouse(
  window: EditorWindow,
  { turns }: Game,
  onHalfway?: () => Promise<void>,
): Promise<void> {
  // The last moves are left to the automatic finish.
  const end = turns.findLastIndex(({ step }) => !step?.to.startsWith('f')) + 1;
  let playedCount = 0;
  for (const start of [0, end >> 1, end - MOUSE_MOVES_PER_SEGMENT]) {
    if (start > playedCount)
      await window.run('move', formatMoves(turns.slice(playedCount, start).map(({ move }) => move)));
    if (start === end >> 1) await onHalfway?.();
    const stop = start === end - MOUSE_MOVES_PER_SEGMENT ? turns.length : start + MOUSE_MOVES_PER_SEGMENT;
    for (
      playedCount = start;
      playedCount < stop && (await window.table.waitForSync()).status !== 'won';
      playedCount++
    ) {
      await playByMouse(window, turns[playedCount]);
      await waitUntil(async () => assert.ok((await window.run('describe')).moves > playedCount));
    }
  }
  await window.table.assertText('h2', 'You won!');
}

/** Returns the keystrokes for a Klondike turn: its notation, with `d` for a draw. */
export const getTurnKeys = ({ move }: Turn): string => formatMove(move).replace(/^s$/, 'd');

export const getGameKeys = (game: Game, start = 0, end = game.cursor): string =>
  game.turns.slice(start, end).map(getTurnKeys).join('');
