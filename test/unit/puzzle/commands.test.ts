import assert from 'node:assert/strict';
import { playMoves, getCurrentPosition } from '../../../src/engine/game';
import { formatMove, formatMoves, STOCK } from '../../../src/engine/notation';
import { generateLegalSteps, stepToMove } from '../../../src/engine/play';
import { GAMES } from '../../../src/games';
import type { Puzzle } from '../../../src/records/puzzle/puzzle';
import { findLineToGoal } from '../../../src/solver/puzzle/goal-search';
import { CATALOGUE, GAME_17, readFixture } from '../../support/data';
import { waitUntil } from '../../support/wait-until';
import { HeadlessComputer, useFreshWindow } from '../../support/headless';
import { getGameSolver } from '../../support/coaching';

const DAY_MS = 86_400_000;

/** Returns each legal first `move` with `rest`, a continuation that reaches the goal, if one exists. */
function listFirstMoves({ start, goal, answer }: Puzzle) {
  const { variant, start: position } = start;
  return [...generateLegalSteps(variant, position).map((step) => stepToMove(variant, position, step)), STOCK].flatMap(
    (move) => {
      const played = playMoves(start, [move]);
      if (!played.ok) return [];
      return {
        move: formatMove(move),
        rest: findLineToGoal(getGameSolver(start), start, getCurrentPosition(played.value), goal, answer.length - 1),
      };
    },
  );
}

function findPuzzle(predicate: (puzzle: Puzzle) => unknown, game?: string): Puzzle {
  const listings = CATALOGUE.listings.filter((listing) => listing.game === (game ?? listing.game));
  return CATALOGUE.getPuzzle(listings.find(({ id }) => predicate(CATALOGUE.getPuzzle(id))).id);
}

const findWrongMove = (puzzle: Puzzle) => listFirstMoves(puzzle).find(({ rest }) => !rest)?.move;
const findPuzzleWithWrongMove = (game?: string) => findPuzzle((puzzle) => findWrongMove(puzzle), game);

