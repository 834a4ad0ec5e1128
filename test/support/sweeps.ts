/** Returns the iteration count of a seeded sweep: `fullSize` with `--full`, otherwise `defaultSize`. */
export const getSweepSize = (defaultSize: number, fullSize: number): number =>
  process.env.KLONDIKE_FULL_SWEEPS ? fullSize : defaultSize;
