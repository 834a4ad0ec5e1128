export const sumBy = <Item>(items: readonly Item[], getValue: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + getValue(item), 0);

export const sumValues = (values: readonly number[]): number => sumBy(values, (value) => value);

export const computeMean = (values: readonly number[]): number => sumValues(values) / values.length;

/** Limits `value` to the range from `min` to `max`. Returns `min` if it exceeds `max`. */
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));
