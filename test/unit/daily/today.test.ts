import assert from 'node:assert/strict';
import { buildTodayView } from '../../../src/core/daily/view';
import { buildStatisticsView } from '../../../src/core/statistics/view';
import { buildEditorView } from '../../../src/core/table/editor-view';
import { formatMoves } from '../../../src/engine/notation';
import { GAMES } from '../../../src/games';
import { findCommandForKey } from '../../../src/host/commands/default-keys';
import { loadAgendaInputs } from '../../../src/host/daily/agenda-inputs';
import { parsePageMessage } from '../../../src/host/surfaces/page-messages';
import type { PlayRequest } from '../../../src/protocol/commands';
import { THEMES_BY_MISTAKE_KIND } from '../../../src/records/puzzle/weaknesses';
import { MISTAKE_KINDS } from '../../../src/records/review/result';
import { createAttemptEvent, getDateAfterDays, createMistakeEvent } from '../../support/attempts';
import { HeadlessComputer, useFreshWindow, HeadlessWindow } from '../../support/headless';

const DAY_MS = 86_400_000;

describe('Today and the statistics', () => {
  const { getWindow, run, runOk, describeTable } = useFreshWindow();
  const getStorage = () => getWindow().session.storage;
  const loadTodayView = async (date?: string, window = getWindow()) => {
    await window.session.flush();
    return buildTodayView(await loadAgendaInputs(window.session), date);
  };
  const loadStatisticsView = async () => {
    await getWindow().session.flush();
    return buildStatisticsView(
      await getStorage().statistics.publishSummary(),
      getDateAfterDays(0),
      undefined,
      await getStorage().puzzles.readProgress(),
    );
  };
  const getStates = (cards: readonly { state: string }[]) => cards.map(({ state }) => state);
  const pressNextKey = () =>
    runOk(findCommandForKey('n', buildEditorView(getWindow().session.store.state).context).name);
  const getPuzzleId = async () => (await describeTable()).puzzle?.id;

  /** Runs the command for `action`, as a click on the page does. */
  function runPageAction(action: PlayRequest) {
    const { type, ...argument } = parsePageMessage(action);
    return runOk(type, argument);
  }

  async function winDailyDeal(game: string, date?: string): Promise<void> {
    await runOk('dailyDeal', { game, date });
    await runOk('move', (await run('solve')).moves);
  }

  async function solvePuzzle(): Promise<void> {
    const { answer } = (await getWindow().session.getCatalogue()).getPuzzle(await getPuzzleId());
    await runOk('move', formatMoves(answer));
  }

  it('offers a new player five deals and three puzzles, the same as anyone else’s, and others tomorrow', async () => {
    const { deals, puzzles, mistakes, next } = await loadTodayView();
    assert.deepEqual(getStates([...deals, ...puzzles, ...mistakes]), Array(8).fill('waiting'));
    assert.equal(next.label, 'Play Klondike');
    const otherWindow = await new HeadlessComputer('other').open();
    await otherWindow.session.storage.puzzles.add([1, 2, 4, 5].map((timestamp) => createAttemptEvent(timestamp)));
    assert.deepEqual((await loadTodayView(undefined, otherWindow)).puzzles, puzzles);
    getWindow().computer.time += DAY_MS;
    assert.notDeepEqual((await loadTodayView()).puzzles, puzzles);
    assert.deepEqual((await loadTodayView(getDateAfterDays(0))).puzzles, puzzles);
  });

  it('says how each deal and puzzle stands, and leads on with a begun deal', async () => {
    await winDailyDeal('tripeaks');
    await runOk('dailyDeal', { game: 'pyramid' });
    await runOk('draw');
    await runOk('puzzle', { daily: true });
    await solvePuzzle();
    await runOk('puzzle', { daily: true });
    await runOk('showAnswer');
    const { deals, puzzles, next, streak } = await loadTodayView();
    assert.deepEqual(getStates(deals), ['waiting', 'waiting', 'waiting', 'begun', 'done']);
    assert.deepEqual(getStates(puzzles), ['done', 'missed', 'waiting']);
    assert.deepEqual([next.label, streak.current], ['Go on with Pyramid', 1]);
    await runPageAction(next.opens);
    const { game, moves } = await describeTable();
    assert.deepEqual([game, moves], ['pyramid', 1]);
  });

  it('shows a failed puzzle as solved after Try Again, with the rating of the first try', async () => {
    await runOk('puzzle', { daily: true });
    await runOk('showAnswer');
    await runOk('retry');
    assert.equal((await loadTodayView()).puzzles[0].stateName, 'Tried');
    const { rating } = getWindow().view.puzzle;
    await solvePuzzle();
    assert.deepEqual(
      [(await loadTodayView()).puzzles[0].stateName, getWindow().view.puzzle.state],
      ['Solved', 'solved'],
    );
    assert.deepEqual(
      [getWindow().view.puzzle.rating, (await loadStatisticsView()).puzzles.rating],
      [rating, rating.value],
    );
    assert.equal((await loadTodayView(undefined, await getWindow().reload())).puzzles[0].stateName, 'Solved');
  });

  it('ignores attempts that are dated in the future, and lists a mistake with such a date as due', async () => {
    const [first, second, third] = (await loadTodayView()).puzzles.map(({ opens }) => (opens as any).id);
    await getStorage().puzzles.add([
      createAttemptEvent(1, { puzzle: first, solved: true }),
      createAttemptEvent(2, { puzzle: first, solved: true, date: getDateAfterDays(365) }),
      createAttemptEvent(3, { puzzle: second, solved: true, date: getDateAfterDays(365) }),
      createAttemptEvent(4, { puzzle: third, solved: false, date: getDateAfterDays(365) }),
      createMistakeEvent(5, { date: getDateAfterDays(365) }),
    ]);
    const { puzzles, due, notYetDue } = await loadTodayView();
    assert.deepEqual([getStates(puzzles), due, notYetDue], [['done', 'waiting', 'waiting'], 1, 0]);
  });

  it('goes by N from a won deal through the puzzles and the due mistakes to the deals that are left', async () => {
    await getStorage().puzzles.add([
      createMistakeEvent(1, { date: getDateAfterDays(-1) }),
      createMistakeEvent(2, { date: getDateAfterDays(-1) }),
      createMistakeEvent(3),
    ]);
    await winDailyDeal('tripeaks');
    assert.deepEqual(getWindow().view.ending.actions[0], { label: 'Next of today’s', command: 'nextOfToday' });
    const { puzzles, due, notYetDue } = await loadTodayView();
    assert.deepEqual([due, notYetDue], [2, 1]);
    for (const { opens } of [...puzzles, ...(await loadTodayView()).mistakes]) {
      await pressNextKey();
      assert.deepEqual([await getPuzzleId(), getWindow().view.puzzle.next], [(opens as any).id, 'Next of today’s']);
      await runOk('showAnswer');
    }
    await pressNextKey();
    assert.match(getWindow().view.title, /^Daily Klondike/);
    assert.equal((await loadTodayView()).due, 0);
  });

  it('is shown when nothing is left, and the table stays as it is', async () => {
    await winDailyDeal('tripeaks');
    await getWindow().session.flush();
    const [record] = await getStorage().history.readGames();
    for (const { id, resolveRules } of GAMES)
      getStorage().history.add({ ...record, id, rules: resolveRules({}), result: 'lost', moves: '' });
    for (let count = 0; count < 3; count++) await pressNextKey().then(solvePuzzle);
    const before = await describeTable();
    assert.equal(getWindow().todayRevealCount, 0);
    await pressNextKey();
    assert.deepEqual(
      [getWindow().todayRevealCount, await describeTable(), (await loadTodayView()).next],
      [1, before, undefined],
    );
  });

  it('leaves Next Game as it was for programs, and for a past day', async () => {
    await winDailyDeal('tripeaks');
    await runOk('nextGame');
    assert.equal(getWindow().view.title, 'TriPeaks');
    await winDailyDeal('tripeaks', getDateAfterDays(-1));
    assert.equal(getWindow().view.ending.actions[0].command, 'nextGame');
    await pressNextKey();
    assert.equal(getWindow().view.title, 'TriPeaks');
  });

  it('lead with each game’s figures, which puzzles do not change', async () => {
    await winDailyDeal('tripeaks');
    await getWindow().deal({ game: 'tripeaks', deal: 1 }, 's');
    await runOk('newGame', { game: 'tripeaks' });
    const [before, totals] = [await loadStatisticsView(), await run('showStatistics')];
    assert.deepEqual(
      before.games.map(({ share, opens }) => share ?? opens.type),
      [...Array(4).fill('dailyDeal'), 0.5],
    );
    await runOk('puzzle');
    await solvePuzzle();
    const after = await loadStatisticsView();
    assert.deepEqual({ ...after, puzzles: before.puzzles }, before);
    assert.ok(after.puzzles.rating > 1200);
    assert.deepEqual(await run('showStatistics'), { ...totals, puzzleRating: after.puzzles.rating, puzzlesSolved: 1 });
  });

  it('lead from a weak theme to its puzzles', async () => {
    const [weakTheme, strongTheme] = new Set(
      (await getWindow().session.getCatalogue()).listings.map(({ theme }) => theme),
    );
    const createAttempts = (theme: string, outcomes: number[], firstTimestamp: number) =>
      outcomes.map((solved, index) => createAttemptEvent(firstTimestamp + index, { theme, solved: solved > 0 }));
    await getStorage().puzzles.add([
      ...createAttempts(weakTheme, [1, 0, 0], 1),
      ...createAttempts(strongTheme, [1, 1, 0], 4),
    ]);
    const [weakness, ...otherWeaknesses] = (await loadStatisticsView()).puzzles.weaknesses;
    assert.deepEqual([weakness.figure, otherWeaknesses], ['1 of 3 solved', []]);
    assert.equal((await runPageAction(weakness.opens)).theme, weakTheme);
  });

  it('lead from each kind of mistake to the player’s own, once each, and then to puzzles with that trap', async () => {
    await getStorage().puzzles.add([createMistakeEvent(1), createMistakeEvent(2)]);
    assert.equal((await runPageAction({ type: 'puzzle', mistake: 'passedBy' })).id, 'mistake1');
    assert.equal((await pressNextKey()).id, 'mistake2');
    assert.ok(THEMES_BY_MISTAKE_KIND.passedBy.includes((await pressNextKey()).theme));
    for (const mistake of MISTAKE_KINDS)
      assert.ok(
        THEMES_BY_MISTAKE_KIND[mistake].includes((await runPageAction({ type: 'puzzle', mistake })).theme),
        mistake,
      );
  });

  it('cost a game nothing: it reads neither the puzzles nor their log', async () => {
    const { computer } = getWindow();
    await getStorage().puzzles.add([createAttemptEvent(1)]);
    const accessedPaths: string[] = [];
    computer.disk.before = (_, path) => accessedPaths.push(path);
    const window = new HeadlessWindow(computer, 'first');
    window.session.editor.readPuzzleFile = () => assert.fail('The puzzles were read.');
    await window.session.load();
    await window.session.storage.pruneSaves();
    await window.deal({ deal: 1 }, 's');
    await window.runOk('dailyDeal');
    await window.listRows('chooseGame');
    assert.deepEqual(
      [accessedPaths.length > 0, accessedPaths.filter((path) => path.startsWith('puzzles'))],
      [true, []],
    );
    assert.deepEqual(window.errors, []);
  });
});
