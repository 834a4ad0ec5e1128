import assert from 'node:assert/strict';
import { getOpenDraft } from '../../../src/core/setup/state';
import { isPaused, getCurrentRound, getEffectiveStatus, type State } from '../../../src/core/state';
import { getDisplayedRound } from '../../../src/core/table/displayed-round';
import { buildEditorView } from '../../../src/core/table/editor-view';
import { buildTableView } from '../../../src/core/table/view';
import { toMessage } from '../../../src/core/text/notices';
import { isRefusal, Transaction } from '../../../src/core/transaction';
import { update } from '../../../src/core/update';
import { formatCard } from '../../../src/engine/cards';
import { isWon, getCurrentPosition, getStatus } from '../../../src/engine/game';
import { getPile, type Position } from '../../../src/engine/position';
import { GAMES } from '../../../src/games';
import { getDuel, getCataloguePuzzle, getPuzzleActivity } from '../../../src/records/rounds/activity';
import { hasUnfinishedProgress } from '../../../src/records/rounds/open-rounds';
import { isCountedDuelTurn, type Round } from '../../../src/records/rounds/round';
import { deserializeSave, serializeSave } from '../../../src/records/saves/save';
import { isBlankRevision, isDraftResumable, isSameSetup } from '../../../src/records/setup/draft';
import { RandomSession, type UpdateRecord } from '../../support/random-session';
import { getSweepSize } from '../../support/sweeps';

const SESSION_COUNT = 8;
const INTENTS_PER_SESSION = 500;

/** Freezes `values` recursively, so that writes throw. Skips frozen objects, which are already deeply frozen. */
function deepFreeze(...values: unknown[]): void {
  for (const value of values) {
    if (typeof value !== 'object' || value === null || Object.isFrozen(value)) continue;
    deepFreeze(...Object.values(Object.freeze(value)));
  }
}

/** Compares deeply, treating all functions as equal because each deal creates its own variant. */
function isDeepEqual(a: any, b: any): boolean {
  if (a === b || (typeof a === 'function' && typeof b === 'function')) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  return Object.keys({ ...a, ...b }).every((key) => isDeepEqual(a[key], b[key]));
}

const filterEffects = ({ effects }: UpdateRecord, type: string): any[] =>
  effects.filter((effect) => effect.type === type);
const getAllRounds = ({ openRounds }: State): Round[] => [
  ...openRounds.rounds,
  ...(openRounds.previous ? [openRounds.previous] : []),
];
const getUntimedRounds = (state: State) => getAllRounds(state).map((round) => ({ ...round, elapsedMs: 0 }));
const isStaleResult = ({ before, intent }: UpdateRecord) =>
  intent.type === 'answered' && !before.searches.includes(intent.search);

const serializeCardSet = ({ piles }: Position): string =>
  Object.values(piles)
    .flatMap(({ cards }) => cards.map((card) => card.id + formatCard(card)))
    .sort()
    .join();

