import assert from 'node:assert/strict';
import type { Intent } from '../../../src/core/intent';
import { getCurrentRound } from '../../../src/core/state';
import { buildTableView } from '../../../src/core/table/view';
import { buildEditorView } from '../../../src/core/table/editor-view';
import { findSafeMoves } from '../../../src/engine/assist';
import { isFoundationStep } from '../../../src/engine/building';
import { getCurrentPosition, withCursor, getStatus, type Game } from '../../../src/engine/game';
import { isRevealingTurn } from '../../../src/engine/knowledge';
import { serializeLayout } from '../../../src/engine/layout';
import { formatMove, formatMoves } from '../../../src/engine/notation';
import { getPileRole, getPileSize } from '../../../src/engine/position';
import { createGame, resolveRules } from '../../../src/games';
import { createRound } from '../../../src/records/rounds/round';
import { handleSolverRequest } from '../../../src/solver/handle-request';
import { toRequestGame } from '../../../src/solver/requests';
import { toMessage } from '../../../src/core/text/notices';
import { getGameAdvice, playWithHints, withUnseenShuffled } from '../../support/coaching';
import { CoreDriver, SETTINGS, createState } from '../../support/core';
import { applyMoves, arrangeGame, dealGame, getLegalMoves, createSeededRandom } from '../../support/games';
import { createMirroredGame } from '../../support/mirrored-game';
import { range } from '../../support/solver-runs';
import { getSweepSize } from '../../support/sweeps';

const MAX_MOVE_COUNT = getSweepSize(70, 200);
const SAMPLE_INTERVAL = getSweepSize(20, 5);
const DUEL_ACTIVITY = { kind: 'duel' };

/** Sends `intent` with safe moves and auto-finish on, and returns the resulting game and all of the table's output. */
function observeIntent(game: Game, intent: Intent, activity?: any) {
  const settings = { ...SETTINGS, autoMove: 'safe', autoFinish: true } as const;
  const driver = new CoreDriver({ ...createState(createRound('game', game, activity)), settings });
  // `describe` is sent one second later, so its `seconds` shows whether the clock has stopped.
  const updates = [driver.send(intent), driver.send({ type: 'describe' })];
  const output = {
    table: buildTableView(driver.state),
    editor: buildEditorView(driver.state),
    results: updates.map(({ result }) => result),
    effects: updates
      .flatMap(({ effects }) => effects)
      .map((effect) => ('notice' in effect ? toMessage(effect.notice) : effect.type)),
  };
  return { game: getCurrentRound(driver.state).game, output };
}

/** Returns whether the last move played a waste or spot card, moved a card to a foundation or revealed one. */
function hasMadeProgress(game: Game): boolean {
  const { step } = game.turns[game.cursor - 1];
  return (
    step !== undefined &&
    (['waste', 'spot'].includes(getPileRole(step.from)) ||
      isFoundationStep(step) ||
      isRevealingTurn(game, game.cursor - 1))
  );
}

/** Returns each state of a random playout that prefers progress, then draws, and so soon reaches a dead position. */
function playGreedyGame(initialGame: Game, random: () => number): Game[] {
  const games = [initialGame];
  for (let game = initialGame; game.cursor < MAX_MOVE_COUNT && getStatus(game) === 'playing'; games.push(game)) {
    const successors = getLegalMoves(game).map((move) => applyMoves(game, formatMove(move)));
    const draws = successors.filter(({ turns }) => turns.at(-1).move === 's');
    const preferred = [successors.filter(hasMadeProgress), draws].find(({ length }) => length > 0);
    const candidates = (random() < 0.85 && preferred) || successors;
    game = candidates[Math.floor(random() * candidates.length)];
  }
  return games;
}

const getLayout = ({ variant, start }: Game) => serializeLayout(variant, start.piles);
const isStuckWithAllCardsKnown = (game: Game) => game.variant.isStuck(getCurrentPosition(game));
const isStuckButUndeclared = (game: Game) => getStatus(game) === 'playing' && isStuckWithAllCardsKnown(game);

const MODES: { options: object; activity?: object; hasDrawPile?: boolean }[] = [
  { options: { draw: 3 }, hasDrawPile: true },
  { options: { passes: 1, scoring: 'vegas' }, hasDrawPile: true },
  { options: { draw: 3, passes: 1 }, activity: DUEL_ACTIVITY, hasDrawPile: true },
  { options: { open: true }, activity: DUEL_ACTIVITY },
  { options: { game: 'freecell' } },
  { options: { game: 'spider', suits: 1 } },
  { options: { game: 'spider', suits: 4 } },
  { options: { game: 'pyramid' } },
  { options: { game: 'tripeaks' }, hasDrawPile: true },
];

