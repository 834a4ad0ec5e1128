import { ok, err, type Result } from '../engine/result';
import type { GameType, GameOptions } from '../games/game-type';
import {
  GAME_NAMES,
  OPTION_PLACEHOLDER,
  SOFT_LINE_BREAK,
  type OptionMention,
  type NormalizedMessage,
  type Span,
} from './message';

// Decides which of the options in a message are the rules of its deal.

export type OptionsRefusal =
  | { readonly code: 'optionsConflict'; readonly one: string; readonly other: string }
  | { readonly code: 'unclearOption'; readonly words: string };

type Relevance = 'rule' | 'unclear' | 'aside';

const CONNECTIVE = String.raw`(?:with|using|use|and|in|on|of|at|as|a|the|for|try|play|played|it['’]s|it|is|this|set|to|rules|options|mode|game|deal|please|only|solitaire)\b`;
const PUNCTUATION = String.raw`[\s,:;.!?()[\]·•|/+&${OPTION_PLACEHOLDER}-]`;
const ONLY_CONNECTIVES = new RegExp(`^(?:${PUNCTUATION}|${CONNECTIVE})*$`);
const SENTENCE_END = /[.!?](?=\s|$)|(?<!,|\bwith|\band)\n/;
const BREAK = /[.!?](?=\s|$)|[\n\r]/;
const INTRODUCED = new RegExp(String.raw`(?:\b(?:with|using)|[,(])(?:[\s,${OPTION_PLACEHOLDER}]|and)*$`);
const ENDS_CLAUSE = new RegExp(String.raw`^(?: ?[^a-z\d ]|$)`);
const CONTRAST = new RegExp(
  String.raw`\b(?:not|no|never|without|than|instead|except|unlike|but|usually|prefer|hate|${GAME_NAMES})\b|n['’]t\b`,
);

export function resolveMentionedOptions(
  message: NormalizedMessage,
  { sharing }: GameType,
  deals: readonly Span[],
): Result<GameOptions, OptionsRefusal> {
  const mentions = message.mentions.filter(({ phrase }) => sharing.phrases?.includes(phrase));
  const filterMentions = (expected: Relevance) =>
    mentions.filter((mention) => deals.some((deal) => classifyRelevance(deal, mention, message.text) === expected));
  const rules = new Map<string, OptionMention>();
  for (const mention of filterMentions('rule')) {
    const previous = rules.get(mention.phrase.option) ?? mention;
    if (previous.value !== mention.value)
      return err({ code: 'optionsConflict', one: previous.words, other: mention.words });
    rules.set(mention.phrase.option, mention);
  }
  const ambiguous = filterMentions('unclear').find(({ phrase, value }) => rules.get(phrase.option)?.value !== value);
  if (ambiguous) return err({ code: 'unclearOption', words: ambiguous.words });
  return ok({
    ...sharing.impliedOptions,
    ...Object.fromEntries([...rules].map(([option, { value }]) => [option, value])),
  });
}

/** An option applies if it is in the deal's sentence, or in an adjacent one that contains only options. */
function classifyRelevance(deal: Span, mention: Span, text: string): Relevance {
  const isAfter = mention.start >= deal.start;
  const gap = isAfter ? text.slice(deal.end, mention.start) : text.slice(mention.end, deal.start);
  const [before, after] = [text.slice(0, mention.start), text.slice(mention.end)];
  const outerText = (isAfter ? after.split(BREAK)[0] : before.split(BREAK).at(-1)) ?? '';
  const isInSentence = !SENTENCE_END.test(gap);
  if (ONLY_CONNECTIVES.test(gap)) {
    if (/\b(?:not|no|non|without)[\s-]$/.test(before)) return isInSentence ? 'unclear' : 'aside';
    if (!BREAK.test(gap) || ONLY_CONNECTIVES.test(outerText)) return 'rule';
    if (isAfter && (/,\s*$/.test(gap) || ENDS_CLAUSE.test(after))) return 'rule';
  }
  if (!isInSentence) return 'aside';
  const isPlain = isAfter && !gap.includes(SOFT_LINE_BREAK) && !CONTRAST.test(gap);
  return isPlain && INTRODUCED.test(gap) && (ENDS_CLAUSE.test(after) || !/[,(]\s*$/.test(gap)) ? 'rule' : 'unclear';
}
