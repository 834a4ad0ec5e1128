const DAY_MS = 86_400_000;

/** Returns the days from 1970-01-01 to an ISO `date` such as `2026-12-25`. */
export const toEpochDay = (date: string): number => Date.parse(date) / DAY_MS;

export const formatEpochDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

export const isDate = (text: unknown): text is string =>
  typeof text === 'string' && Number.isInteger(toEpochDay(text)) && formatEpochDay(toEpochDay(text)) === text;
