// Loaded at activation, so this file has no imports.

/**
 * Returns the `text` parameter of a `/call-back` link, or `undefined` for another path. The editor has already decoded
 * `query`, so it is not decoded again, and `&` ends the text only if another parameter follows.
 */
export function parseCallBackLink({ path, query }: { path: string; query: string }): string | undefined {
  return path === '/call-back' ? (/(?:^|&)text=(.*?)(?:&\w+=|$)/s.exec(query)?.[1] ?? '') : undefined;
}
