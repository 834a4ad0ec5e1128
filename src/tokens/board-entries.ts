import { splitNormalizedLines } from './board-lines';
import { RANK_ONLY, detectSpelling } from './card-spelling';
import { findLabels, type Label, type LabelTopic } from './labels';
import { splitSegments, type TextSegment } from './lists';
import { isCardToken, createTokenizer, createUnknownTokens, type BoardToken, type Tokenizer } from './board-tokens';
import { blankOutSolution } from './move-words';

/** A line of a board, or the part of one that has its own label or brackets. */
export interface BoardEntry {
  readonly line: number;
  readonly topic?: LabelTopic;
  readonly label?: Label;
  /** Its number, as in `Column 3:` or `3.` */
  readonly number?: number;
  readonly tokens: readonly BoardToken[];
  /** Words among its cards that are not cards. */
  readonly invalidTokens: readonly BoardToken[];
}

/** The game-independent content of a pasted board. */
export interface TokenizedBoard {
  readonly entries: readonly BoardEntry[];
  readonly prose: readonly string[];
  /** The lines of prose, with any cards that they name. */
  readonly proseEntries: readonly BoardEntry[];
  /** A line numbers the columns from left to right, so the lines under it are rows. */
  readonly hasColumnHeader: boolean;
  readonly hasNestedLists: boolean;
  /** If not, each card is a rank alone, and is read as a spade. */
  readonly hasSuits: boolean;
}

const MAX_TYPO_LENGTH = 3;
const MIN_COLUMN_COUNT = 7;
/** Replaced with spaces, so that lines stay aligned whether or not they have one. */
const QUOTING = /^(?:\s*(?:>|\/\/))+/;
/** A terminal game's cursor and selection mark, which stand in for the spaces around a card. */
const SELECTED_CARD = /(?<!<.{1,4})>(\w{2,3})\||\|(\w{2,3})>/g;
const HEADING_RULE = /^\s*[-=]{3,} (\w[\w |]*?) [-=]{3,}\s*$/;
const EMPHASIS = /(\*\*|__)(?=[\p{L}\d<])([^*_]{1,200})(?<=\S)\1|```\w{0,20}|[`\\]/gu;
const HORIZONTAL_RULE = /^[\s|+:]*(?:[-=_~*─═]{3}[-=_~*─═\s|+:]*)?$/;
const NUMBERING =
  /^[\s|"#[(]*(\d\d?)(?:[.):\]]|"?\s*[,;|\t]|\s(?! ?(?:of|hidden|face|down|cards?|x|[cdhs♠-♧])(?![a-z])))/i;
/** What stands before a colon and is no label of ours. */
const OTHER_LABEL = /^[^:]{1,80}:/;
const toSpaces = (text: string) => ' '.repeat(text.length);

export function tokenizeBoard(text: string): TokenizedBoard {
  const lines = removeBullets(blankOutSolution(splitNormalizedLines(text).map(cleanLine)));
  const { segments, hasNestedLists } = splitSegments(lines.map((line) => (isColumnHeader(line) ? '' : line)));
  const spelling = detectSpelling(segments.map((segment) => segment.text).join('\n'));
  const tokenize = createTokenizer(spelling);
  const parts = splitSideBySide(segments).map((segment) => ({ ...segment, found: parseSegment(segment, tokenize) }));
  const found = parts.flatMap((part) => part.found);
  return {
    entries: found.filter((item) => typeof item !== 'string'),
    prose: found.filter((item) => typeof item === 'string'),
    proseEntries: parts
      .filter((part) => part.found.length === 1 && part.found[0] === part.text)
      .map(({ text: prose, line }) => createEntry(line, tokenize(prose, { line, x: 0 }))),
    hasColumnHeader: lines.some(isColumnHeader),
    hasSuits: spelling !== RANK_ONLY,
    hasNestedLists,
  };
}

const cleanLine = (line: string): string =>
  line
    .replace(SELECTED_CARD, ' $1$2 ')
    .replace(QUOTING, (tokens) => tokens.replace(/\S/g, ' '))
    .replace(EMPHASIS, '$2')
    .replace(HEADING_RULE, '$1');

/** Under a line such as `Stock | Waste`, each label's pile is one tab-separated field of the following lines. */
function splitSideBySide(segments: readonly TextSegment[]): readonly TextSegment[] {
  const start = segments.findIndex(({ text }) => /^\s*(?:stock|waste)[\s|]+(?:stock|waste)\s*$/i.test(text));
  const [head, ...rows] = start < 0 ? [] : segments.slice(start);
  if (!head || !rows[0]?.text.includes('\t')) return segments;
  const piles = (head.text.match(/\w+/g) ?? []).flatMap((label, index) => [
    { ...head, text: label },
    ...rows.map((row) => ({ ...row, text: row.text.split('\t')[index] ?? '' })),
  ]);
  return [...segments.slice(0, start), ...piles];
}

