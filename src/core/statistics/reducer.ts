import { computeStanding } from '../../records/statistics/standing';
import { DONE, type IntentHandlers } from '../transaction';

export const statisticsHandlers: IntentHandlers<'counted'> = {
  counted(tx, { totals, history, daily }) {
    tx.set({ totals });
    if (history && tx.round?.finished)
      tx.updateUi({ standing: computeStanding(tx.round, history, tx.context.today, daily) });
    return DONE;
  },
};
