import { ok, err, type Result } from '../engine/result';
import {
  computeFingerprint,
  serializeDuelTurn,
  parseDuelCode,
  type DuelCodeRefusal,
  type DuelTurn,
} from '../records/duel/code';

const MAX_DUEL_MESSAGE_LENGTH = 50_000;
const MAX_CODE_COUNT = 12;
/** The prefix, deal, time and kind of a code: enough to tell a challenge from its reply. */
const HEAD_LENGTH = 17;
const CODE_START = /K ?D ?U ?E ?L(?: ?\d){1,4} ?-/gi;

/** Finds the code in a message. Where a reply quotes its challenge, the reply is the one meant. */
export function findDuelCode(message: string): Result<DuelTurn, DuelCodeRefusal> {
  if (message.length > MAX_DUEL_MESSAGE_LENGTH) {
    return err({ code: 'messageTooLong', limit: MAX_DUEL_MESSAGE_LENGTH });
  }
  const segments = splitAtCodeStarts(message);
  if (segments.length > MAX_CODE_COUNT) return err({ code: 'severalCodes' });
  const parsed = segments.map((segment) => ({ segment, turn: parseDuelCode(segment.replaceAll(' ', '')) }));
  const byCode = new Map(
    parsed.flatMap(({ turn }) => (turn.ok ? [[serializeDuelTurn(turn.value), turn.value] as const] : [])),
  );
  const validTurns = [...byCode.values()];
  const isAnswered = (turn: DuelTurn) =>
    validTurns.some((other) => other !== turn && other.answers === computeFingerprint(turn.game));
  const [selected, secondCandidate] = validTurns.filter((turn) => !isAnswered(turn));
  if (secondCandidate || (!selected && validTurns.length > 0)) return err({ code: 'severalCodes' });
  if (selected?.answers) return ok(selected);
  // Without a valid reply, a damaged code may be the reply, so report its error.
  const damaged = parsed.find(({ segment, turn }) => !turn.ok && !(selected && isCopyOf(selected, segment)));
  return damaged?.turn ?? (selected ? ok(selected) : err({ code: 'noDuelCode' }));
}

/** Returns the text from the start of each code up to the next. */
function splitAtCodeStarts(message: string): string[] {
  // Line wraps bring white space and quoting marks with them, and chat programs add emphasis and restyle hyphens.
  const text = message
    .normalize('NFKC')
    .replace(/[\s>|`*_~\\\p{Cf}]+/gu, ' ')
    .replace(/[\p{Pd}−]/gu, '-');
  const starts = [...text.matchAll(CODE_START)].map(({ index }) => index);
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}

/** Whether a damaged code starts as this turn's does, like the shortened copy in a preview. */
function isCopyOf(turn: DuelTurn, segment: string): boolean {
  if (segment.replaceAll(' ', '').includes(`1${computeFingerprint(turn.game)}`)) return false;
  const head = /^[\w-]*/.exec(segment)?.[0].slice(0, HEAD_LENGTH) ?? '';
  // `segment` may use an older version of the code format.
  const normalize = (code: string) => code.toLowerCase().replace(/^kduel\d/, '');
  return normalize(serializeDuelTurn(turn)).startsWith(normalize(head));
}
