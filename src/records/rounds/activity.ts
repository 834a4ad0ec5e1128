import { MAX_MOVES_IN_TURN, type Strength } from '../../engine/duel';
import type { Game, PlayStatus } from '../../engine/game';
import type { DealPool } from '../../games/winnable';
import { isMistakeProblem, type PuzzleActivity } from '../puzzle/activity';
import type { Puzzle } from '../puzzle/puzzle';

/** The opponent in a duel: a `neighbour` shares the keyboard, a `colleague` sent a code, a strength is the computer. */
export interface Rival {
  readonly kind: 'colleague' | 'neighbour' | Strength;
  readonly game: Game;
  readonly seconds: number;
  /** Whether the rival's turn was practice, in which case the result counts for neither side. */
  readonly practice?: boolean;
  /** Whether the computer's turn is still to be played. */
  readonly pending?: boolean;
}

export interface Duel {
  readonly kind: 'duel';
  readonly counts: boolean;
  readonly rival?: Rival;
  /** The fingerprint of the challenge that this turn answers. */
  readonly answers?: string;
}

export interface Daily {
  readonly kind: 'daily';
  /** False if the player has already won this daily deal. */
  readonly counts: boolean;
  readonly date: string;
  /** Whether the round started after `date`. */
  readonly isLate: boolean;
}

/** The type of a round. `pool` is the deal's source, which the next game reuses. */
export type Activity =
  { readonly kind: 'game'; readonly pool?: DealPool } | Daily | Duel | { readonly kind: 'practice' } | PuzzleActivity;

export interface ActivityPolicy {
  /** Whether the round counts in the statistics. A daily deal or a duel turn overrides this with its own `counts`. */
  readonly counts: boolean;
  /** Whether the round is written to the history. */
  readonly isRecorded: boolean;
  /** Whether the coach and the solver are available before the round ends. */
  readonly allowsHelp: boolean;
  readonly allowsUndo: boolean;
  /** The maximum number of suspended rounds in the same group. */
  readonly maxSuspendedCount: number;
  /** Which automatic moves are allowed. `finish` excludes safe moves to the foundations. */
  readonly automation: 'all' | 'finish' | 'none';
  /** The statuses that finish the round. */
  readonly finalStatuses: readonly PlayStatus[];
  readonly showsScore: boolean;
  readonly moveLimit?: { readonly code: 'turnTooLong' | 'pastPuzzleLimit'; readonly limit: number };
  /** The reason given when help or undo is not allowed. */
  readonly restriction?: 'notInDuel' | 'notInPuzzle';
  /** The notice shown before the first move. */
  readonly introduction?: 'duelBegins';
}

const DEFAULT_POLICY: ActivityPolicy = {
  counts: true,
  isRecorded: true,
  allowsHelp: true,
  allowsUndo: true,
  maxSuspendedCount: 0,
  automation: 'all',
  finalStatuses: ['won'],
  showsScore: true,
};

const POLICIES: Readonly<Record<Activity['kind'], ActivityPolicy>> = {
  game: DEFAULT_POLICY,
  daily: { ...DEFAULT_POLICY, maxSuspendedCount: 7 },
  practice: { ...DEFAULT_POLICY, counts: false, maxSuspendedCount: 10 },
  duel: {
    ...DEFAULT_POLICY,
    allowsHelp: false,
    allowsUndo: false,
    maxSuspendedCount: 10,
    // A card moved directly to a foundation forfeits the points for a tableau move, and a duel has no undo.
    automation: 'finish',
    finalStatuses: ['won', 'stuck'],
    moveLimit: { code: 'turnTooLong', limit: MAX_MOVES_IN_TURN },
    restriction: 'notInDuel',
    introduction: 'duelBegins',
  },
  // The policy for a retried mistake. `getActivityPolicy` restricts it for a catalogue puzzle.
  puzzle: { ...DEFAULT_POLICY, counts: false, isRecorded: false },
};

interface HasActivity {
  readonly activity: Activity;
}

export function getActivityPolicy({ activity }: HasActivity): ActivityPolicy {
  const puzzle = getCataloguePuzzle({ activity });
  if (puzzle) {
    const moveLimit = { code: 'pastPuzzleLimit', limit: puzzle.answer.length } as const;
    return {
      ...POLICIES.puzzle,
      allowsHelp: false,
      restriction: 'notInPuzzle',
      automation: 'none',
      finalStatuses: [],
      showsScore: false,
      moveLimit,
    };
  }
  return 'counts' in activity ? { ...POLICIES[activity.kind], counts: activity.counts } : POLICIES[activity.kind];
}

const createActivityGetter =
  <Kind extends Activity['kind']>(kind: Kind) =>
  (round: HasActivity | undefined) =>
    round?.activity.kind === kind ? (round.activity as Extract<Activity, { kind: Kind }>) : undefined;

export const getDuel = createActivityGetter('duel');
export const getDaily = createActivityGetter('daily');
export const getPuzzleActivity = createActivityGetter('puzzle');

/** Whether the round is a counted daily deal started on its date. Its ending offers today's next item. */
export const isOnTimeDaily = ({ activity }: HasActivity): boolean =>
  activity.kind === 'daily' && activity.counts && !activity.isLate;

export function getCataloguePuzzle(round: HasActivity | undefined): Puzzle | undefined {
  const problem = getPuzzleActivity(round)?.problem;
  return problem && !isMistakeProblem(problem) ? problem : undefined;
}

/** An activity as the fields of a stored round or a history record. */
export interface StoredActivity {
  readonly practice: boolean;
  readonly pool?: DealPool;
  readonly daily?: string;
  readonly late?: boolean;
  readonly duel?: Pick<Duel, 'rival' | 'answers'>;
}

export function deserializeActivity({ practice, pool, daily, late = false, duel }: StoredActivity): Activity {
  const { rival, answers } = duel ?? {};
  if (duel) return { kind: 'duel', counts: !practice, ...(rival && { rival }), ...(answers && { answers }) };
  if (daily) return { kind: 'daily', counts: !practice, date: daily, isLate: late };
  return practice ? { kind: 'practice' } : { kind: 'game', ...(pool && { pool }) };
}

export function serializeActivity(round: HasActivity): StoredActivity {
  const { activity } = round;
  const practice = !getActivityPolicy(round).counts;
  switch (activity.kind) {
    case 'game':
      return { practice, ...(activity.pool && { pool: activity.pool }) };
    case 'daily':
      return { practice, daily: activity.date, ...(activity.isLate && { late: true }) };
    case 'duel': {
      const { rival, answers } = activity;
      return { practice, duel: { ...(rival && { rival }), ...(answers && { answers }) } };
    }
    case 'practice':
    case 'puzzle':
      return { practice };
  }
}
