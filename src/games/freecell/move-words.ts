import { CELLS } from '../../engine/position';
import { stripMarkup } from '../../tokens/board-lines';
import { MOVE } from '../../tokens/move-words';

// Finds the moves of a published FreeCell solution among prose and boards.

const CARD = /^(?:10|[2-9atjqk])[cdhs]$/i;
const IN_WORDS =
  /^move (?:a card|(\d+) cards) from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)/i;
/** `21.` is a move, unless the text has a first ordinal such as `1.` */
const FIRST_ORDINAL = /(?:^|\s)(?:0?[01]|10)[.)]\s+[1-8a-d][1-8a-dhf]\b/im;
const ORDINALS = /\b\d+[.)](?=\s+\w)/g;
/** A deal number or a move count at the start of a line. Two digits and a space are a move. */
const LEADING_NUMBER = /^\s*(?:\d{3,}[.)]?\s|\d\s|\d\d\t(?=\w+ ))/;
const BOARD_LABEL = /^(?:found(?:ation)?s|free ?cells|fc|)$/i;

const toPileNotation = (kind = '', index = ''): string =>
  (/stack/i.test(kind) ? String(Number(index) + 1) : kind ? CELLS[Number(index)] : 'h') ?? '?';

/** Returns up to `limit` words from lines that are mostly moves. Short invalid words are kept for reporting. */
export function findMoveWords(allLines: readonly string[], limit: number): string[] {
  // Where the boards are shown too, each move has this label.
  const labelled = allLines.filter((line) => /^\W*move: /i.test(line));
  const lines = labelled.length > 0 ? labelled : allLines.filter((line) => line.length > 1);
  const hasOrdinals = lines.some((line) => FIRST_ORDINAL.test(line));
  const moveWords: string[] = [];
  let previous: 'moves' | 'board' | undefined;
  for (const line of lines) {
    if (moveWords.length >= limit) break;
    const words = splitWords(stripMarkup(line), hasOrdinals);
    const moveCount = words.filter((word) => MOVE.test(word)).length;
    // `4C` is both a card and a move, so a row of only such cards is identified by the row above it.
    const isBoard = words.every((word) => CARD.test(word)) && (moveCount < words.length || previous === 'board');
    const isMoves = 2 * moveCount > words.length || (previous === 'moves' && MOVE.test(words[0] ?? ''));
    previous = words.length === 0 ? undefined : isBoard ? 'board' : isMoves ? 'moves' : undefined;
    if (previous === 'moves') for (const word of words) if (!/^\p{L}{3,}$/u.test(word)) moveWords.push(word);
  }
  return moveWords.slice(0, limit);
}

function splitWords(line: string, hasOrdinals: boolean): string[] {
  const [verboseMove, count, fromKind, from, toKind, to] = IN_WORDS.exec(line) ?? [];
  if (verboseMove)
    return [
      toPileNotation(fromKind, from) + toPileNotation(toKind, to) + (count ? `v${Number(count).toString(16)}` : ''),
    ];
  const [, label, rest = line] = /^([^:]*):(.*)$/.exec(line) ?? [];
  if (label !== undefined && BOARD_LABEL.test(label)) return [];
  return (hasOrdinals ? rest.replace(ORDINALS, '') : rest).replace(LEADING_NUMBER, '').match(/[\p{L}\d]+/gu) ?? [];
}
