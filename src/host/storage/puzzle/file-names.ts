// File names in `puzzles/` encode the counts that reveal a loss, so these are known without reading a file.

export const EVENTS_PREFIX = 'facts-';
export const CHECKPOINT_PREFIX = 'digest-';
export const SIZE_PREFIX = 'size-';
export const WARNING_PREFIX = 'told-';

/** Returns the first two numbers after `prefix` in `name`, or zeros if `name` has another prefix. */
export function parseNameNumbers(name: string, prefix: string): [number, number] {
  const [first = 0, second = 0] = name.startsWith(prefix) ? name.slice(prefix.length).split('-', 2).map(Number) : [];
  return [first || 0, second || 0];
}

/** Returns the timestamp of the last reset known to the file's writer, or 0. */
export const parseLogResetTimestamp = (name: string): number => Number(/-reset(\d+)-/.exec(name)?.[1] ?? 0);

/** Returns the log's total entry count when the file was written, or 0. */
export const parseLogSize = (name: string): number =>
  parseNameNumbers(name, EVENTS_PREFIX)[1] || parseNameNumbers(name, SIZE_PREFIX)[0];

export const buildFilePrefix = (prefix: string, numbers: readonly number[], resetAt: number): string =>
  `${prefix}${numbers.join('-')}-${resetAt > 0 ? `reset${resetAt}-` : ''}`;
