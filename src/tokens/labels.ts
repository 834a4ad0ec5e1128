import { ALPHANUMERIC } from './card-spelling';

/** The content that a label declares. `layout` is the columns or the pattern as a whole. */
export type LabelTopic =
  'stock' | 'waste' | 'discard' | 'foundation' | 'cell' | 'layout' | 'column' | 'row' | 'refills';

export interface Label {
  readonly topic: LabelTopic;
  /** Lowercase, without its number. */
  readonly name: string;
  readonly number?: number;
  /** The text in parentheses after the label. */
  readonly note: string;
  /** Followed by `:` or `=`. Without one, its word may only be the start of a sentence. */
  readonly hasSeparator: boolean;
  readonly start: number;
  readonly end: number;
}

const TOPIC_PATTERNS: Readonly<Record<LabelTopic, string>> = {
  refills: '(?:passes|redeals|refills) used',
  stock: String.raw`stock|talon|deck|draw|hand|pack|deal(?= ?[1-5]\b)|deals`,
  waste: 'waste|discards?',
  discard: 'removed|gone',
  foundation: String.raw`found(?:ation)?s?|homes?(?: cells?)?|goals?|completed?|finished|aces|f(?=\d\s?:)`,
  cell: 'free cells?|cells?|fc|free|reserves?',
  layout: 'tableaux?|tableaus|columns|piles|cascades|stacks|rows|board|layout|(?<!tri[ -])peaks',
  column: String.raw`column|col|pile|cascade|stack|[tcp](?=\d\d?\s?:)`,
  row: 'row',
};

const TOPICS = Object.keys(TOPIC_PATTERNS) as LabelTopic[];
const ANY_NAME = TOPICS.map(
  (topic) => `(?<${topic}>${TOPIC_PATTERNS[topic].replaceAll(/ (?=[a-z])/g, '[ _-]?')})`,
).join('|');
const NUMBER = String.raw`[ _]?#?(?<number>\d\d?(?!${ALPHANUMERIC}|[♠-♧❤]| (?:of|cards?|hidden|face|down|[cdhs♠-♧])(?![a-zà-ÿ]))|(?<= )[a-j](?=\s?:))`;
const LABEL = new RegExp(
  String.raw`(?<!${ALPHANUMERIC})(?<name>(?:${ANY_NAME})(?:[ _-]?(?:piles?|cards))?)(?![a-zà-ÿ])(?:${NUMBER})?` +
    String.raw`(?: ?\((?<note>[^()]{0,60})\)(?=[\s"']{0,3}(?:[:=]|$)))?(?<sign>["' ]{0,12}[:=]|\.| - )?`,
  'gi',
);

/** "FreeCell" is the game, unless a colon and no more than a few cards follow it. */
const GAME_NAME = /^free[ _-]?cell$/i;
const SHORT_CELL_LIST = /^\s*\S.{0,60}$/;

/** Returns the labels in `line`: one at its start, and any followed by `:` or `=`. */
export function findLabels(line: string): Label[] {
  const firstWordOffset = line.search(/[\p{L}?]/u);
  return [...line.matchAll(LABEL)].flatMap(({ 0: matchedText, index, groups = {} }) => {
    const { name = '', number, note = '', sign = '' } = groups;
    const hasSeparator = /[:=]/.test(sign);
    const topic = TOPICS.find((key) => groups[key]);
    if (!topic || (!hasSeparator && index !== firstWordOffset)) return [];
    if (GAME_NAME.test(name) && !(hasSeparator && SHORT_CELL_LIST.test(line.slice(index + matchedText.length))))
      return [];
    return {
      topic: topic === 'layout' && number ? 'column' : topic,
      name: name.toLowerCase(),
      number: number === undefined ? undefined : /\d/.test(number) ? Number(number) : parseInt(number, 36) - 9,
      note: note.toLowerCase(),
      hasSeparator,
      start: index,
      end: index + matchedText.length,
    };
  });
}
