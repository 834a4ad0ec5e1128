/** A long-running job that yields its progress in [0, 1] after each slice, so that the event loop can run. */
export type SlicedJob<T> = Generator<number, T, void>;

/** Cost is measured in characters of JSON parsed or serialized. One slice takes a few milliseconds. */
const SLICE_COST_BUDGET = 500_000;

/** Returns a function that accumulates `cost`, and returns true each time `SLICE_COST_BUDGET` is reached. */
export function createSliceMeter(): (cost: number) => boolean {
  let accumulatedCost = 0;
  return (cost) => {
    accumulatedCost += cost;
    if (accumulatedCost < SLICE_COST_BUDGET) return false;
    accumulatedCost = 0;
    return true;
  };
}

/** The cost of one cheap step, such as indexing an entry of the attempt log. */
const ITEM_COST = 500;

/** Calls `visit` for each of `items`, in slices. */
export function* visitInSlices<T>(items: readonly T[], visit: (item: T) => unknown): SlicedJob<void> {
  const isSliceFull = createSliceMeter();
  for (const [index, item] of items.entries()) {
    visit(item);
    if (isSliceFull(ITEM_COST)) yield index / items.length;
  }
}

/** Runs `job` to completion synchronously. */
export function runJob<T>(job: SlicedJob<T>): T {
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}
