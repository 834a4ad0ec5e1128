export const toShuffled = <T>(items: readonly T[], random: () => number): T[] =>
  items
    .map((item) => ({ item, sortKey: random() }))
    .sort((a, b) => a.sortKey - b.sortKey)
    .map(({ item }) => item);