/** Blanks a leading bullet symbol, unless that symbol also denotes cards or gaps within unlabelled lines. */
function removeBullets(lines: readonly string[]): string[] {
  const unlabelledLines = lines.flatMap((line) =>
    findLabels(line).some(({ topic }) => topic !== 'row') ? [] : line.trim(),
  );
  const isToken = (symbol: string) =>
    unlabelledLines.some((line) => !/\p{L}{3}/u.test(line) && line.split(/\s+/).includes(symbol, 1));
  const bullets = ['-', '*', '#', '•'].filter((symbol) => !isToken(symbol));
  return lines.map((line) =>
    line.replace(/(?<=^ {0,8})\S(?= +\S)/, (symbol) => (bullets.includes(symbol) ? ' ' : symbol)),
  );
}

function isColumnHeader(line: string): boolean {
  const numbers = (line.match(/\d+/g) ?? []).map(Number);
  const isConsecutive = numbers.every((number, index) => number % 10 === ((numbers[0] ?? 0) + index) % 10);
  return numbers.length >= MIN_COLUMN_COUNT && isConsecutive && (numbers[0] ?? 0) <= 1 && !/\d[cdhs♠-♧:]/i.test(line);
}

/** Returns the entries of `segment`, or its text if it is prose. */
function parseSegment(segment: TextSegment, tokenize: Tokenizer): (BoardEntry | string)[] {
  const { text, line } = segment;
  if (!segment.isList && text.trim() !== ':' && HORIZONTAL_RULE.test(text)) return [];
  const labels = findLabels(text);
  const head = text.slice(0, labels[0]?.start);
  const labelled = labels.flatMap((label, index) => {
    const end = labels[index + 1]?.start;
    const [pileText = '', ...columns] = text.slice(label.end, end).split(/(?<=\s):(?=\s|$)/);
    return [
      parseLabelledEntry(label, pileText, line, tokenize) ?? text.slice(label.start, end),
      ...columns.map((column) => createEntry(line, tokenize(column, { line, x: 0 }), { topic: 'column' })),
    ];
  });
  // "Free cell 2:" and "My stock:" are labels, whatever stands before the word that is known.
  const hasHead =
    labels.length === 0 || tokenize(head, { line, x: 0 }).some(({ face }) => face) || /\p{L}{3}/u.test(head);
  return [...(hasHead ? parseUnlabelledEntries({ ...segment, text: head }, tokenize) : []), ...labelled];
}

function createEntry(line: number, allTokens: readonly BoardToken[], overrides: Partial<BoardEntry> = {}): BoardEntry {
  const tokens = allTokens.filter(({ kind }) => kind !== 'word');
  return { line, tokens, invalidTokens: allTokens.filter(({ kind }) => kind === 'word'), ...overrides };
}

/** Blanks the `delimiter` after a label or at the start of a table row, so that it is not counted as a field. */
const blankOutDelimiter = (text: string, delimiter: RegExp) => text.replace(delimiter, toSpaces);

