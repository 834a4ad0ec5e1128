import assert from 'node:assert/strict';
import { contributes } from '../../../package.json';
import type { WorkInterruption } from '../../../src/core/work/interruption';
import { formatInterruption } from '../../../src/core/work/messages';
import { BuildTracker, MAX_STEP_GAP_MS } from '../../../src/host/work/build-tracker';
import { parseCallBackLink } from '../../../src/host/work/call-back-link';
import { getWinningLine } from '../../support/data';
import { useFreshWindow } from '../../support/headless';

const createTaskInterruption = (name: string, exitCode: number): WorkInterruption => ({
  source: 'task',
  name,
  exitCode,
});

describe('the pause for work', () => {
  const { getWindow, runOk, run, assertRefused, describeTable } = useFreshWindow();
  const dispatchIntent = (intent: any) => getWindow().session.store.dispatch(intent);
  const sendInterruption = (interruption: WorkInterruption) => dispatchIntent({ type: 'workCalls', interruption });
  const getHeading = () => getWindow().view.interruption?.heading;
  beforeEach(() => getWindow().deal({ deal: 1 }, 's'));

  it('has every default key wait, but those that play on, go to the work or show the help', async () => {
    await runOk('draw');
    await runOk('undo');
    await sendInterruption(createTaskInterruption('build', 1));
    const before = getWindow().session.store.state;
    const keys = contributes.keybindings.filter(({ command }) =>
      /^klondike\.(?!pause|goToWork|toggle|showHelp)/.test(command),
    );
    assert.ok(keys.length > 50);
    for (const { command, key, args } of keys) {
      assert.deepEqual(await run(command.replace('klondike.', ''), args), { ok: true }, key);
      assert.deepEqual(getWindow().session.store.state, before, key);
    }
    await runOk('showHelp', { key: 'shift+/' });
    await runOk('cancel', { key: 'escape' });
    assert.deepEqual([getWindow().view.help, getHeading()], [undefined, 'build failed']);
    await runOk('pause', { key: 'p' });
    assert.equal(getWindow().view.paused, false);
  });

  it('is not ended by a click or a drop that it overtook, nor by a game that the coach was working out', async () => {
    const aceId = getWindow()
      .view.piles.find(({ id }) => id === '5')
      .cards.at(-1).id;
    const pendingCoach = run('watchCoach');
    await sendInterruption(createTaskInterruption('build', 1));
    await dispatchIntent({ type: 'send', card: aceId, from: '5' });
    await dispatchIntent({ type: 'drop', card: aceId, from: '5', onto: ['fh'], serial: 1 });
    await pendingCoach;
    assert.deepEqual([(await describeTable()).moves, getWindow().view.lastDrop, getHeading()], [1, 1, 'build failed']);
  });

  it('lets a program’s commands act', async () => {
    for (const [name, moves] of [
      ['undo', 0],
      ['redo', 1],
      ['draw', 2],
      ['cancel', 2],
    ] as const) {
      await sendInterruption(createTaskInterruption('build', 1));
      await runOk(name);
      assert.deepEqual([(await describeTable()).moves, getHeading()], [moves, undefined], name);
    }
  });

  it('keeps a failure until the player goes to it', async () => {
    await sendInterruption(createTaskInterruption('lint', 1));
    for (const interruption of [
      createTaskInterruption('compile', 0),
      createTaskInterruption('test', 2),
      { source: 'debugEnd', name: 'app' } as const,
    ])
      await sendInterruption(interruption);
    await runOk('callBack', 'lint');
    assert.equal(getHeading(), 'lint failed');
    await runOk('goToWork');
    assert.equal(getHeading(), 'lint failed');
    await sendInterruption(createTaskInterruption('compile', 0));
    assert.equal(getHeading(), 'compile finished');
    await sendInterruption(createTaskInterruption('compile', 1));
    assert.equal(getHeading(), 'compile failed');
  });

  it('drops a failure once the same work has passed', async () => {
    await sendInterruption(createTaskInterruption('lint', 1));
    await sendInterruption(createTaskInterruption('lint', 0));
    assert.equal(getHeading(), 'lint finished');
  });

  it('shows a failure that comes during the player’s own pause', async () => {
    await runOk('pause');
    await sendInterruption({ source: 'terminal', name: 'make', exitCode: 2 });
    assert.equal(getHeading(), 'make failed');
  });

  it('tells a failure under the cards of a review or a won game', async () => {
    for (const prepare of [() => runOk('review'), () => getWindow().deal({ deal: 1 }, getWinningLine(1))]) {
      await prepare();
      await sendInterruption(createTaskInterruption('lint', 1));
      await sendInterruption(createTaskInterruption('compile', 0));
      const { paused, message } = getWindow().view;
      assert.deepEqual([paused, message.text], [false, 'lint failed. It ended with exit code 1.']);
    }
  });

  it('does nothing when it is turned off, or the table is out of sight', async () => {
    await getWindow().configure({ pauseForWork: false });
    await sendInterruption(createTaskInterruption('build', 1));
    await runOk('callBack');
    await getWindow().configure({});
    await dispatchIntent({ type: 'presence', presence: 'hidden' });
    await sendInterruption(createTaskInterruption('build', 1));
    await runOk('callBack');
    assert.deepEqual([(await describeTable()).paused, getWindow().notifications], [false, []]);
  });

  it('shows only the latest call back, as it was written, and one key ends them all', async () => {
    const text = '<b>$(zap)</b> [x](command:klondike.newGame) {0}';
    for (const argument of ['one', undefined, text]) await runOk('callBack', argument);
    const announcements = [];
    getWindow().session.editor.announce = (notice) => announcements.push(notice);
    await runOk('callBack', text);
    assert.deepEqual(getWindow().view.interruption, { heading: 'You are called back', text });
    assert.deepEqual([announcements, getWindow().notifications], [[], []]);
    await runOk('pause');
    assert.equal(getWindow().view.paused, false);
    for (const invalidArgument of [5, { text }, ['a']])
      await assertRefused(/takes a text/, 'callBack', invalidArgument);
  });

  describe('for a build', () => {
    /**
     * Runs `steps` and returns the heading of each pause. A step is a task start ("lint"), a task end with or without
     * an exit code ("lint:1", "lint:"), a delay in ms, or a callback.
     */
    async function collectPauseHeadings(...steps: (string | number | (() => unknown))[]): Promise<string[]> {
      const build = new BuildTracker<string>(getWindow().session.editor, sendInterruption);
      const pauses = [];
      for (const step of [...steps, MAX_STEP_GAP_MS]) {
        if (typeof step === 'number') await getWindow().advanceTime(step);
        else if (typeof step === 'function') await step();
        else {
          const [name, code] = step.split(':');
          if (code === undefined) build.startTask(name);
          else build.endTask(name, code ? createTaskInterruption(name, Number(code)) : undefined);
        }
        await getWindow().session.flush();
        if (!getHeading()) continue;
        pauses.push(getHeading());
        await runOk('pause');
      }
      return pauses;
    }
    const createPresenceStep = (value: string) => () => dispatchIntent({ type: 'presence', presence: value });

    for (const [title, steps, pauses] of [
      ['one task', ['a', 500, 'a:0'], ['a finished']],
      ['a sequence', ['a', 4000, 'a:0', MAX_STEP_GAP_MS - 1, 'b', 4000, 'b:0'], ['b finished']],
      ['a sequence that fails', ['a', 'a:0', 300, 'b', 4000, 'b:1'], ['b failed']],
      ['parallel tasks', ['a', 'b', 4000, 'a:0', 9000, 'b:0'], ['b finished']],
      ['a failure and then a pass', ['lint', 'compile', 4000, 'lint:1', 2000, 'compile:0'], ['lint failed']],
      ['two failures', ['a', 100, 'b', 4000, 'a:1', 9000, 'b:1'], ['a failed']],
      ['two builds', ['a', 'a:1', MAX_STEP_GAP_MS, 'a', 'a:0'], ['a failed', 'a finished']],
      [
        'each failure beside a server',
        ['serve', 9000, 'a', 'a:1', 'a', 'a:1', 'serve:1'],
        ['a failed', 'a failed', 'serve failed'],
      ],
      ['a pass beside a server', ['serve', 9000, 'a', 4000, 'a:0'], ['a finished']],
      ['a sequence beside a long task', ['a', 'b', 4000, 'b:0', 'c', 4000, 'c:0', 9000, 'a:0'], ['a finished']],
      ['a build that its user ends', ['a', 'a:0', 'b', 'b:'], []],
      ['a task whose start was missed', ['a:1'], ['a failed']],
      ['a task whose end is reported twice', ['a', 'a:0', 'a:'], ['a finished']],
      [
        'a failure behind a hidden table',
        ['a', 'b', createPresenceStep('hidden'), 'a:1', createPresenceStep('visible'), 'b:0'],
        ['a failed'],
      ],
    ] as const) {
      it(`tells of ${title}: ${pauses.join(', ') || 'nothing'}`, async () =>
        assert.deepEqual(await collectPauseHeadings(...steps), pauses));
    }
  });
});

