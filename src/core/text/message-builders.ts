import { t } from '../../language/message';
import type { Action, PageCommand } from '../../protocol/commands';
import type { Message } from '../../protocol/table';

export const createAction = (label: string, command: PageCommand): Action => ({ label, command });
export const createPlainMessage = (text: string, action?: Action): Message => ({ text, tone: 'plain', action });
export const createPositiveMessage = (text: string, action?: Action): Message => ({ text, tone: 'good', action });
export const createNegativeMessage = (text: string, action?: Action): Message => ({ text, tone: 'bad', action });
export const createReviewAction = () => createAction(t`Review the game`, 'review');
export const createWatchAction = () => createAction(t`Watch the solution`, 'watchSolution');
