import type { GameOptions } from '../../games/game-type';
import { validateOptions, GAME_OPTION_VALUES } from '../../games/options';
import { DEAL_POOLS } from '../../games/winnable';
import type { GlobalState } from './global-state';

const KEY = 'choices';

/** Stores the options last selected in the chooser for each game. */
export class GameOptionsStore {
  constructor(private readonly state: GlobalState) {}

  /** Most recent first. */
  get all(): GameOptions[] {
    const { version, games } = Object(this.state.get(KEY)) as { version?: unknown; games?: unknown };
    return (version === 1 && Array.isArray(games) ? (games as unknown[]) : []).flatMap((stored) => {
      const validated = validateOptions(Object(stored) as object, { ...GAME_OPTION_VALUES, deals: DEAL_POOLS });
      return validated.ok ? [validated.value] : [];
    });
  }

  save(options: GameOptions): Promise<void> {
    return this.state.set(KEY, {
      version: 1,
      games: [options, ...this.all.filter(({ game }) => game !== options.game)],
    });
  }
}
