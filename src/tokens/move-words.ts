export const MOVE = /^[1-8a-d][1-8a-dhf](?:v[\da-f]{1,2})?$/i;

/** Blanks each run of lines that has only moves, from its first line that could not be cards. */
export function blankOutSolution(lines: readonly string[]): string[] {
  let isSolution = false;
  return lines.map((line) => {
    const words = line.match(/\w+/g) ?? [];
    const hasOnlyMoves = words.every((word) => MOVE.test(word));
    isSolution = hasOnlyMoves && (isSolution || words.filter((word) => /^\d[\dab]/i.test(word)).length > 1);
    return isSolution ? '' : line;
  });
}
