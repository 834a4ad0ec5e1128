import type { Intent, UpdateContext } from '../../src/core/intent';
import { DIRECTIONS } from '../../src/core/play/focus-navigation';
import type { Search, SearchPurpose, SearchResults } from '../../src/core/searches';
import { getOpenDraft } from '../../src/core/setup/state';
import { getPromptedCard } from '../../src/core/setup/view';
import { getCurrentRound, type State } from '../../src/core/state';
import { buildTableView } from '../../src/core/table/view';
import { update, type UpdateResult } from '../../src/core/update';
import { formatRank } from '../../src/engine/cards';
import { getCurrentPosition, getPlayedMoves, isWon, withCursor, type Game } from '../../src/engine/game';
import { formatMove, formatMoves, type Move } from '../../src/engine/notation';
import { getPile } from '../../src/engine/position';
import { DUEL_RULES } from '../../src/games';
import { computeDailyResults } from '../../src/records/daily/results';
import { computeFingerprint } from '../../src/records/duel/code';
import type { GameRecord } from '../../src/records/history/game-record';
import { buildRecordIndex, listEndedGames } from '../../src/records/history/record-index';
import { getCataloguePuzzle, getDuel, getPuzzleActivity } from '../../src/records/rounds/activity';
import { computeStatisticsTotals, filterCountedGames } from '../../src/records/statistics/statistics';
import { parseBoard } from '../../src/sharing/board/parse';
import { serializeBoard } from '../../src/sharing/board/serialize';
import type { Advice, Assessment, LossCause } from '../../src/solver/findings';
import { solver as freecellSolver } from '../../src/solver/freecell';
import type { Solver } from '../../src/solver/solver';
import { solver as spiderSolver } from '../../src/solver/spider';
import { getGameSolver } from './coaching';
import { createState, createUpdateContext, SETTINGS } from './core';
import { CATALOGUE, getWinningLine } from './data';
import { applyMoves, createSeededRandom, dealGame, getLegalMoves } from './games';

function playSolution(game: Game, solver: Solver<any>): Game {
  const solution: any = solver.solve(game.rules, game.start, () => false);
  return applyMoves(game, formatMoves(solution.moves));
}

/** Random play almost never wins, so sessions deal these games often and follow their lines. */
const WON_DUEL = applyMoves(dealGame(1, DUEL_RULES), getWinningLine(1));
const WON_GAMES = [
  WON_DUEL,
  applyMoves(dealGame(1), getWinningLine(1)),
  applyMoves(dealGame(1, { draw: 3, scoring: 'timed' }), getWinningLine(1, 3)),
  applyMoves(dealGame(1, { scoring: 'vegas', passes: 'unlimited' }), getWinningLine(1)),
  playSolution(dealGame(1, { game: 'freecell' }), freecellSolver),
  playSolution(dealGame(1, { game: 'spider' }), spiderSolver),
  ...[dealGame(1, { game: 'pyramid' }), dealGame(1, { game: 'tripeaks' })].map((game) =>
    playSolution(game, getGameSolver(game)),
  ),
];

/** Returns the remaining moves of a known winning line, if `game` has followed one so far. */
function getRemainingLine(game: Game): Move[] | undefined {
  const won = WON_GAMES.find(
    ({ rules, deal }) => deal === game.deal && `${Object.values(rules)}` === `${Object.values(game.rules)}`,
  );
  const isOnLine =
    won && formatMoves(getPlayedMoves(withCursor(won, game.cursor))) === formatMoves(getPlayedMoves(game));
  return isOnLine ? getPlayedMoves(won).slice(game.cursor) : undefined;
}

export interface UpdateRecord extends UpdateResult {
  readonly before: State;
  readonly intent: Intent;
  readonly now: UpdateContext;
}

/** Fuzzes `update` with seeded player, editor and solver intents in any order. Solver results are fake. */
export class RandomSession {
  state = createState();
  readonly records: GameRecord[] = [];
  private readonly startedSearches: Search[] = [];
  private readonly random: () => number;
  private intentCount = 0;
  private ticks = 0;

  constructor(seed: number) {
    this.random = createSeededRandom(seed);
  }

