import assert from 'node:assert/strict';
import type { WorkInterruption } from '../../../src/core/work/interruption';
import { DUPLICATE_SIGNAL_WINDOW_MS } from '../../../src/core/work/priority';
import { useFreshWindow } from '../../support/headless';

const INTERRUPTIONS: Record<string, WorkInterruption> = {
  ask: { source: 'agent', name: 'Codex', needsAnswer: true },
  finish: { source: 'agent', name: 'Codex' },
  otherFinish: { source: 'agent', name: 'Copilot' },
  bell: { source: 'bell', name: 'codex', text: '' },
  notify: { source: 'bell', name: 'codex', text: '<b>Allow?</b>' },
  otherBell: { source: 'bell', name: 'ssh', text: '' },
  exit: { source: 'terminal', name: 'codex', exitCode: 0 },
  pass: { source: 'task', name: 'build', exitCode: 0 },
  fail: { source: 'task', name: 'lint', exitCode: 1 },
};

describe('a bell or an agent’s event', () => {
  const { getWindow, runOk } = useFreshWindow();
  const dispatchIntent = (intent: any) => getWindow().session.store.dispatch(intent);
  beforeEach(() => getWindow().deal({ deal: 1 }, 's'));

  /** A step is a key of `INTERRUPTIONS`, `wait`, `blur`, `resumeAgent` or a command name. */
  async function runSteps(steps: string): Promise<void> {
    for (const step of steps.split(' ')) {
      if (step in INTERRUPTIONS) await dispatchIntent({ type: 'workCalls', interruption: { ...INTERRUPTIONS[step] } });
      else if (step === 'wait') await getWindow().advanceTime(DUPLICATE_SIGNAL_WINDOW_MS);
      else if (step === 'blur') await dispatchIntent({ type: 'attention', isAway: true });
      else if (step === 'resumeAgent') await dispatchIntent({ type: 'agentResumed', name: 'Codex' });
      else await runOk(step);
    }
  }

  for (const [steps, expected] of [
    ['finish wait ask', 'Needs your answer'],
    ['finish pause ask', 'Needs your answer'],
    ['ask wait finish pass fail wait bell', 'Needs your answer'],
    ['ask wait blur otherFinish pass', 'Needs your answer'],
    ['ask wait blur finish', 'Codex finished'],
    ['ask goToWork', 'paused'],
    ['ask blur resumeAgent', 'paused'],
    ['ask resumeAgent', 'Needs your answer'],
    ['ask pause wait ask', 'playing'],
    ['ask pause resumeAgent ask', 'Needs your answer'],
    ['ask goToWork finish', 'Codex finished'],
    ['fail ask', 'Needs your answer'],
    ['fail ask goToWork', 'lint failed'],
    ['ask fail goToWork', 'lint failed'],
    ['fail ask pause resumeAgent ask goToWork', 'paused'],
    ['fail finish', 'lint failed'],
    ['fail toggle', 'lint failed'],
    ['ask toggle', 'Needs your answer'],
    ['pass toggle', 'playing'],
    ['finish pause otherFinish bell', 'playing'],
    ['bell pause notify ask', 'playing'],
    ['bell finish', 'Codex finished'],
    ['finish bell', 'Codex finished'],
    ['bell pause otherBell', 'ssh needs you'],
    ['bell pause wait bell', 'codex needs you'],
    ['bell wait finish pass', 'codex needs you'],
    ['bell exit', 'codex finished'],
    ['bell wait bell wait bell pause', 'playing'],
    ['bell muteProgram', 'playing'],
    ['fail muteProgram', 'lint failed'],
  ]) {
    it(`after ${steps}, the table shows: ${expected}`, async () => {
      await runSteps(steps);
      const { interruption, paused } = getWindow().view;
      assert.equal(interruption?.heading ?? (paused ? 'paused' : 'playing'), expected);
    });
  }

  it('keeps a notification’s text, whether a bell precedes or follows it', async () => {
    await runSteps('bell notify bell wait bell');
    assert.equal(getWindow().view.interruption.text, '<b>Allow?</b>');
  });

  it('names the running work while the game is in play', async () => {
    // The game's clock runs in the first case, and not in the second.
    for (const isAway of [false, true]) {
      await dispatchIntent({ type: 'attention', isAway });
      const startTicks = getWindow().session.editor.getMonotonicMs() - 40_000;
      await dispatchIntent({ type: 'awaitsWork', work: { name: 'build', startTicks } });
      await getWindow().advanceTime(2000);
      assert.deepEqual(getWindow().view.awaitedWork, { name: 'build', time: '0:42' });
    }
    await dispatchIntent({ type: 'awaitsWork', work: {} });
    assert.deepEqual(getWindow().view.awaitedWork, { name: 'agent working' });
    await runSteps('ask');
    assert.equal(getWindow().view.awaitedWork, undefined);
  });
});
