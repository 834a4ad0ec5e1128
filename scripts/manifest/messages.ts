import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as ts from 'typescript/ast';
import { API } from 'typescript/sync';

const MESSAGE_TAGS = ['t', 'term', 'simple'];

export interface SourceMessage {
  readonly tag: string;
  readonly text: string;
  /** The property names of the template's argument object. */
  readonly argumentNames: readonly string[];
}

function extractFileMessages(api: API, path: string): SourceMessage[] {
  const source = readFileSync(path, 'utf8');
  const messages: SourceMessage[] = [];
  const visitNode = (node: ts.Node): void => {
    if (ts.isTaggedTemplateExpression(node) && ts.isIdentifier(node.tag) && MESSAGE_TAGS.includes(node.tag.text)) {
      messages.push({ tag: node.tag.text, ...parseTemplate(node.template, path) });
    }
    node.forEachChild(visitNode);
  };
  if (MESSAGE_TAGS.some((tag) => source.includes(`${tag}\``))) visitNode(api.createSourceFile(path, source).sourceFile);
  return messages;
}

function parseTemplate(template: ts.TemplateLiteral, path: string): Omit<SourceMessage, 'tag'> {
  if (ts.isNoSubstitutionTemplateLiteral(template)) return { text: template.text, argumentNames: [] };
  const [{ expression, literal }, ...extraSpans] = template.templateSpans;
  const text = template.head.text.trimEnd();
  if (extraSpans.length > 0 || literal.text || !ts.isObjectLiteralExpression(expression)) {
    throw new Error(`${path}: the arguments of “${text}” must be one object literal at the end of the template.`);
  }
  return {
    text,
    argumentNames: expression.properties.map(({ name }) => (name && ts.isIdentifier(name) ? name.text : '')),
  };
}

/** Returns every tagged-template message in `src` and `webview`. */
export function extractMessages(): SourceMessage[] {
  using api = new API();
  return ['src', 'webview']
    .flatMap((directory) => readdirSync(directory, { recursive: true }).map((name) => join(directory, String(name))))
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => extractFileMessages(api, path));
}

/** Returns the source bundle for translators, which maps each English message to itself. */
export function buildEnglishBundle(): Record<string, string> {
  const texts = extractMessages().map(({ text }) => text);
  return Object.fromEntries(texts.sort().map((text) => [text, text]));
}
