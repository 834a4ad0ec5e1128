import type { Action } from './commands';
import type { ReviewView } from './review';

export interface ReplayView {
  readonly cursor: number;
  readonly length: number;
  readonly playing: boolean;
  readonly continueActions: readonly Action[];
  readonly review?: ReviewView;
}
