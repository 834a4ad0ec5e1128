import type { Score } from '../engine/variant';
import { getLanguage, memoizeByLanguage } from './locale';

const getNumberFormat = memoizeByLanguage((tag) => new Intl.NumberFormat(tag));
const getPercentFormat = memoizeByLanguage((tag) => new Intl.NumberFormat(tag, { style: 'percent' }));
const getDollarFormat = memoizeByLanguage(
  (tag) =>
    new Intl.NumberFormat(tag, {
      style: 'currency',
      currency: 'USD',
      currencyDisplay: 'narrowSymbol',
      maximumFractionDigits: 0,
    }),
);
// No `Intl.ListFormat` type omits the final “and” in every language, so only its separator is used.
const getListSeparator = memoizeByLanguage((tag) => new Intl.ListFormat(tag).formatToParts(['a', 'b', 'c'])[1]?.value);
const getOrListFormat = memoizeByLanguage((tag) => new Intl.ListFormat(tag, { type: 'disjunction' }));
const getAndListFormat = memoizeByLanguage((tag) => new Intl.ListFormat(tag, { type: 'conjunction' }));
const createDateFormatGetter = (timeZone?: string) =>
  memoizeByLanguage((tag) => new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeZone }));
let getDateFormat = createDateFormatGetter();

/** Sets the time zone of `formatDate`. The default is this machine's, which may differ from the player's. */
export function setDateTimeZone(timeZone: string | undefined): void {
  getDateFormat = createDateFormatGetter(timeZone);
}

export const NO_VALUE_TEXT = '–';

export const formatNumber = (value: number): string => getNumberFormat().format(value);

export const formatPercent = (part: number, total = 1): string =>
  total ? getPercentFormat().format(part / total) : NO_VALUE_TEXT;

/** Joins the truthy `items`: "a, b, c". */
export const formatList = (items: readonly (string | false | undefined)[]): string =>
  items.filter(Boolean).join(getListSeparator());

/** Returns "a, b, or c". */
export const formatOrList = (items: readonly string[]): string => getOrListFormat().format(items);

/** Returns "a, b, and c". */
export const formatAndList = (items: readonly string[]): string => getAndListFormat().format(items);

export const formatDate = (timestamp: number): string => getDateFormat().format(timestamp);

/** Joins the truthy `parts`: "a · b · c". */
export const formatCaption = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

export const capitalize = (text: string): string => text.charAt(0).toLocaleUpperCase(getLanguage()) + text.slice(1);

export function formatDuration(seconds: number): string {
  const padSexagesimal = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${padSexagesimal(seconds / 60)}` : Math.floor(seconds / 60)}:${padSexagesimal(seconds)}`;
}

export const formatScore = ({ value, unit }: Score): string =>
  (unit === 'dollars' ? getDollarFormat() : getNumberFormat()).format(value).replace('-', '−');

/** Collapses whitespace, control codes and bidi controls to a space. Keeps joiners, which words and emoji need. */
const toSingleLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ');

const getGraphemeSegmenter = memoizeByLanguage((tag) => new Intl.Segmenter(tag));
/** In UTF-16 code units; the longest emoji has 15. Bounds the number of combining marks on one letter. */
const MAX_GRAPHEME_LENGTH = 16;

/** Returns untrusted `text` as a single line, truncated to `maxLength` graphemes. */
export function truncateText(text: string, maxLength: number): string {
  const prefix = text.slice(0, maxLength * MAX_GRAPHEME_LENGTH);
  const graphemes = Array.from(getGraphemeSegmenter().segment(toSingleLine(prefix).trim()), ({ segment }) => segment);
  const kept = (prefix === text ? graphemes : graphemes.slice(0, -1)).slice(0, maxLength);
  return kept.length < graphemes.length ? `${kept.join('')}…` : kept.join('');
}

/** Returns untrusted `text` as a single line with link syntax broken: a notification runs `[text](command:…)`. */
export const sanitizeText = (text: string): string => toSingleLine(text).replace(/\]\(/g, '] (');