  /** Sends one intent. `guard` is called first with the arguments of `update`. */
  next(guard: (...args: unknown[]) => void = () => {}): UpdateRecord {
    this.ticks += this.randomBoolean(0.002) ? 86_400_000 : this.pick([0, 20, 300, 600, 7000]);
    const [before, intent, now] = [
      this.state,
      this.pickIntent(),
      createUpdateContext(++this.intentCount, this.ticks, this.random()),
    ];
    guard(before, intent, now);
    const updated = update(before, intent, now);
    this.state = updated.state;
    for (const effect of updated.effects) {
      if (effect.type === 'record') this.records.push(effect.record);
      if (effect.type === 'search') this.startedSearches.push(effect.search);
    }
    return { before, intent, now, ...updated };
  }

  private randomInt(count: number): number {
    return Math.floor(this.random() * count);
  }

  private randomBoolean(probability: number): boolean {
    return this.random() < probability;
  }

  private pick<T>(choices: readonly T[]): T {
    return choices[this.randomInt(choices.length)];
  }

  private pickIntent(): Intent {
    const { mode, searches } = this.state;
    const game = getCurrentRound(this.state)?.game;
    if (searches.length > 0 && this.randomBoolean(0.3)) return this.createResultIntent(this.pick(searches));
    if ('dueAt' in mode && mode.dueAt !== undefined && this.randomBoolean(0.6)) return { type: 'tick' };
    if ((getOpenDraft(this.state) || getPromptedCard(this.state)) && this.randomBoolean(0.9))
      return this.pickEntryIntent(game);
    if (mode.kind === 'replay' && this.randomBoolean(0.1)) return { type: 'cancel' };
    if (mode.kind === 'replay' && mode.review && this.randomBoolean(0.3))
      return this.pickSimpleIntent('retry retry retry showLine showLine watchCoachDeal nextMistake previousMistake');
    if (getPuzzleActivity(getCurrentRound(this.state)) && this.randomBoolean(0.4))
      return { type: 'move', text: this.pickMoveText(game) };
    if (getPuzzleActivity(getCurrentRound(this.state)) && this.randomBoolean(0.25))
      return this.pickSimpleIntent('nextMistake showAnswer retry cancel');
    if (game && this.randomBoolean(0.03) && getRemainingLine(game)) return { type: 'watchSolution' };
    const roll = this.random();
    if (roll < 0.07) return this.pickDealIntent();
    if (roll < 0.22) return this.pickEditorIntent();
    if (roll < 0.3) return this.pickDuelOrReplayIntent();
    if (roll < 0.42)
      return this.pickSimpleIntent(
        'hint hint hint playHint cashOut solve watchSolution rewind stopSearching review watchCoach',
      );
    if (roll < 0.48) return this.pickSimpleIntent('pause pause pause resume');
    if (roll < 0.58)
      return this.pickSimpleIntent('undo undo redo restart sendSafeCards bringBack showHelp copyDeal copyBoard');
    if (roll < 0.72 || !game) return this.pickKeyIntent();
    return roll < 0.8 ? this.pickPointerIntent(game) : { type: 'move', text: this.pickMoveText(game) };
  }

  /** Picks an intent without arguments from the space-separated `types`. */
  private pickSimpleIntent(types: string): Intent {
    return { type: this.pick(types.split(' ')) } as Intent;
  }

  private pickDealIntent(): Intent {
    const roll = this.random();
    if (roll < 0.06)
      return {
        type: 'puzzle',
        problem: CATALOGUE.getPuzzle(this.pick(CATALOGUE.listings).id),
        series: {},
        rating: { before: 1200 },
      };
    if (roll < 0.14) return { type: 'setUp', game: this.pick([undefined, 'klondike', 'spider', 'pyramid']) };
    if (roll < 0.6) return { type: 'deal', options: { ...this.pick(WON_GAMES).rules, deal: 1 } };
    if (roll < 0.7) {
      const date = this.pick([undefined, `2025-12-${10 + this.randomInt(20)}`]);
      return {
        type: 'dailyDeal',
        date,
        results: computeDailyResults(filterCountedGames(listEndedGames(buildRecordIndex(this.records)))),
      };
    }
    if (roll < 0.78) return { type: 'nextGame' };
    const { rounds } = this.state.openRounds;
    if (roll < 0.84 && rounds.length > 0) return { type: 'takeUp', round: this.pick(rounds) };
    const options = this.pick([
      {},
      { draw: 3, passes: 1, open: true },
      { scoring: 'vegas', deals: 'any' },
      { game: 'freecell', anyColour: true },
      { game: 'spider', suits: 4, scoring: 'none' },
      { game: 'pyramid' },
      { game: 'tripeaks' },
    ]);
    if (roll < 0.87) return { type: 'playBoard', parsed: parseBoard(serializeBoard(dealGame(7, options)), options) };
    return { type: this.pick(['deal', 'playDeal'] as const), options };
  }

