/**
 * A command as a release ran it, and what it returned.
 *
 * In an argument, `{ "$latest": "code" }` is that field of the latest result that had it, and `{ "$file": "a.json" }`
 * is the address of a scratch file. In a result, `"<string>"`, `"<number>"` and `"<undefined>"` stand for any value of
 * that type, and `{ "$matches": "…" }` for any text that matches.
 */
export interface RecordedStep {
  command: string;
  argument?: any;
  /** For a command that opens a list: the start of the description of the row to choose, or `null` for Escape. */
  choice?: string | null;
  result: unknown;
}

export type CommandRunner = (name: string, argument?: unknown, choice?: RecordedStep['choice']) => unknown;

export const RELEASES = ['1.0.0', '1.1.0', '1.2.0'];

/** Earlier games add to these statistics, so they are recorded as the change since the first `showStatistics`. */
const TOTALS = ['played', 'won', 'helpedWins', 'vegasBalance'];

const PRACTICE_CODE = { code: { $matches: '^KDUEL2-practice[0-9A-Za-z]+-[0-9A-Za-z]{6}$' } };
const PATTERN_TEXT = { text: { $matches: '^(?:Pyramid|TriPeaks)\n[^]+\nStock \\(top first\\): .+\nMoves: .+\n$' } };
const SPIDER_TEXT = { text: { $matches: '^Spider, 1 suit\nTalon: .+\n(?:<.+\n){10}Moves: s\n$' } };
const COPIED = { ok: true, reason: undefined };

/** Overrides for recorded results that were bugs, by release and step index. */
const CORRECTIONS: Record<string, Record<number, object>> = {
  // It copied only FreeCell's board, it counted duel turns as games, and no code said practice.
  '1.0.0': { 11: COPIED, 215: COPIED, 300: PRACTICE_CODE, 320: PRACTICE_CODE, 330: { played: 13, won: 5, streak: 0 } },
  // A copied deal did not say which end of its stock is the top, so another program's text was misread in silence.
  '1.1.0': { 64: PATTERN_TEXT, 77: PATTERN_TEXT },
  '1.2.0': { 144: SPIDER_TEXT, 149: PATTERN_TEXT, 154: PATTERN_TEXT },
};

/** Overrides for the profile steps: these releases counted duel turns as games. */
const PROFILE_CORRECTIONS: typeof CORRECTIONS = { '1.0.0': { 1: { played: 5 } }, '1.1.0': { 1: { played: 8 } } };

const applyCorrections = (steps: readonly RecordedStep[], corrections: Record<number, object> = {}): RecordedStep[] =>
  steps.map((step, index) =>
    corrections[index] ? { ...step, result: { ...(step.result as object), ...corrections[index] } } : step,
  );

export const replayProfile = (release: string, steps: readonly RecordedStep[], run: CommandRunner) =>
  replaySteps(applyCorrections(steps, PROFILE_CORRECTIONS[release]), run);

const createRefusal = (reason: string) => ({ ok: false, reason });

/** For each removed command, what a program runs after its upgrade step in CHANGELOG.md. */
export const REMOVED_COMMANDS: Record<
  string,
  (run: CommandRunner, argument: unknown, choice: RecordedStep['choice']) => unknown
> = {
  async chooseDaily(run, argument, choice) {
    if (argument) return run('dailyDeal', argument);
    const result: any = await run('today');
    // Today is a page, so there is no list to cancel.
    return result.ok && choice === null ? createRefusal('No deal was chosen.') : result;
  },
  async showWinningMove(run) {
    const result: any = await run('solve');
    if (result.ok === false) return result;
    const move = result.moves?.split(' ')[0];
    return move === '' ? createRefusal('The game is won.') : { ok: true, verdict: result.verdict, move };
  },
  async backToReview(run) {
    const table: any = await run('describe');
    return table?.puzzle ? run('cancel') : createRefusal('No mistake is being tried again.');
  },
};

const withRemovedCommands =
  (run: CommandRunner): CommandRunner =>
  (command, argument, choice) =>
    command in REMOVED_COMMANDS ? REMOVED_COMMANDS[command](run, argument, choice) : run(command, argument, choice);

/** The upgrade step for a program that matches the prefix of a duel code. */
const upgradeCodePatterns = (steps: readonly RecordedStep[]): RecordedStep[] =>
  JSON.parse(JSON.stringify(steps).replaceAll('"^KDUEL1-', '"^KDUEL2-'));

/** Lists the differences between `recorded` and `actual`. Additional fields in `actual` are allowed. */
export function findMismatches(recorded: any, actual: any, path = 'result'): string[] {
  const reportUnless = (isSame: boolean) =>
    isSame ? [] : [`${path} is ${JSON.stringify(actual)}, but was ${JSON.stringify(recorded)}`];
  if (recorded === `<${typeof actual}>`) return [];
  if (typeof recorded !== 'object' || recorded === null) return reportUnless(actual === recorded);
  if ('$matches' in recorded)
    return reportUnless(typeof actual === 'string' && new RegExp(recorded.$matches).test(actual));
  const hasSameShape = Array.isArray(recorded)
    ? Array.isArray(actual) && actual.length === recorded.length
    : typeof actual === 'object' && actual !== null && !Array.isArray(actual);
  if (!hasSameShape) return reportUnless(false);
  return Object.keys(recorded).flatMap((key) => findMismatches(recorded[key], actual[key], `${path}.${key}`));
}

/** Runs the steps in order, and yields each result. */
export async function* runSteps(
  steps: readonly RecordedStep[],
  run: CommandRunner,
  resolveFile?: (name: string) => unknown,
) {
  const latest = {};
  for (const { command, argument, choice } of steps) {
    const resolvedArgument = argument?.$latest
      ? latest[argument.$latest]
      : argument?.$file
        ? resolveFile(argument.$file)
        : argument;
    const result = await run(command, resolvedArgument, choice);
    Object.assign(latest, result);
    yield result;
  }
}

/** Throws at the first step whose result has changed. `run` takes a command's name without `klondike.`. */
export async function replaySteps(
  steps: readonly RecordedStep[],
  run: CommandRunner,
  resolveFile?: (name: string) => unknown,
) {
  let index = 0;
  for await (const actual of runSteps(steps, run, resolveFile)) {
    const { command, argument, result } = steps[index];
    const mismatches = findMismatches(result, actual);
    if (mismatches.length > 0) {
      throw new Error([`Step ${index}, ${command}(${JSON.stringify(argument) ?? ''}):`, ...mismatches].join('\n  '));
    }
    index++;
  }
}

export function withTotalsAsDeltas(run: CommandRunner): CommandRunner {
  let baseline: object;
  return async (command, ...rest) => {
    const result: any = await run(command, ...rest);
    if (command !== 'showStatistics') return result;
    baseline ??= result;
    return { ...result, ...Object.fromEntries(TOTALS.map((name) => [name, result[name] - baseline[name]])) };
  };
}

/**
 * Replays the upgraded `steps` of `release` under the default settings. Earlier games do not affect the result, but a
 * profile can replay them only once, because a second reply to a duel counts as practice.
 */
export function replayContract(
  release: string,
  steps: readonly RecordedStep[],
  run: CommandRunner,
  resolveFile: (name: string) => unknown,
) {
  const corrected = applyCorrections(upgradeCodePatterns(steps), CORRECTIONS[release]);
  return replaySteps(corrected, withTotalsAsDeltas(withRemovedCommands(run)), resolveFile);
}