function parseLabelledEntry(label: Label, rest: string, line: number, tokenize: Tokenizer): BoardEntry | undefined {
  const { topic, name, number, note, hasSeparator } = label;
  const text = blankOutDelimiter(rest, /^["' ]*(?:[,;\t]|\|(?=.*\|))/);
  const allTokens = tokenize(text, { line, x: label.end }, topic === 'foundation');
  // A number alone is a count, even where ranks have no suits.
  const asCount =
    /^\s*\d+\s*$/.test(text) && allTokens.map((token): BoardToken => ({ ...token, kind: 'word', face: undefined }));
  const entry = createEntry(line, asCount || allTokens, { topic, label, number });
  const { tokens, invalidTokens } = entry;
  const [count] = invalidTokens.length === 1 && /^\d+$/.test(invalidTokens[0]?.text ?? '') ? invalidTokens : [];
  if (topic === 'refills') return { ...entry, number: Number(count?.text ?? number ?? 0), invalidTokens: [] };
  // "Draw 3" is a rule, and "Deal 2" may name one.
  if (/^(?:draw|deal|hand)$/.test(name) && tokens.length === 0 && (count ?? number) !== undefined)
    return Number(count?.text) > 3 ? { ...entry, tokens: expandCountToken(count), invalidTokens: [] } : undefined;
  if (!hasSeparator && invalidTokens.length > 0 && !count && !isCardEntry(entry)) return undefined;
  if (topic !== 'stock' && topic !== 'waste') return entry;
  const size = Number(count?.text ?? /^\d+/.exec(note)?.[0] ?? (hasSeparator ? NaN : number));
  const listed = tokens.filter(isCardToken);
  if (!(size >= listed.length)) return entry;
  const template = { text: '', style: '', line, x: 0, field: 0 };
  return { ...entry, tokens: [...createUnknownTokens(size - listed.length, template), ...listed], invalidTokens: [] };
}

const expandCountToken = (count: BoardToken | undefined): BoardToken[] =>
  count ? createUnknownTokens(Number(count.text), count) : [];

function parseUnlabelledEntries({ text, line, isList }: TextSegment, tokenize: Tokenizer): (BoardEntry | string)[] {
  const tokenizePart = (part: string) => tokenize(part, { line, x: 0 });
  if (/^\s*:/.test(text) || /\s:\s.*\s:(?:\s|$)/.test(text)) {
    const columns = text.split(':').slice(/^\s*:/.test(text) ? 1 : 0);
    const entries = columns.map((column) => createEntry(line, tokenizePart(column), { topic: 'column' }));
    if (entries.every((entry) => entry.invalidTokens.length === 0 || isCardEntry(entry))) return entries;
  }
  const numbered = NUMBERING.exec(`${text} `);
  // Where a rank alone is a card, a line's number needs punctuation.
  const [numbering, number] =
    numbered && !(/\d $/.test(numbered[0]) && tokenizePart(numbered[0]).some(isCardToken)) ? numbered : [];
  const hasTops = tokenizePart(text).some(({ kind }) => kind === 'top');
  const [prefix = ''] = numbering ? [numbering] : hasTops ? [] : (OTHER_LABEL.exec(text) ?? []);
  const rest = toSpaces(prefix) + blankOutDelimiter(text.slice(prefix.length), /^\s*[|│](?=.*[|│])/);
  const entry = createEntry(line, tokenizePart(rest), number ? { number: Number(number) } : {});
  const isEmptyPile =
    entry.invalidTokens.length === 0 && (entry.tokens.length > 0 || isList || /\d[.):]/.test(numbering ?? ''));
  if (!isCardEntry(entry) && !isEmptyPile) return [text];
  if (hasTops) return splitFoundationTops(entry);
  const columns = rest.split(/[/;|]/).map(tokenizePart);
  const isJoined =
    columns.length >= MIN_COLUMN_COUNT && columns.some((tokens) => tokens.filter(isCardToken).length > 1);
  return [prefix, ...(isJoined ? columns.map((tokens) => createEntry(line, tokens, { topic: 'column' })) : [entry])];
}

/** Splits `entry` into the foundations' top cards and the other cards, which belong to the cells. */
function splitFoundationTops(entry: BoardEntry): BoardEntry[] {
  const [tops, others] = [true, false].map((isTop) => entry.tokens.filter(({ kind }) => (kind === 'top') === isTop));
  const cells: BoardEntry[] = others?.some(isCardToken)
    ? [{ ...entry, topic: 'cell', tokens: others, invalidTokens: [] }]
    : [];
  return [...cells, { ...entry, topic: 'foundation', tokens: tops ?? [] }];
}

/** Whether an entry is mostly cards. Prose may name a card or two, and has words such as "as". */
function isCardEntry({ tokens, invalidTokens }: BoardEntry): boolean {
  const count = tokens.filter(({ kind }) => kind !== 'gap').length;
  const areTyposShort = invalidTokens.every(({ text }) => text.length <= MAX_TYPO_LENGTH);
  return count > invalidTokens.length || (count === invalidTokens.length && tokens.some(isCardToken) && areTyposShort);
}

/** Adds an unknown card for each short invalid token, so that the other cards keep their indexes. */
export function withTyposAsUnknown(text: TokenizedBoard): TokenizedBoard {
  const entries = text.entries.map((entry): BoardEntry => {
    const invalidTokens = entry.invalidTokens.filter(({ text: word }) => word.length <= MAX_TYPO_LENGTH);
    const tokens = [...entry.tokens, ...invalidTokens.flatMap((token) => createUnknownTokens(1, token))];
    return invalidTokens.length > 0 ? { ...entry, tokens: tokens.sort((a, b) => a.x - b.x) } : entry;
  });
  return { ...text, entries };
}