  /** Usually enters an unused card, so that some drafts are completed and played. */
  private pickEntryIntent(game: Game | undefined): Intent {
    const { rank, remainingFaces } = buildTableView(this.state).entry;
    const face = this.pick(remainingFaces.filter((candidate) => candidate.rank === (rank ?? candidate.rank)));
    const roll = this.random();
    if (face && roll < 0.8) return { type: 'typed', sign: rank ? face.suit : formatRank(face.rank) };
    if (roll < 0.82) return { type: 'typed', sign: this.pick([...'+-<>7hxo', 'backspace', 'delete', 'space']) };
    if (roll < 0.83) return { type: 'moveCursor', direction: this.pick(DIRECTIONS) };
    if (roll < 0.84) return { type: 'point', pile: this.pick([...'17swf']), card: this.randomInt(52) };
    if (roll < 0.85 && game) return { type: 'nameCards', text: this.pick(['7h', 'as kd', 'x']) };
    if (roll < 0.86) return { type: 'setUpRules', options: { game: 'klondike', draw: 3 }, refills: this.randomInt(3) };
    if (getOpenDraft(this.state) && this.randomBoolean(0.3)) return this.pickDraftIntent();
    return this.pickSimpleIntent('activate activate activate activate activate correctCard cancel');
  }

  /** An intent that replaces the draft on the table, or steps through its revisions. */
  private pickDraftIntent(): Intent {
    return this.pick<Intent>([
      { type: 'undo' },
      { type: 'redo' },
      { type: 'typed', sign: 'clear' },
      { type: 'setUp', game: 'tripeaks' },
      { type: 'setUp', parsed: parseBoard('7h 8s 6c as kd 10d 2c', {}) },
      { type: 'takeUpDraft', draft: this.pick(this.state.openRounds.drafts) },
    ]);
  }

  private pickEditorIntent(): Intent {
    const roll = this.random();
    if (roll < 0.25)
      return { type: 'presence', presence: this.pick(['visible', 'visible', 'visible', 'hidden', 'closed'] as const) };
    if (roll < 0.45 && this.startedSearches.length > 0)
      return this.createResultIntent(this.pick(this.startedSearches.slice(-4)));
    if (roll < 0.6) {
      const history = listEndedGames(buildRecordIndex(this.records));
      return { type: 'counted', totals: computeStatisticsTotals(filterCountedGames(history)), history };
    }
    if (roll < 0.7) {
      const settings = {
        ...SETTINGS,
        autoMove: this.randomBoolean(0.2) ? 'safe' : 'off',
        autoFinish: this.randomBoolean(0.5),
        liveOutlook: this.randomBoolean(0.3),
        vegasBalance: this.randomBoolean(0.5),
        appearance: { ...SETTINGS.appearance, leftHanded: this.randomBoolean(0.5) },
      } as const;
      return { type: 'settings', settings };
    }
    if (roll < 0.75) return { type: 'attention', isAway: this.randomBoolean(0.4) };
    if (roll < 0.8)
      return { type: 'workCalls', interruption: { source: 'task', name: '1', exitCode: this.randomInt(2) } };
    return this.pickSimpleIntent('tick tick pageReady describe');
  }

  private pickDuelOrReplayIntent(): Intent {
    const history = listEndedGames(buildRecordIndex(this.records));
    const game = withCursor(WON_DUEL, this.pick([0, 5, 30, WON_DUEL.cursor]));
    const roll = this.random();
    if (roll < 0.15) {
      const kind = this.pick([undefined, 'novice', 'master'] as const);
      return { type: 'newDuel', deal: 1, computer: kind };
    }
    if (roll < 0.27) {
      const ownTurn = this.state.openRounds.rounds.find(getDuel);
      const answers = ownTurn && this.randomBoolean(0.6) ? computeFingerprint(ownTurn.game) : undefined;
      return {
        type: 'acceptDuel',
        turn: { game, seconds: 40, answers },
        history: this.randomBoolean(0.8) ? history : [],
      };
    }
    if (roll < 0.35 && history.length > 0) return { type: 'replayRecord', record: this.pick(history) };
    if (roll < 0.42) return { type: 'seek', cursor: this.randomInt(200) };
    if (roll < 0.5) return { type: 'copyResult', results: {} };
    return this.pickSimpleIntent('endTurn endTurn passKeyboard replayRound replayRival playOn tryDealAgain');
  }

