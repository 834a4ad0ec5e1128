import assert from 'node:assert/strict';
import { getUnorderedPilesKey } from '../../../src/engine/building';
import { playMoves, getCurrentPosition, getStatus } from '../../../src/engine/game';
import { CELLS, COLUMNS } from '../../../src/engine/position';
import { isStuckBySearch } from '../../../src/engine/stuck';
import { handleSolverRequest, findVerifiedSolution } from '../../../src/solver/handle-request';
import { solver as freecellSolver } from '../../../src/solver/freecell';
import { solver as spiderSolver } from '../../../src/solver/spider';
import { getWinningLine } from '../../support/data';
import { dealGame, parseGameMoves, playRandomMoves, createSeededRandom, unwrap } from '../../support/games';

const getPositionKey = (position) =>
  `${getUnorderedPilesKey(position, COLUMNS)};${getUnorderedPilesKey(position, CELLS)}`;
const isTimedOut = () => false;
const createStubSolver = (line: string, shortened = line): any => ({
  solve: () => ({ verdict: 'winnable', moves: parseGameMoves(dealGame(1), line) }),
  shortenSolution: () => parseGameMoves(dealGame(1), shortened),
});
const sendRequest = (game, type: string, now = () => 0): any =>
  handleSolverRequest(
    { type, rules: game.rules, deal: game.deal, moves: game.turns.map(({ move }) => move), limitMs: 1 } as any,
    now,
  );

describe('the worker’s answers', () => {
  it('hold only lines that the engine has replayed to a win #complaint', () => {
    for (const line of ['11', '5f'])
      assert.deepEqual(findVerifiedSolution(createStubSolver(line), dealGame(1), isTimedOut), { verdict: 'unknown' });
    const solution: any = findVerifiedSolution(createStubSolver(getWinningLine(1), '5f'), dealGame(1), isTimedOut);
    assert.equal(getStatus(unwrap(playMoves(dealGame(1), solution.moves))), 'won');
  });

  it('say unwinnable only when it is proved: not for want of a take-back, and not for want of time #complaint', async () => {
    assert.equal((await sendRequest(dealGame(504), 'solve')).verdict, 'winnable');
    const lost = dealGame(11982, { game: 'freecell' });
    let nowMs = 0;
    assert.deepEqual(
      [(await sendRequest(lost, 'solve', () => (nowMs += 10))).verdict, (await sendRequest(lost, 'solve')).verdict],
      ['unknown', 'unwinnable'],
    );
  });

  it('give a hint, or prove that there is none, in a deal that cannot be won #complaint', async () => {
    let game = dealGame(11982, { game: 'freecell' });
    for (let response = await sendRequest(game, 'hint'); !response.stuck; response = await sendRequest(game, 'hint')) {
      assert.ok(game.cursor < 200, 'the hints do not terminate within 200 moves');
      game = unwrap(playMoves(game, [response.choices[0].move]));
    }
  });

  it('prove a dead end exactly where the engine’s own search, given no limit, does', () => {
    const verdicts = new Set();
    for (let deal = 1; deal <= 40; deal++) {
      const [options, solver]: any =
        deal % 2 ? [{ game: 'freecell' }, freecellSolver] : [{ game: 'spider', suits: 4 }, spiderSolver];
      const game = playRandomMoves(dealGame(deal, options), 4 * deal, createSeededRandom(deal));
      const stuck = isStuckBySearch(game.variant, getCurrentPosition(game), getPositionKey);
      assert.equal(solver.isStuck(game.rules, getCurrentPosition(game)), stuck, `deal ${deal}`);
      verdicts.add(`${options.game} ${stuck}`);
    }
    assert.equal(verdicts.size, 4);
  });
});
