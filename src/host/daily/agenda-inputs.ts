import type { TodayViewInput } from '../../core/daily/view';
import type { DailyResults } from '../../records/daily/results';
import type { Session } from '../session';

/** Returns empty results if the history is unreadable, so that a game can still start. */
export const loadDailyResults = async (session: Session): Promise<DailyResults> =>
  (await session.awaitWithFallback('reading the history', session.storage.statistics.readSummary(), undefined))
    ?.daily ?? {};

/** Loads the inputs of the daily agenda and the Today page. */
export async function loadAgendaInputs(session: Session): Promise<TodayViewInput> {
  const [results, catalogue, progress] = await Promise.all([
    loadDailyResults(session),
    session.getCatalogue(),
    session.storage.puzzles.readProgress(),
  ]);
  return {
    ...catalogue,
    results,
    progress,
    today: session.editor.getToday(),
    openRounds: session.store.state.openRounds,
  };
}