  private pickKeyIntent(): Intent {
    const roll = this.random();
    if (roll < 0.4) return { type: 'pick', key: this.pick([...'1234567890wabcffqk']) };
    if (roll < 0.6) return { type: 'moveCursor', direction: this.pick(DIRECTIONS) };
    if (roll < 0.7) return this.randomBoolean(0.7) ? { type: 'draw', key: 'd' } : { type: 'hint', key: 'h' };
    return this.pickSimpleIntent('activate activate cancel press draw');
  }

  private pickPointerIntent(game: Game): Intent {
    const pickPile = () => (this.randomBoolean(0.05) ? 'p9' : this.pick(game.variant.pileSpecs).id);
    const from = pickPile();
    const card = getPile(getCurrentPosition(game), from).cards.at(-1 - this.randomInt(2))?.id ?? this.randomInt(104);
    if (this.randomBoolean(0.5)) return { type: 'send', from, card };
    return {
      type: 'drop',
      from,
      card,
      onto: Array.from({ length: this.randomInt(4) }, pickPile),
      serial: this.intentCount,
    };
  }

  private pickMoveText(game: Game): string {
    const line = getCataloguePuzzle(getCurrentRound(this.state))?.answer.slice(game.cursor) ?? getRemainingLine(game);
    if (line && this.randomBoolean(0.8)) return formatMoves(line.slice(0, this.pick([1, 20, -2, line.length])));
    const moves = getLegalMoves(game);
    return moves.length > 0 && this.randomBoolean(0.8)
      ? formatMove(this.pick(moves))
      : this.pick(['11', 's 99', '?', '']);
  }

  private createResultIntent(search: Search): Intent {
    return {
      type: 'answered',
      search,
      answer: this.randomBoolean(0.12) ? undefined : this.generateSearchResult(search),
    };
  }

  private generateAdvice(game: Game): Advice | undefined {
    const move = this.pick(getLegalMoves(game));
    const outcome = this.pick([
      { code: 'turnsCard', pile: '3', isDeepest: false },
      { code: 'uncovers', card: { rank: 1, suit: 'S' } },
    ] as const);
    return move && { move, plan: [move], outcome, chance: this.pick([0, 0.4, 1]) };
  }

  private generateAssessment(game: Game, index: number): Assessment {
    const better = this.randomBoolean(Math.max(0.1, 1 / game.cursor))
      ? this.generateAdvice(withCursor(game, index))
      : undefined;
    return {
      grade: better ? 'mistake' : 'good',
      chance: 0.3 + this.random() / 2,
      cost: better ? 0.2 : 0,
      isDecision: true,
      better,
    };
  }

  private generateSearchResult({ purpose, game }: Search): SearchResults[SearchPurpose] {
    if (purpose === 'hint') {
      const choices = this.randomBoolean(0.8)
        ? [this.generateAdvice(game), this.generateAdvice(game)].filter(Boolean)
        : [];
      return { choices, stuck: choices.length === 0 && this.randomBoolean(0.5) };
    }
    if (purpose === 'reach') return this.randomBoolean(0.5);
    if (purpose === 'rival') return withCursor(WON_DUEL, this.pick([5, 30, WON_DUEL.cursor]));
    if (purpose === 'attempt' || purpose === 'betterMove') return this.generateAssessment(game, game.cursor - 1);
    if (purpose === 'coach' || purpose === 'coachDeal')
      return applyMoves(game, formatMoves(getRemainingLine(game) ?? []));
    if (purpose === 'review' || purpose === 'accuracy') {
      return {
        assessments: game.turns.map((_, index) => this.generateAssessment(game, index)),
        finalChance: this.random(),
      };
    }
    if (purpose === 'rewind' || purpose === 'loss') {
      if (isWon(game)) return { loss: { kind: 'none' } };
      if (game.cursor === 0 || this.randomBoolean(0.5))
        return { loss: { kind: this.pick(['none', 'fromTheDeal', 'unknown'] as const) } };
      const lastWinnable = this.randomInt(game.cursor);
      const blame: LossCause = this.randomBoolean(0.5)
        ? { kind: 'luck', card: this.randomInt(52) }
        : { kind: 'mistake', assessment: this.generateAssessment(game, lastWinnable) };
      const better = this.randomBoolean(0.9) ? game.turns[lastWinnable].move : undefined;
      return { loss: { kind: 'found', lastWinnable, proved: this.randomBoolean(0.5) }, better, blame };
    }
    const moves = getRemainingLine(game);
    return moves ? { verdict: 'winnable', moves } : { verdict: this.pick(['unwinnable', 'unknown'] as const) };
  }
}
