// Minimal edits of JSON with comments. The library's own `modify` reformats adjacent lines and drops comments.
import { parseTree, visit, type Node, type ParseError } from 'jsonc-parser';

/** The text is malformed at the 1-based `line`. */
export class JsoncError extends Error {
  readonly line: number;

  constructor(text: string, offset: number) {
    super(`Invalid JSON or unexpected value at offset ${offset}.`);
    this.line = text.slice(0, offset).split('\n').length;
  }
}

const OPTIONS = { allowTrailingComma: true };
const maskByteOrderMark = (text: string) => text.replace(/^\uFEFF/, ' ');
const getEnd = ({ offset, length }: { offset: number; length: number }) => offset + length;
const spliceText = (text: string, start: number, end: number, insertion = '') =>
  text.slice(0, start) + insertion + text.slice(end);

/** Throws `JsoncError` unless `text` is a well-formed object. */
export function parseObject(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(maskByteOrderMark(text), errors, OPTIONS);
  if (errors.length > 0 || root?.type !== 'object') throw new JsoncError(text, errors[0]?.offset ?? 0);
  return root;
}

/** Returns the value of `key` in `object`. Throws `JsoncError` if `key` is duplicated or its value is not of `type`. */
export function findValue(text: string, object: Node, key: string, type: Node['type']): Node | undefined {
  const values = (object.children ?? []).flatMap(({ children: [name, value] = [] }) =>
    name?.value === key && value ? [value] : [],
  );
  const invalidValue = values.find((value, index) => index > 0 || value.type !== type);
  if (invalidValue) throw new JsoncError(text, invalidValue.offset);
  return values[0];
}

/** Returns the comments and commas between the offsets `start` and `end`. */
function findTokens(text: string, start: number, end: number) {
  const tokens: { offset: number; length: number; isComma: boolean }[] = [];
  const addToken = (offset: number, length: number, isComma: boolean) => {
    if (offset >= start && offset < end) tokens.push({ offset, length, isComma });
  };
  visit(
    maskByteOrderMark(text),
    {
      onComment: (offset, length) => addToken(offset, length, false),
      onSeparator: (character, offset) => (character === ',' ? addToken(offset, 1, true) : undefined),
    },
    OPTIONS,
  );
  return tokens;
}

export const hasComments = (text: string, node: Node): boolean =>
  findTokens(text, node.offset, getEnd(node)).some(({ isComma }) => !isComma);

/** Appends `value` to the array `container`, or as `key` to the object `container`, in the indentation of `text`. */
export function appendChild(text: string, container: Node, value: unknown, key?: string): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const indentUnit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const indent = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', container.offset) + 1))?.[0] ?? '';
  const child = `\n${key === undefined ? '' : `"${key}": `}${JSON.stringify(value, undefined, indentUnit)}`;
  const lastChild = container.children?.at(-1);
  const contentEnd = lastChild ? getEnd(lastChild) : container.offset + 1;
  const trailingTokens = findTokens(text, contentEnd, getEnd(container));
  const hasTrailingComma = trailingTokens.some(({ isComma }) => isComma);
  const offset = Math.max(contentEnd, ...trailingTokens.map(getEnd));
  const suffix = hasTrailingComma ? ',' : container.length === 2 ? newline + indent : '';
  const appended = spliceText(text, offset, offset, child.replaceAll('\n', newline + indent + indentUnit) + suffix);
  return lastChild && !hasTrailingComma ? spliceText(appended, contentEnd, contentEnd, ',') : appended;
}

/** Removes the array element or property `node`, with one comma and the whitespace before it. Adjacent comments stay. */
export function removeChild(text: string, container: Node, node: Node): string {
  const siblings = container.children ?? [];
  const [previous, next] = [siblings[siblings.indexOf(node) - 1], siblings[siblings.indexOf(node) + 1]];
  const gapStart = previous ? getEnd(previous) : container.offset + 1;
  const tokensBefore = findTokens(text, gapStart, node.offset);
  const tokensAfter = findTokens(text, getEnd(node), next?.offset ?? getEnd(container));
  // A line comment before `node` must keep its line break, unless another follows.
  const isLineEnd = /^,?\r?\n/.test(text.slice(getEnd(node)));
  const keepsWhitespace = tokensBefore.at(-1)?.isComma === false && !isLineEnd;
  const start = keepsWhitespace ? node.offset : Math.max(gapStart, ...tokensBefore.map(getEnd));
  const comma = [...tokensAfter, ...tokensBefore].find(({ isComma }) => isComma);
  return [{ offset: start, length: getEnd(node) - start }, ...(comma ? [comma] : [])]
    .sort((first, second) => second.offset - first.offset)
    .reduce((edited, range) => spliceText(edited, range.offset, getEnd(range)), text);
}
