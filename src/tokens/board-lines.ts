const ANSI_COLOR_CODE = /\p{Cc}\[[\d;]*m/gu;

/** Splits `text` into lines without ANSI codes or invisible characters, preserving alignment. */
export const splitNormalizedLines = (text: string): string[] =>
  text
    .replace(ANSI_COLOR_CODE, '')
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Variation_Selector}]/gu, '')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replace(/(?!-)\p{Pd}|−/gu, '-')
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/);

/** Removes the quoting and emphasis of chat and mail programs from `line`. */
export const stripMarkup = (line: string): string =>
  line
    .replace(/^[\s>*•#/]*(?:- [\s>*•#/]*)?/, '')
    .replace(/```\w{0,20}$|[`*_\\]/g, '')
    .trim();
