import { formatDuration, truncateText } from '../../language/format';
import { toSentence, joinSentences, t } from '../../language/message';
import type { InterruptionView } from '../../protocol/table';
import { createAction, createNegativeMessage, createPlainMessage } from '../text/message-builders';
import { isFailure, type AwaitedWork, type WorkInterruption } from './interruption';

const MAX_NAME_LENGTH = 80;
const MAX_AWAITED_NAME_LENGTH = 24;
const MAX_CALLER_TEXT_LENGTH = 200;

/** A caller's or a notification's text is never the heading, so it cannot be mistaken for a task's. */
export function formatInterruption(interruption: WorkInterruption): InterruptionView {
  const { source, exitCode = 0 } = interruption;
  const name = truncateText(interruption.name, source === 'caller' ? MAX_CALLER_TEXT_LENGTH : MAX_NAME_LENGTH);
  switch (source) {
    case 'caller':
      return { heading: t`You are called back`, text: name };
    case 'bell':
      return {
        heading: t`{name} needs you ${{ name }}`,
        text: truncateText(interruption.text ?? '', MAX_CALLER_TEXT_LENGTH) || t`It rang the terminal’s bell.`,
        actionLabel: t`Go to its terminal`,
        muteLabel: t`Mute it`,
      };
    case 'agent':
      return {
        heading: interruption.needsAnswer ? t`Needs your answer` : t`{name} finished ${{ name }}`,
        text: interruption.needsAnswer ? t`{name} is waiting for you. ${{ name }}` : t`Its turn is over.`,
        actionLabel: t`Go to the agent`,
      };
    case 'debugger':
      return { heading: t`The debugger has stopped`, text: name, actionLabel: t`Go to the debugger` };
    case 'debugEnd':
      return { heading: t`Debugging has ended`, text: name, actionLabel: t`Go to its output` };
    case 'task':
    case 'terminal':
      return {
        heading: isFailure(interruption) ? t`{name} failed ${{ name }}` : t`{name} finished ${{ name }}`,
        text: isFailure(interruption)
          ? t`It ended with exit code {exitCode}. ${{ exitCode: String(exitCode) }}`
          : t`It ended without an error.`,
        actionLabel: t`Go to its terminal`,
      };
  }
}

export const formatAwaitedWork = ({
  name,
  seconds = 0,
}: AwaitedWork & { seconds?: number }): { name: string; time?: string } =>
  name === undefined
    ? { name: t`agent working` }
    : { name: truncateText(name, MAX_AWAITED_NAME_LENGTH), time: formatDuration(seconds) };

export const WORK_NOTICES = {
  called({ interruption }: { interruption: WorkInterruption }) {
    const { heading, text, actionLabel } = formatInterruption(interruption);
    const keys = actionLabel
      ? t`The game is paused. J goes there, and P plays on.`
      : t`The game is paused. P plays on.`;
    return joinSentences(toSentence(heading), text, keys);
  },
  /** An interruption that arrives when there is no game in play to pause. */
  calledAside({ interruption }: { interruption: WorkInterruption }) {
    const { heading, text, actionLabel, muteLabel } = formatInterruption(interruption);
    const message = (isFailure(interruption) ? createNegativeMessage : createPlainMessage)(
      joinSentences(toSentence(heading), text),
      actionLabel ? createAction(actionLabel, 'goToWork') : undefined,
    );
    return muteLabel ? { ...message, more: createAction(muteLabel, 'muteProgram') } : message;
  },
};

export const WORK_REFUSALS = {
  needsCallText: () => t`A call back takes a text, or no argument.`,
};
