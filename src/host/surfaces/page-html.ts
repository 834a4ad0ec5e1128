import { getLanguage } from '../../language/locale';
import type { PageSetup } from '../../protocol/messages';

export type PageName = 'table' | 'statistics' | 'today';

/** The base URL of the extension's files, and its source expression in the Content Security Policy. */
interface ResourceLocation {
  readonly root: string;
  readonly cspSource: string;
}

export function buildPageHtml(
  name: PageName,
  script: string,
  setup: PageSetup,
  { root, cspSource }: ResourceLocation,
): string {
  const { nonce } = setup;
  return `<!doctype html>
<html lang="${getLanguage()}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src ${cspSource} data:; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Klondike</title>
<style nonce="${nonce}">html, body { height: 100%; margin: 0; padding: 0; overflow: hidden; }</style>
</head>
<body data-root="${root}">
<klondike-${name}></klondike-${name}>
<script id="setup" type="application/json">${JSON.stringify(setup).replaceAll('<', '\\u003c')}</script>
<script nonce="${nonce}">${script}</script>
</body>
</html>`;
}
