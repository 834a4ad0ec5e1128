import { MAX_MOVES_IN_TURN } from '../../engine/duel';
import { getPlayedMoves, playMoves, type Game } from '../../engine/game';
import { parseMove, formatMove, STOCK, type Move, type Notation } from '../../engine/notation';
import { ok, err, type Result } from '../../engine/result';
import { MAX_DEAL } from '../../engine/shuffle';
import { DUEL_RULES, createGame } from '../../games';

export type DuelCodeRefusal =
  | {
      readonly code:
        | 'noDuelCode'
        | 'severalCodes'
        | 'codeChangedCase'
        | 'codeIsNewer'
        | 'codeCutShort'
        | 'badChecksum'
        | 'codeHasNoTurn'
        | 'codeHasIllegalMove';
    }
  | { readonly code: 'messageTooLong' | 'codeTooLong'; readonly limit: number };

/** One player's turn in a duel. */
export interface DuelTurn {
  readonly game: Game;
  readonly seconds: number;
  /** The fingerprint of the turn that this one answers. */
  readonly answers?: string;
  /** The turn was practice, so the duel counts for neither side. */
  readonly practice?: boolean;
}

// The constants from here to the symbol tables define the format, and must not change within a version.
const VERSION = 2;
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const COLUMN_IDS = ['1', '2', '3', '4', '5', '6', '7'];
const ESCAPE = 'z';
const PRACTICE = 'practice';
const formatDraws = (count: number) => Array<string>(count).fill(STOCK).join(' ');
const SINGLE_DIGIT_MOVES = [
  ...[...COLUMN_IDS, 'w'].flatMap((from) => [...COLUMN_IDS, 'f'].filter((to) => to !== from).map((to) => from + to)),
  ...[1, 2, 3, 4].map(formatDraws),
];
const ESCAPED_MOVES = [
  ...['fc', 'fd', 'fh', 'fs'].flatMap((from) => COLUMN_IDS.map((to) => from + to)),
  ...Array.from({ length: 34 }, (_, index) => formatDraws(index + 5)),
];
const SYMBOL_BY_MOVES = new Map([
  ...SINGLE_DIGIT_MOVES.map((moves, index) => [moves, DIGITS.charAt(index)] as const),
  ...ESCAPED_MOVES.map((moves, index) => [moves, ESCAPE + DIGITS.charAt(index)] as const),
]);
const MOVES_BY_SYMBOL = new Map([...SYMBOL_BY_MOVES].map(([moves, symbol]) => [symbol, moves]));

const CODE_PATTERN = /^(KDUEL)(\d{1,4})-([0-9A-Z]*)(?:-([0-9A-Z]{0,6}))?/i;
const BODY_PATTERN = /^(.{6})(.{3})(?:0|1(.{6}))(.*)$/;

export function serializeDuelTurn({ game, seconds, answers, practice }: DuelTurn): string {
  const time = encodeBase62(Math.min(seconds, 62 ** 3 - 1), 3);
  const body = `${encodeBase62(Number(game.deal), 6)}${time}${answers ? `1${answers}` : '0'}${encodeMoves(game)}`;
  const text = `KDUEL${VERSION}-${practice ? PRACTICE : ''}${body}`;
  return `${text}-${computeChecksum(text)}`;
}

/** Identifies a turn by its deal and moves, so that a reply can refer to its challenge. */
export const computeFingerprint = (game: Game): string =>
  computeChecksum(encodeBase62(Number(game.deal), 6) + encodeMoves(game));

/** Parses the duel code at the start of `text`. */
export function parseDuelCode(text: string): Result<DuelTurn, DuelCodeRefusal> {
  const [match = '', prefix, version = '', body = '', checksumDigits = ''] = CODE_PATTERN.exec(text) ?? [];
  if (Number(version) > VERSION) return err({ code: 'codeIsNewer' });
  const tooLong = err({ code: 'codeTooLong', limit: MAX_MOVES_IN_TURN });
  if (body.length > 2 * MAX_MOVES_IN_TURN + 16 + PRACTICE.length) return tooLong;
  if (checksumDigits.length < 6) return err({ code: 'codeCutShort' });
  if (checksumDigits !== computeChecksum(`KDUEL${version}-${body}`)) {
    return err({ code: prefix !== 'KDUEL' || match === match.toUpperCase() ? 'codeChangedCase' : 'badChecksum' });
  }
  const practice = version === '2' && body.startsWith(PRACTICE);
  const [, dealDigits = '', time = '', answers, symbols = ''] =
    BODY_PATTERN.exec(body.slice(practice ? PRACTICE.length : 0)) ?? [];
  const deal = decodeBase62(dealDigits);
  const start = createGame(DUEL_RULES, deal);
  const moves = decodeMoves(start.variant.notation, symbols);
  if (deal < 1 || deal > MAX_DEAL || !moves) return err({ code: 'codeHasNoTurn' });
  if (moves.length > MAX_MOVES_IN_TURN) return tooLong;
  const game = playMoves(start, moves);
  if (!game.ok) return err({ code: 'codeHasIllegalMove' });
  return ok({
    game: game.value,
    seconds: decodeBase62(time),
    ...(answers && { answers }),
    ...(practice && { practice }),
  });
}

function encodeMoves(game: Game): string {
  const groups = getPlayedMoves(game)
    .map(formatMove)
    .join(' ')
    .match(/s(?: s){0,37}|\S+/g);
  return (groups ?? []).map((moves) => SYMBOL_BY_MOVES.get(moves)).join('');
}

function decodeMoves(notation: Notation, symbols: string): Move[] | undefined {
  const tokens = (symbols.match(/z?./g) ?? []).flatMap((symbol) => (MOVES_BY_SYMBOL.get(symbol) ?? '').split(' '));
  const moves = tokens.map((token) => parseMove(notation, token));
  return moves.every((move) => move !== undefined) ? moves : undefined;
}

const encodeBase62 = (value: number, length: number): string =>
  Array.from({ length }, (_, index) => DIGITS.charAt(Math.floor(value / 62 ** (length - 1 - index)) % 62)).join('');

const decodeBase62 = (text: string): number =>
  Array.from(text).reduce((sum, digit) => sum * 62 + DIGITS.indexOf(digit), 0);

/** Returns the CRC-32 of `text` as six base-62 digits. */
function computeChecksum(text: string): string {
  let crc = ~0;
  for (const character of text) {
    crc ^= character.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return encodeBase62(~crc >>> 0, 6);
}
