import { GAMES } from '../games';
import type { GameType } from '../games/game-type';
import { GAME_NAMES, OPTION_PLACEHOLDER, type Span } from './message';

// Finds the deals mentioned in a `NormalizedMessage`.

export interface DealMention extends Span {
  readonly type: GameType;
  readonly deal: number;
  /** The matched text, if the number is ambiguous. */
  readonly ambiguousText?: string;
}

const UNIT = String.raw`(?:move|point|pt|second|sec|minute|min|hour|time|game|win|card|day|attempt|trie)s?\b`;
const GROUPED = [',', '\\.', "['’]"].map((separator) => String.raw`\d{1,3}(?:${separator}\d{3})+`).join('|');
const NUMBER = String.raw`(?<number>${GROUPED}|\d{1,2}(?:,\d\d)+,\d{3}|\d{1,3}(?: \d{3}(?! ${UNIT}))+|\d+)(?![.,'’]?\d|[a-z%])`;
const LABEL = String.raw`(?:deal|game|hand|seed|number|no)`;
const NAME = String.raw`(?<![a-z])(?<name>${GAME_NAMES})`;
const GAP = String.raw`(?:[\s,:()[\]·|${OPTION_PLACEHOLDER}]|-(?!\d)|${LABEL}|solitaire|with|and)*`;
const HASH = String.raw`#\s?`;
const IN_GAME = String.raw`[\s,(${OPTION_PLACEHOLDER}]*(?:(?:in|of|on|for|at)\s[\s${OPTION_PLACEHOLDER}]*)?${NAME}\b(?!${GAP}#)`;
const CLAUSE = String.raw`(?:(?!${GAME_NAMES})[^.!?;\n#])*?`;

/** What can follow a deal's number. After any other word, the number may be counting something. */
const AFTER_DEAL = String.raw`(?=$|[^ ]| [^a-z\d]| (?:is|was|has|with|using|and|but|or|if|it|for|on|at|in(?! a row)|when|today|tonight|now|next|please|again|too|then|took|looks|can|cannot|i|you)\b)`;

/** Patterns in descending order of confidence. The last tier is used only if the others match nothing. */
const DEAL_PATTERN_TIERS = [
  [`${NAME}${GAP}${HASH}${NUMBER}`],
  [`(?<![a-z\\d])${HASH}${NUMBER}${IN_GAME}`, String.raw`${NAME}\b${CLAUSE}\b(?:try|play|deal|game)\s${HASH}${NUMBER}`],
  [
    String.raw`${NAME}${GAP}${LABEL}\s?${NUMBER}(?! ${UNIT})`,
    String.raw`${NAME}(?:[\s:${OPTION_PLACEHOLDER}]|-\s)*(?:solitaire\s)?${NUMBER}${AFTER_DEAL}`,
    String.raw`\b${LABEL}\s${NUMBER}${IN_GAME}`,
  ],
].map((patterns) => patterns.map((pattern) => new RegExp(pattern, 'g')));

const BARE_NUMBER = new RegExp(String.raw`^(?:${LABEL} ?)*#? ?${NUMBER}[.!]?$`);
/** Another deal that is offered without a game's name: "or #618". */
const ADDITIONAL_DEAL = new RegExp(
  String.raw`(?:(?<=#\d+) |\b(?:or|vs|versus|and|not|then|try|play|mean|meant|deal|game)\s|[,/&]\s?)${HASH}${NUMBER}`,
  'g',
);
/** A continuation of a number: a range, a choice, or more digits after a line break or a space. */
const NUMBER_CONTINUATION = new RegExp(
  String.raw`^(?:[-/]#?|\s(?:or|and|to)\s|,?\s)\d+(?=$|[\n\r,.!?)]|\s${OPTION_PLACEHOLDER})`,
);
const IS_DEAL_END = new RegExp(`^${AFTER_DEAL}`);

const parseDigits = (number = ''): number => Number(number.replace(/\D/g, ''));

/** Returns the deal number if it is the whole `text`. */
export function parseBareDealNumber(text: string): number | undefined {
  const number = BARE_NUMBER.exec(text)?.groups?.number;
  return number === undefined ? undefined : parseDigits(number);
}

export function findDealMentions(text: string): DealMention[] {
  const findMatches = (pattern: RegExp) => [...text.matchAll(pattern)];
  const [named = [], nearby = [], plain = []] = DEAL_PATTERN_TIERS.map((patterns) =>
    patterns.flatMap(findMatches).flatMap((match) => createDealMention(text, match) ?? []),
  );
  const isDisjoint = ({ start, end }: Span) => named.every((mention) => end <= mention.start || start >= mention.end);
  const marked = [...named, ...nearby.filter(isDisjoint)];
  const found = marked.length > 0 ? marked : plain;
  const additional = findMatches(ADDITIONAL_DEAL).flatMap(
    (match) => createDealMention(text, match, found[0]?.type) ?? [],
  );
  return [...found, ...additional.filter(({ deal }) => found.every((mention) => mention.deal !== deal))];
}

function createDealMention(text: string, match: RegExpExecArray, fallbackType?: GameType): DealMention | undefined {
  const { name = '', number = '' } = match.groups ?? {};
  const type = GAMES.find(({ sharing }) => sharing.pattern.test(name.replace(/[\s-]/g, ' '))) ?? fallbackType;
  if (!type) return undefined;
  const [start, end] = [match.index, match.index + match[0].length];
  const rest = text.slice(end);
  const continuation = NUMBER_CONTINUATION.exec(rest)?.[0];
  // "#617 120 people" may be one number or two.
  const isAmbiguous = continuation !== undefined || (number.includes(' ') && !IS_DEAL_END.test(rest));
  return {
    type,
    deal: parseDigits(number),
    start,
    end,
    ...(isAmbiguous && { ambiguousText: number + (continuation ?? '') }),
  };
}
