// npm run manifest: generates package.json, package.nls.json, the l10n bundle and the tables of docs/commands.md.
import { writeFileSync } from 'node:fs';
import { generateFiles } from './files';

void generateFiles().then((files) => Object.entries(files).forEach(([path, text]) => writeFileSync(path, text)));
