import type { Face } from '../engine/cards';
import {
  ALPHANUMERIC,
  parseMatchedFace,
  RANK,
  RANK_NUMBER,
  RANK_WORD,
  parseRankWord,
  SUIT,
  SUIT_WORD,
  parseSuitWord,
} from './card-spelling';

/** A token on a line of a pasted board. */
export interface BoardToken {
  /**
   * `unknown` is `??`. A `back`, such as `XX`, and a `gap`, such as `--`, mean a hidden card or none, by where they
   * stand. A `buildTopPattern` is a foundation's, such as `H-5`.
   */
  readonly kind: 'card' | 'unknown' | 'back' | 'gap' | 'top' | 'word';
  readonly text: string;
  readonly face?: Face;
  /** Its distinguishing notation: adjacent symbols, a lowercase suit letter, or its side of a `|` divider. */
  readonly style: string;
  /** 1-based line number in the pasted text. */
  readonly line: number;
  /** Offset of its first character in the line. */
  readonly x: number;
  /** How many commas, tabs or bars come before it. */
  readonly field: number;
}

export const FACE_DOWN_STYLE = '<';
export const FACE_UP_STYLE = '+';

const MAX_UNKNOWN_COUNT = 104;
const buildStandalonePattern = (source: string) =>
  String.raw`(?<!${ALPHANUMERIC}|[<>])(?:${source})(?!${ALPHANUMERIC})`;
const HIDDEN = String.raw`(?:face[ -]?down|hidden|unknown|covered|down)`;
const COUNTED = String.raw`(?<!${ALPHANUMERIC})(?<count>\d{1,3})(?: ?[x×*] ?(?:\?+|xx|##)| ?(?:cards? )?${HIDDEN}(?: cards?)?\b)`;
const HEIGHT = String.raw`(?<height>${RANK_WORD}|${RANK_NUMBER}|${RANK}|0)(?!${ALPHANUMERIC}| ?${SUIT}(?!${ALPHANUMERIC}|"? ?[-=:]| ?${RANK}\b))`;
const buildTopPattern = (separator: string) =>
  String.raw`(?<!${ALPHANUMERIC})(?<suit>${SUIT_WORD}|${SUIT})${separator}${HEIGHT}`;
const TOP = buildTopPattern(String.raw`"?\s{0,3}[-=:]\s{0,3}"?`);
const BARE_TOP = buildTopPattern(String.raw`"?\s{0,3}[-=:]?\s{0,3}"?`);
const BACK = String.raw`(?<!${ALPHANUMERIC})(?:x{1,3}|#{1,3}|\*{1,3}|[░▒▓█■]{1,3}|🂠)(?!${ALPHANUMERIC}|[#*])`;
const GAP = String.raw`\[ {0,3}\]|\( {0,3}\)|${buildStandalonePattern(String.raw`[*_-]${SUIT}|-{1,4}(?!-)|_{1,4}(?!_)|(?<![^\s|,;[])[.·]{1,2}(?!\.)|empty|none|null|nil`)}`;
/** Words that carry no information, and are skipped. */
const FILLER = /^(?:cards?|and|then|is|has|are|face|up|on|top|left|remaining|0)$/i;

const compileTokenPattern = (card: string, foundationTop: string) =>
  new RegExp(
    [
      COUNTED,
      foundationTop,
      `(?<card>${card})`,
      String.raw`(?<unknown>\?\?|(?<!${ALPHANUMERIC})\?(?!${ALPHANUMERIC}))`,
      `(?<gap>${GAP})`,
      `(?<back>${BACK})`,
      String.raw`(?<delimiter>[,;|│\t])`,
      String.raw`[\p{L}\d?]+`,
    ].join('|'),
    'giu',
  );

export type Tokenizer = (text: string, origin: { line: number; x: number }, isFoundation?: boolean) => BoardToken[];

/** Creates a tokenizer for line segments whose cards match the pattern `spelling`. */
export function createTokenizer(spelling: string): Tokenizer {
  const [defaultPattern, foundationPattern] = [
    compileTokenPattern(spelling, TOP),
    compileTokenPattern(spelling, BARE_TOP),
  ];
  return (text, { line, x }, isFoundation) => {
    const tokens: BoardToken[] = [];
    const divider = text.indexOf('|') === text.lastIndexOf('|') ? text.indexOf('|') : -1;
    let field = 0;
    for (const { 0: word, index, groups = {} } of text.matchAll(isFoundation ? foundationPattern : defaultPattern)) {
      const style =
        index < divider
          ? FACE_DOWN_STYLE
          : detectStyle(text, index, word) || (divider >= 0 ? FACE_UP_STYLE : detectCaseStyle(word));
      const token = { text: word, style, line, x: x + index, field };
      const kind = (['unknown', 'back', 'gap'] as const).find((name) => groups[name]);
      if (groups.delimiter) field++;
      else if (groups.count) tokens.push(...createUnknownTokens(Number(groups.count), token));
      else if (groups.suit)
        tokens.push({ ...token, kind: 'top', face: parseFoundationTop(groups.suit, groups.height) });
      else if (groups.card) tokens.push({ ...token, kind: 'card', face: parseMatchedFace(word) });
      else if (kind) tokens.push({ ...token, kind });
      else if (!FILLER.test(word)) tokens.push({ ...token, kind: 'word' });
    }
    return tokens;
  };
}

export const createUnknownTokens = (count: number, template: Omit<BoardToken, 'kind'>): BoardToken[] =>
  Array.from({ length: Math.min(count, MAX_UNKNOWN_COUNT) }, () => ({ ...template, kind: 'unknown', face: undefined }));

function parseFoundationTop(suitWord: string, height = ''): Face | undefined {
  const [rank, suit] = [parseRankWord(height), parseSuitWord(suitWord)];
  return rank && suit ? { rank, suit } : undefined;
}

function detectStyle(text: string, index: number, word: string): string {
  const [before, after] = [text.slice(Math.max(0, index - 2), index), text.charAt(index + word.length)];
  if (before.trimEnd().endsWith(FACE_DOWN_STYLE)) return FACE_DOWN_STYLE;
  if (before.endsWith(FACE_UP_STYLE)) return FACE_UP_STYLE;
  const pair = before.slice(-1) + after;
  const isBracketed = /^(?:\(\)|\{\})$/.test(pair) || (pair === '[]' && /\s\[|\]\s*\[/.test(text));
  return isBracketed ? pair : (/[-*#~!^]/.exec(pair)?.[0] ?? '');
}

const detectCaseStyle = (word: string): string => (word.length <= 3 && /[cdhs]/.test(word) ? 'small' : '');

export const isCardToken = ({ kind }: BoardToken): boolean => kind === 'card' || kind === 'unknown';
