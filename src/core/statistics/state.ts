import type { DailyResults } from '../../records/daily/results';
import type { GameRecord } from '../../records/history/game-record';
import type { Standing } from '../../records/statistics/standing';
import type { StatisticsTotals } from '../../records/statistics/totals';

declare module '../state' {
  interface TransientUiState {
    readonly standing?: Standing;
  }
}

declare module '../intent' {
  interface EditorEvents {
    counted: { totals: StatisticsTotals; history?: readonly GameRecord[]; daily?: DailyResults };
  }
}