for (const { options, activity, hasDrawPile } of MODES) {
  describe(`unseen cards, with ${JSON.stringify(options)}${activity ? ' in a duel' : ''}`, () => {
    const random = createSeededRandom(7);
    let lines: Game[][];
    before(() => {
      const dealCount = hasDrawPile ? getSweepSize(8, 60) : getSweepSize(1, 10);
      lines = range(1, dealCount).map((deal) => playGreedyGame(dealGame(deal, options), random));
    });

    it('do not change the output of the table when they are shuffled', () => {
      for (const line of lines) {
        for (const [index, game] of line.slice(0, -1).entries()) {
          const next = line[index + 1];
          if (index % SAMPLE_INTERVAL > 0 && !isStuckWithAllCardsKnown(next)) continue;
          const intent = { type: 'move', text: formatMove(next.turns[index].move) } as const;
          const expected = observeIntent(game, intent, activity);
          const shuffled = withCursor(withUnseenShuffled(expected.game, random), game.cursor);
          // Drops the redo history, because safe moves skip a card whose move was undone.
          const actual = observeIntent({ ...shuffled, turns: shuffled.turns.slice(0, game.cursor) }, intent, activity);
          assert.deepEqual(actual.output, expected.output, `deal ${game.deal}, move ${next.cursor}`);
        }
      }
    });

    it('do not change whether a hint proves the game stuck', async () => {
      for (const game of lines.slice(0, getSweepSize(1, 10)).map((line) => line.at(-1))) {
        const requestHint = (targetGame: Game) =>
          handleSolverRequest(
            { type: 'hint', ...toRequestGame({ ...targetGame, deal: getLayout(targetGame) }) },
            () => 0,
          );
        assert.deepEqual(await requestHint(withUnseenShuffled(game, random)), await requestHint(game));
      }
    });

    if (hasDrawPile) {
      it('are drawn by the hints in a dead position, which is declared at the last of them', () => {
        const games = lines.flatMap((line) => line.find(isStuckButUndeclared) ?? []);
        assert.ok(games.length > 0);
        for (const game of games) {
          const finalGame = playWithHints(game);
          const stockSize = getPileSize(getCurrentPosition(game), 's');
          const drawCount = Math.ceil(stockSize / Number(game.rules.draw ?? 1));
          const moves = finalGame.turns.slice(game.cursor).map(({ move }) => move);
          const actual = [moves.filter((move) => move === 's').length, moves.at(-1), getStatus(finalGame)];
          assert.deepEqual(actual, [drawCount, 's', 'stuck'], `deal ${game.deal}`);
        }
      });
    }
  });
}

describe('unseen cards', () => {
  it('keep Pyramid in play until the last one is face up', () => {
    const game = arrangeGame({ p11: '6S', s: '2C 3C 4C' }, { game: 'pyramid' });
    assert.deepEqual([getStatus(game), getGameAdvice(game)[0].move], ['playing', 's']);
    assert.deepEqual([getStatus(applyMoves(game, 's')), getStatus(applyMoves(game, 's s'))], ['playing', 'stuck']);
  });

  it('do not keep Spider in play when its stock cannot be dealt', () => {
    const game = arrangeGame({ 1: '5S', s: 'AS '.repeat(10) }, { game: 'spider' });
    assert.equal(getStatus(createMirroredGame(game)), 'stuck');
  });

  it('end the safe moves of a game that was set up, whatever face stands in for them', () => {
    const game = createGame(resolveRules({}), 'v2:0 2:1:??AS 3:1:??AH');
    const withPlaceholder = (rank: number): Game => {
      const { piles } = game.start;
      const [unknown, top] = piles[2].cards;
      const column = { cards: [{ ...unknown, rank, suit: 'C' as const }, top], faceDown: 1 };
      return { ...game, start: { ...game.start, piles: { ...piles, 2: column } } };
    };
    assert.deepEqual(
      [1, 9].map((rank) => formatMoves(findSafeMoves(withPlaceholder(rank)))),
      ['2f', '2f'],
    );
  });
});