describe('the text of a call', () => {
  const formatCallerText = (name: string) => formatInterruption({ source: 'caller', name }).text;
  const FAMILY_EMOJI = '👨‍👩‍👧‍👦';

  it('keeps a name as it was written, joiners included', () => {
    for (const name of [
      'می\u200cسازم',
      `${FAMILY_EMOJI} build`,
      '🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
      'क्\u200dष',
    ])
      assert.equal(formatInterruption(createTaskInterruption(name, 1)).heading, `${name} failed`);
  });

  it('is one line, which cannot reverse the words after it', () => {
    assert.equal(formatCallerText(' a\r\n\tb\u202ec\u0000\ud800d\n'), 'a b c d');
  });

  it('is cut after 200 whole characters, and a name after 80', () => {
    for (const character of ['a', FAMILY_EMOJI, 'e\u0301', '🇮🇷']) {
      assert.equal(formatCallerText(character.repeat(200)), character.repeat(200));
      for (const count of [201, 100_000])
        assert.equal(formatCallerText(character.repeat(count)), `${character.repeat(200)}…`);
      assert.equal(
        formatInterruption(createTaskInterruption(character.repeat(81), 0)).heading,
        `${character.repeat(80)}… finished`,
      );
    }
    assert.equal(formatCallerText(`ab${'\u0301'.repeat(100_000)}`), 'a…');
  });

  it('is read from a link without decoding it twice', () => {
    for (const [query, text] of [
      ['', ''],
      ['context=a', ''],
      ['text=C++ & Q&A: 100%41\n', 'C++ & Q&A: 100%41\n'],
      ['from=ci&text=a=b&windowId=2', 'a=b'],
    ])
      assert.equal(parseCallBackLink({ path: '/call-back', query }), text);
    assert.equal(parseCallBackLink({ path: '/new-game', query: 'text=a' }), undefined);
  });
});
