import { readFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { buildManifestParts } from './contributes';
import { regenerateTables } from './docs';
import { buildEnglishBundle } from './messages';

const readText = (path: string) => readFileSync(path, 'utf8');

/** Returns the expected contents of each generated file, keyed by path. */
export async function generateFiles(): Promise<Record<string, string>> {
  const { generated, messages } = buildManifestParts();
  const toJson = (value: unknown) => JSON.stringify(value, undefined, 2);
  const contentsByPath = {
    'package.json': toJson({ ...JSON.parse(readText('package.json')), ...generated }),
    'package.nls.json': toJson(messages),
    'l10n/bundle.l10n.json': toJson(buildEnglishBundle()),
    'docs/commands.md': regenerateTables(readText('docs/commands.md')),
  };
  for (const [filepath, text] of Object.entries(contentsByPath)) {
    contentsByPath[filepath] = await format(text, { ...(await resolveConfig(filepath)), filepath });
  }
  return contentsByPath;
}