describe('a puzzle', () => {
  const { getWindow, run, runOk, describeTable, assertRefused } = useFreshWindow();
  const getPuzzleState = async () => (await describeTable()).puzzle.state;
  const getPuzzleStatistics = async () => {
    const { puzzleRating, puzzlesSolved, played } = await run('showStatistics');
    return { change: Math.sign(puzzleRating - 1200), puzzlesSolved, played };
  };

  for (const { id: game } of GAMES) {
    it(`of ${game} fails at the first wrong move, and is solved by its answer`, async () => {
      await getWindow().configure({ autoMove: 'safe' });
      const puzzle = findPuzzleWithWrongMove(game);
      const { id, theme, rating, answer } = puzzle;
      assert.deepEqual(await run('puzzle', { id }), { ok: true, id, game, theme, rating, moves: answer.length });
      await runOk('move', findWrongMove(puzzle));
      assert.deepEqual((await describeTable()).puzzle, { id, state: 'failed', movesLeft: answer.length - 1 });
      assert.match(getWindow().view.message.text, /out of reach/);
      await runOk('undo');
      for (const move of answer) {
        assert.equal(await getPuzzleState(), 'open');
        await runOk('move', formatMove(move));
      }
      assert.deepEqual((await describeTable()).puzzle, { id, state: 'solved', movesLeft: 0 });
      assert.equal(getWindow().view.ending, undefined);
      await assertRefused(/no moves left|already won|has no stock|stock is empty/, 'move', 's');
      assert.deepEqual([(await getPuzzleStatistics()).change, (await getPuzzleStatistics()).played], [-1, 0]);
    });
  }

  it('takes any line that reaches the goal, and rates only the first try', async () => {
    const findAlternativeLine = (puzzle: Puzzle) =>
      listFirstMoves(puzzle).find(({ move, rest }) => rest && move !== formatMove(puzzle.answer[0]));
    const puzzle = findPuzzle(findAlternativeLine);
    const { move, rest } = findAlternativeLine(puzzle);
    await runOk('puzzle', { id: puzzle.id });
    await runOk('move', move);
    assert.equal(await getPuzzleState(), 'open');
    await runOk('move', formatMoves(rest));
    assert.deepEqual(
      [await getPuzzleState(), await getPuzzleStatistics()],
      ['solved', { change: 1, puzzlesSolved: 1, played: 0 }],
    );
    const { puzzleRating } = await run('showStatistics');
    assert.deepEqual(getWindow().view.puzzle.rating, {
      value: puzzleRating,
      change: puzzleRating - 1200,
      isProvisional: true,
    });
    assert.ok(
      getWindow().announcements.some((text) => text.includes(`Your provisional rating is now ${puzzleRating}.`)),
    );
    await runOk('puzzle', { id: puzzle.id });
    await runOk('showAnswer');
    assert.equal((await run('showStatistics')).puzzleRating, puzzleRating);
  });

  it('plays its answer on the cards, which is a failure, and then takes that answer', async () => {
    const { moves: limit } = await runOk('puzzle');
    const start = await describeTable();
    await assertRefused(/does not help in a puzzle/, 'hint');
    await assertRefused(/does not help in a puzzle/, 'solve');
    await assertRefused(/does not help in a puzzle/, 'review');
    const { moves } = await runOk('showAnswer');
    await getWindow().advanceTime(20_000);
    assert.deepEqual([getWindow().view.puzzle.moves, await getPuzzleState()], [{ made: limit, limit }, 'failed']);
    await runOk('retry');
    assert.deepEqual(await describeTable(), start);
    await runOk('showAnswer');
    await runOk('move', moves);
    assert.deepEqual([await getPuzzleState(), (await getPuzzleStatistics()).change], ['solved', -1]);
  });

  it('leaves the game that waited untouched, however it is left', async () => {
    await getWindow().deal({ deal: 1 }, '5f s');
    const underlyingTable = await describeTable();
    const puzzle = findPuzzleWithWrongMove('klondike');
    for (const steps of [
      [],
      [['move', findWrongMove(puzzle)]],
      [['showAnswer']],
      [['nextGame']],
      [['moveCursor', 'left']],
    ]) {
      await runOk('puzzle', { id: puzzle.id });
      for (const [name, argument] of steps) await runOk(name, argument);
      await runOk('cancel');
      assert.deepEqual(await describeTable(), underlyingTable);
    }
  });

  it('shows its answer at H, unless H is where a held card goes', async () => {
    await runOk('puzzle', { game: 'freecell' });
    await runOk('pick', String((await describeTable()).columns.findIndex((cards) => cards.length > 0) + 1));
    await run('hint', { key: 'h' });
    assert.notEqual(getWindow().view.puzzle.state, 'shown');
    await runOk('retry');
    await runOk('hint', { key: 'h' });
    assert.equal(getWindow().view.puzzle.state, 'shown');
  });

  it('gives way to a new game when none was waiting', async () => {
    await runOk('puzzle');
    await runOk('cancel');
    assert.deepEqual([(await describeTable()).puzzle, (await describeTable()).game], [undefined, 'klondike']);
  });

  it('is followed by another of the kind asked for, and a skipped one does not come back', async () => {
    const ids = [(await runOk('puzzle', { game: 'freecell' })).id];
    while (ids.length < 5) {
      const { id, game } = await runOk('nextGame');
      assert.deepEqual([game, ids.includes(id)], ['freecell', false]);
      ids.push(id);
    }
    const { theme } = CATALOGUE.listings[0];
    assert.equal((await runOk('puzzle', { theme })).theme, theme);
  });

  it('refuses what names no puzzle', async () => {
    await getWindow().deal({ deal: 1 }, 's');
    await assertRefused(/no puzzle “zzzzz”/, 'puzzle', { id: 'zzzzz' });
    await assertRefused(/no puzzle/, 'puzzle', { id: '__proto__' });
    await assertRefused(/as text/, 'puzzle', { id: 7 });
    await assertRefused(/“theme” must be/, 'puzzle', { theme: 'luck' });
    await assertRefused(/“game” must be/, 'puzzle', { game: 'whist' });
    await assertRefused(/no option “deal”/, 'puzzle', { deal: 3 });
    await assertRefused(/Open a puzzle/, 'showAnswer');
  });

  it('is shared and pasted like a deal', async () => {
    const { id } = await runOk('puzzle');
    const { text } = await runOk('copyDeal');
    const inputs = [
      text,
      id,
      ` ${id.toUpperCase()}\n`,
      `#${id}`,
      `> Ann 10:42\n> try this puzzle today: **${text}**!`,
      `puzzle #${id}.`,
    ];
    for (const input of inputs) {
      await getWindow().deal({ deal: 1 });
      assert.equal((await runOk('playDeal', input)).id, id, input);
    }
    await runOk('playDeal', 'This puzzle beats me: Klondike #617');
    assert.equal((await describeTable()).deal, 617);
  });

  it('pauses for work, and survives a reload without being rated twice', async () => {
    await getWindow().deal({ deal: 1 }, '5f');
    const puzzle = findPuzzleWithWrongMove();
    await runOk('puzzle', { id: puzzle.id });
    await runOk('move', findWrongMove(puzzle));
    await runOk('callBack', 'Built');
    assert.equal(getWindow().view.paused, true);
    await runOk('pause');
    await getWindow().session.flush();
    const [puzzleTable, { puzzle: puzzleView }] = [await describeTable(), getWindow().view];
    const window = await getWindow().reload();
    assert.deepEqual([await window.describeTable(), window.view.puzzle], [puzzleTable, puzzleView]);
    await window.runOk('retry');
    await window.runOk('move', formatMoves(puzzle.answer));
    assert.equal((await window.run('showStatistics')).puzzleRating, puzzleView.rating.value);
    await window.runOk('cancel');
    assert.equal((await window.describeTable()).moves, 1);
  });

  it('opens from its fixture', async () => {
    const [computer, save] = [new HeadlessComputer('later'), readFixture('save-v2-puzzle-v1.json')];
    await computer.globalState.update('save', save);
    const window = await computer.open('first', save.owner.window);
    assert.equal((await window.describeTable()).puzzle.state, 'failed');
    await window.runOk('move', (await window.runOk('showAnswer')).moves);
    assert.equal((await window.describeTable()).puzzle.state, 'solved');
  });

  it('shows the order of the stock only where it matters', async () => {
    for (const showsStock of [true, false]) {
      await runOk('puzzle', { id: findPuzzle((puzzle) => puzzle.showsStock === showsStock).id });
      assert.deepEqual(
        ['stockOrder' in (await describeTable()), getWindow().view.stockPreview !== undefined],
        [showsStock, showsStock],
      );
    }
  });

  it('is made of the player’s own mistake, a day after its game was reviewed', async () => {
    await getWindow().deal({ deal: 17 }, GAME_17);
    const { moves } = await runOk('review');
    await getWindow().deal({ deal: 1 });
    assert.ok((await runOk('puzzle', { mistake: 'due' })).theme);
    getWindow().computer.time += DAY_MS;
    const { id, theme } = await runOk('puzzle', { mistake: 'due' });
    const { move, better, grade } = moves[(await describeTable()).moves];
    assert.deepEqual([theme, /mistake|blunder/.test(grade)], [undefined, true]);
    await runOk('move', move);
    await waitUntil(() => assert.match(getWindow().view.message.text, /Try another/));
    await runOk('move', better === 's' ? (await runOk('showAnswer')).moves : better);
    await waitUntil(async () => assert.equal(await getPuzzleState(), 'solved'));
    assert.notEqual((await runOk('nextGame')).id, id);
    assert.deepEqual(await getPuzzleStatistics(), { change: 0, puzzlesSolved: 0, played: 1 });
  });
});
