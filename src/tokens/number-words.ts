// English numbers in words, as a shared deal may have them.

const UNITS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TEENS = 'thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const VALUES = new Map([
  ...[...UNITS, ...TEENS].map((word, value) => [word, value] as const),
  ...TENS.map((word, index) => [word, 20 + 10 * index] as const),
]);
const SCALES = new Map([
  ['thousand', 1e3],
  ['million', 1e6],
  ['billion', 1e9],
]);

export const SMALL_NUMBER_WORD = UNITS.join('|');

const WORD = `(?:${[...VALUES.keys(), 'hundred', ...SCALES.keys()].join('|')})\\b`;
export const NUMBER_IN_WORDS = String.raw`${WORD}(?:(?:(?<=hundred|thousand|illion)(?:\sand|,))?[\s-]${WORD})*`;

/** Returns `NaN` if `words` is not a single number, such as "six seventeen". */
export function parseNumberWords(words: string): number {
  let [total, group] = [0, 0];
  for (const word of words.split(/[\s,-]+/).filter((part) => part !== 'and')) {
    const [value, scale] = [VALUES.get(word), SCALES.get(word)];
    if (scale) [total, group] = [total + group * scale, 0];
    else if (value === undefined) group *= 100;
    else if (group % (value < 10 && group % 100 >= 20 ? 10 : 100) === 0) group += value;
    else return NaN;
  }
  return total + group;
}
