/** A line, or a list that was in brackets. */
export interface TextSegment {
  readonly text: string;
  /** 1-based line number. */
  readonly line: number;
  /** An element of a nested list, and so a pile even if it is empty. */
  readonly isList?: boolean;
}

/** An innermost list, another bracket, a line break, or the text between them. */
const TOKEN = /\[[^[\]]*\]|[[\]\n]|[^[\]\n]+/g;
const CARD_OBJECT = /\{[^{}[\]]{10,200}\}/g;

const extractField = (object: string, names: string) =>
  new RegExp(String.raw`\b(?:${names})["']?\s*:\s*["']?([^\s"',}]+)`, 'i').exec(object)?.[1];

/** Converts `{ "rank": "7", "suit": "hearts", "faceUp": false }` to `<7 of hearts>`, keeping line breaks. */
function convertCardObject(object: string): string {
  const [rank, suit] = [extractField(object, 'rank|value'), extractField(object, 'suit')];
  if (!rank || !suit) return object;
  const rankText = { 1: 'A', 11: 'J', 12: 'Q', 13: 'K' }[rank] ?? rank;
  const card = suit.length > 1 ? `${rankText} of ${suit}` : rankText + suit;
  const isDown =
    /false/i.test(extractField(object, '(?:is_?)?(?:face_?up|up|visible)') ?? '') ||
    /true/i.test(extractField(object, '(?:is_?)?(?:face_?down|down|hidden)') ?? '');
  return (isDown ? `<${card}>` : card) + object.replace(/[^\n]/g, '');
}

/** Splits `lines` into segments. An inner list in JSON or source code is one segment, even across lines. */
export function splitSegments(lines: readonly string[]): { segments: TextSegment[]; hasNestedLists: boolean } {
  const source = lines.join('\n').replace(CARD_OBJECT, convertCardObject);
  const hasNestedLists = /\[\s*\[/.test(source);
  const segments: TextSegment[] = [];
  let [line, depth, pending] = [1, 0, { text: '', line: 1 }];
  for (const [token] of `${source}\n`.matchAll(TOKEN)) {
    depth = Math.max(0, depth + Number(token === '[') - Number(token === ']'));
    const text = token.replaceAll('\n', ' ');
    const isList = hasNestedLists && depth > 0 && /^\[./s.test(token);
    const list = isList ? [{ text: text.slice(1, -1), line, isList }] : [];
    line += token.split('\n').length - 1;
    if (isList || token === '\n') {
      segments.push(pending, ...list);
      pending = { text: '', line };
    } else pending.text += text;
  }
  return { segments, hasNestedLists };
}