const INVARIANTS: Record<string, (exchange: UpdateRecord) => void> = {
  'gives the same outcome for the same input'({ before, intent, now, state, effects, result }) {
    assert.ok(isDeepEqual(update(before, intent, now), { state, effects, result }));
  },

  'changes no card and records nothing when it refuses'(exchange) {
    const { before, state, result } = exchange;
    if (!isRefusal(result)) return;
    const getGames = (snapshot: State) => getAllRounds(snapshot).map(({ game }) => game);
    assert.ok(isDeepEqual(getGames(state), getGames(before)));
    assert.equal(filterEffects(exchange, 'record').length, 0);
  },

  'keeps the mode fitting the round'({ state }) {
    const { mode } = state;
    const round = getCurrentRound(state);
    if (mode.kind === 'replay') return assert.ok(mode.cursor >= 0 && mode.cursor <= mode.game.cursor);
    if (mode.kind === 'settingUp')
      return assert.ok(state.openRounds.isDraftOpen && !state.openRounds.drafts[0].isDiscarded);
    assert.equal(mode.kind === 'empty', !round);
    assert.equal(mode.kind === 'over', Boolean((getDuel(round) || round?.cashedOut) && round.finished));
    if (mode.kind === 'watching') assert.ok(mode.moves.length > 0 && !getDuel(round) && !isWon(round.game));
    if (round && isWon(round.game)) assert.ok(round.finished || getPuzzleActivity(round));
  },

  'changes nothing but the clock for a stale answer'(exchange) {
    if (!isStaleResult(exchange)) return;
    const withoutClock = (state: State) => ({ ...state, openRounds: getUntimedRounds(state), clock: undefined });
    assert.ok(isDeepEqual(withoutClock(exchange.state), withoutClock(exchange.before)));
    assert.equal(exchange.effects.length, filterEffects(exchange, 'save').length);
  },

  'never lets an answer end a pause'({ before, intent, state }) {
    if (intent.type === 'answered') assert.equal(isPaused(state), isPaused(before));
  },

  'starts and cancels exactly the searches that the state gains and loses'(exchange) {
    const { before, state, result } = exchange;
    const activeSearches = new Set(before.searches);
    for (const { search } of filterEffects(exchange, 'cancelSearch')) assert.ok(activeSearches.delete(search));
    for (const { search } of filterEffects(exchange, 'search')) {
      assert.ok(!activeSearches.has(search));
      activeSearches.add(search);
    }
    assert.ok(
      activeSearches.size === state.searches.length && state.searches.every((search) => activeSearches.has(search)),
    );
    if (result && 'awaits' in result) assert.ok(activeSearches.has(result.awaits as any));
  },

  'searches only the game on the table, and says that it is thinking only while it does'({ state }) {
    const game = state.mode.kind === 'replay' ? state.mode.game : getCurrentRound(state)?.game;
    for (const search of state.searches)
      assert.ok(
        search.game === game ||
          ['rival', 'accuracy'].includes(search.purpose) ||
          (search.game.start === game.start && /review|coach|loss|attempt|betterMove/.test(search.purpose)),
      );
    if (state.ui.winnability === 'thinking') assert.ok(state.searches.length > 0);
  },

  'saves every change to the play in the open rounds'(exchange) {
    const { before, state } = exchange;
    const saves = filterEffects(exchange, 'save');
    const isChanged =
      !isDeepEqual(getUntimedRounds(state), getUntimedRounds(before)) ||
      state.openRounds.drafts !== before.openRounds.drafts ||
      isPaused(state) !== isPaused(before);
    if (isChanged) assert.equal(saves.length, 1);
    for (const { openRounds, paused } of saves)
      assert.ok(openRounds === state.openRounds && paused === isPaused(state));
  },

  'neither loses nor doubles a card'({ state }) {
    const game = getDisplayedRound(state)?.game;
    if (game) assert.equal(serializeCardSet(getCurrentPosition(game)), serializeCardSet(game.start));
  },

  'shows no face that the player cannot see, and none while paused'({ state }) {
    const table = buildTableView(state);
    // During card entry, the user knows the entered cards, including face-down ones.
    if (!table || table.entry) return;
    const { game } = getDisplayedRound(state);
    const paused = state.mode.kind === 'paused';
    for (const { id, cards } of table.piles) {
      const { faceDown } = getPile(getCurrentPosition(game), id);
      const hiddenCards = paused ? cards : game.variant.openCards ? [] : cards.slice(0, faceDown);
      assert.ok(hiddenCards.every(({ id: card, face }) => !face || (!paused && card === state.ui.exposedCardId)));
    }
    const showsStock = game.variant.openCards || getCataloguePuzzle(getDisplayedRound(state))?.showsStock;
    if (paused || !showsStock) assert.doesNotMatch(JSON.stringify(table.stockPreview ?? []), /rank/);
    if (paused) assert.ok(!table.message && !table.hint && !table.held);
  },

  'runs the clock only while a game is in sight and in play'({ before, intent, now, state }) {
    const round = getCurrentRound(state);
    const isInPlay =
      ['playing', 'watching'].includes(state.mode.kind) &&
      round.game.turns.length > 0 &&
      getEffectiveStatus(state, round.game) === 'playing';
    assert.equal(state.clock !== undefined, state.presence === 'visible' && !state.isAway && isInPlay);
    // These intents load another copy of the round, with its own `elapsedMs`.
    if (['restart', 'bringBack', 'takeUp', 'acceptDuel', 'showAnswer', 'nextMistake'].includes(intent.type)) return;
    for (const { id, elapsedMs } of state.openRounds.rounds) {
      const earlier = before.openRounds.rounds.find((other) => other.id === id);
      const deltaMs = before.clock && earlier === getCurrentRound(before) ? now.ticks - before.clock.readAt : 0;
      if (earlier) assert.equal(elapsedMs, earlier.elapsedMs + deltaMs);
    }
  },

  'gives no help and no undo in a duel'({ before, state }) {
    const round = getCurrentRound(state);
    if (!getDuel(round)) return;
    const earlier = before.openRounds.rounds.find(({ id }) => id === round.id);
    assert.ok(!round.helped && round.game.cursor >= (earlier?.game.cursor ?? 0));
    assert.ok(!state.ui.advice && !state.ui.winnability && (getOpenDraft(state) || !buildTableView(state).canUndo));
    if (round.finished) return;
    assert.ok(
      state.searches.every(({ game }) => game.start !== round.game.start),
      'the solver is looking at the turn',
    );
  },

  'lets the solver see no duel turn that counts'({ state }) {
    const deals = state.openRounds.rounds.filter(isCountedDuelTurn).map(({ game }) => game.deal);
    for (const { purpose, game } of state.searches)
      assert.ok(
        purpose === 'rival' || purpose === 'accuracy' || game.rules.game !== 'klondike' || !deals.includes(game.deal),
      );
  },

  'ends a game, an unplayed board or a duel turn only when it is won, given up, dealt over, or crowded out with notice'(
    exchange,
  ) {
    const { before, intent, state } = exchange;
    const now = getCurrentRound(state);
    const recordedIds = filterEffects(exchange, 'record').map(({ record }) => record.id);
    for (const round of before.openRounds.rounds.filter(hasUnfinishedProgress)) {
      const retainedRound = state.openRounds.rounds.find(({ id }) => id === round.id);
      if (retainedRound && !retainedRound.finished) {
        assert.ok(!recordedIds.includes(round.id) && hasUnfinishedProgress(retainedRound));
        continue;
      }
      assert.ok(recordedIds.includes(round.id));
      if (retainedRound) {
        const isTurnOver =
          getDuel(retainedRound) && (intent.type === 'endTurn' || getStatus(retainedRound.game) === 'stuck');
        assert.ok(
          round === getCurrentRound(before) && (isWon(retainedRound.game) || isTurnOver || intent.type === 'cashOut'),
        );
        continue;
      }
      if (filterEffects(exchange, 'notify').some(({ notice }) => notice.round?.id === round.id)) {
        assert.ok(before.openRounds.rounds.filter(({ activity }) => activity.kind === round.activity.kind).length > 7);
        continue;
      }
      assert.ok(round.activity.kind === 'game' && ['deal', 'playDeal', 'nextGame', 'bringBack'].includes(intent.type));
      assert.deepEqual([now.activity.kind, now.game.rules.game], [round.activity.kind, round.game.rules.game]);
      assert.ok(intent.type !== 'nextGame' || round === getCurrentRound(before));
    }
  },

  'keeps a draft waiting until it is edited on the table, cleared or played'({ before, intent, state }) {
    for (const draft of before.openRounds.drafts?.filter(isDraftResumable) ?? []) {
      if (state.openRounds.drafts.some((other) => isDraftResumable(other) && isSameSetup(other.setup, draft.setup)))
        continue;
      assert.equal(draft, getOpenDraft(before));
      assert.ok(['typed', 'setUpRules', 'undo', 'redo', 'activate'].includes(intent.type));
      if (intent.type === 'activate') assert.ok(hasUnfinishedProgress(getCurrentRound(state)));
    }
  },

  'undoes and redoes every change to the cards of a draft, also after a reload'({ before, intent, now, state }) {
    const [earlier, later] = [getOpenDraft(before), getOpenDraft(state)];
    if (!earlier || !later || isBlankRevision(earlier) || isSameSetup(earlier.setup, later.setup)) return;
    if (
      ['undo', 'redo', 'takeUpDraft'].includes(intent.type) ||
      (intent.type === 'setUp' && !intent.game && !intent.text)
    )
      return;
    const save = serializeSave(
      { openRounds: state.openRounds, paused: false, unreadableRounds: [] },
      { window: 'a', workspace: 'a' },
      1,
    );
    for (const openRounds of [state.openRounds, deserializeSave(JSON.parse(JSON.stringify(save))).openRounds]) {
      const undone = update({ ...state, openRounds, ui: {} }, { type: 'undo' }, now).state;
      assert.ok(isSameSetup(getOpenDraft(undone).setup, earlier.setup));
      assert.ok(isSameSetup(getOpenDraft(update(undone, { type: 'redo' }, now).state).setup, later.setup));
    }
  },

  'changes no game beneath a replay, a review or a puzzle'(exchange) {
    const { before, intent, state } = exchange;
    const isReplayOrPuzzle = (snapshot: State) =>
      snapshot.mode.kind === 'replay' || getPuzzleActivity(getCurrentRound(snapshot));
    if (!isReplayOrPuzzle(before) || !(isReplayOrPuzzle(state) || intent.type === 'cancel')) return;
    // Omits fields that may change: the stored review, the computer's turn, and whether a duel turn counts.
    const getUnderlyingRounds = (snapshot: State) =>
      getAllRounds(snapshot)
        .filter((round) => !getPuzzleActivity(round))
        .map(({ id, game, longestLine, elapsedMs, helped, finished }) => ({
          id,
          game,
          longestLine,
          elapsedMs,
          helped,
          finished,
        }));
    assert.ok(isDeepEqual(getUnderlyingRounds(state), getUnderlyingRounds(before)));
    if ((intent as any).search?.purpose !== 'rival' && intent.type !== 'acceptDuel')
      assert.equal(filterEffects(exchange, 'record').length, 0);
  },

  'has at most three buttons in an ending, and in a review'({ state }) {
    const { ending, replay } = buildTableView(state) ?? {};
    assert.ok((ending?.actions.length ?? 0) <= 3 && (replay?.review?.actions.length ?? 0) <= 3);
  },

  'has a view, and a sentence for every notice'({ state, effects }) {
    assert.equal(buildTableView(state) === undefined, state.mode.kind === 'empty');
    assert.ok(buildEditorView(state).context.loaded);
    for (const effect of effects) {
      if ('notice' in effect) assert.doesNotMatch(toMessage(effect.notice).text, /^$|undefined|NaN|\[object/);
    }
  },
};

describe('update, under thousands of random intents', () => {
  let sessions: UpdateRecord[][];

  before(() => {
    sessions = Array.from({ length: SESSION_COUNT }, (_, seed) => {
      const session = new RandomSession(seed);
      return Array.from({ length: INTENTS_PER_SESSION }, () => session.next(deepFreeze));
    });
  });

  it('never alters what it is given', () => {
    // The sessions ran on frozen input, which proves immutability only if a write in `src` throws.
    const { before: state, now } = sessions[0][0];
    assert.ok(Object.isFrozen(state.openRounds.rounds));
    assert.throws(() => Transaction.prototype.set.call(Object.freeze(new Transaction(state, now)), {}), TypeError);
  });

  for (const [name, invariant] of Object.entries(INVARIANTS)) {
    it(name, () => {
      for (const [seed, exchanges] of sessions.slice(0, getSweepSize(1, SESSION_COUNT)).entries()) {
        for (const [index, exchange] of exchanges.entries()) {
          try {
            invariant(exchange);
          } catch (cause) {
            const recentIntentTypes = exchanges
              .slice(Math.max(0, index - 7), index + 1)
              .map(({ intent }) => intent.type);
            throw new Error(`Seed ${seed}, intent ${index}, after ${recentIntentTypes.join(', ')}`, { cause });
          }
        }
      }
    });
  }

  it('records a game as won at most once', () => {
    for (const exchanges of sessions) {
      // A rival's game rewrites the turn's record to add the outcome; that is not a second win.
      const records = exchanges
        .filter(({ intent }) => intent.type !== 'acceptDuel' && (intent as any).search?.purpose !== 'rival')
        .flatMap((exchange) => filterEffects(exchange, 'record').map(({ record }) => record));
      const wins = records.filter(({ result }) => result === 'won').map(({ id }) => id);
      assert.deepEqual(wins, [...new Set(wins)]);
    }
  });

  it('is led through every mode, every kind of answer, and a win in every game', () => {
    const coveredCases = new Set(
      sessions.flat().flatMap((exchange) => {
        const { before, intent, state } = exchange;
        const wins = filterEffects(exchange, 'record').filter(({ record }) => record.result === 'won');
        const cases = [
          state.mode.kind,
          `${getCurrentRound(state)?.activity.kind} activity`,
          ...(intent.type === 'typed' && getCurrentRound(before)?.game.deal !== getCurrentRound(state)?.game.deal
            ? ['named a card']
            : []),
          ...(state.openRounds.drafts?.filter(isDraftResumable).length > 1 ? ['several drafts'] : []),
          ...(state.openRounds.rounds.slice(1).some((round) => hasUnfinishedProgress(round) && !round.started)
            ? ['unplayed board']
            : []),
          ...(state.openRounds.rounds.filter((round) => hasUnfinishedProgress(round) && getDuel(round)).length > 1
            ? ['several turns']
            : []),
          ...wins.map(({ record }) => `won ${record.duel ? 'a duel' : record.rules.game}`),
        ];
        if (intent.type !== 'answered') return cases;
        if (isStaleResult(exchange)) return ['stale answer'];
        return [
          intent.answer ? `${intent.search.purpose} answer` : 'missing answer',
          `answer while ${before.mode.kind}`,
        ];
      }),
    );
    const expectedCases = [
      ...['empty', 'playing', 'watching', 'paused', 'over', 'replay', 'settingUp', 'named a card'],
      ...[
        'hint',
        'solve',
        'watch',
        'rewind',
        'outlook',
        'review',
        'coach',
        'coachDeal',
        'attempt',
        'accuracy',
        'rival',
        'stale',
        'missing',
      ].map((kind) => `${kind} answer`),
      ...['game', 'daily', 'duel', 'practice', 'puzzle'].map((kind) => `${kind} activity`),
      ...['several drafts', 'unplayed board', 'several turns'],
      'answer while paused',
      'won a duel',
      ...GAMES.map(({ id }) => `won ${id}`),
    ];
    assert.deepEqual(
      expectedCases.filter((testCase) => !coveredCases.has(testCase)),
      [],
    );
  });
});
