// An oxlint plugin whose rule `layers/imports` enforces the import table of docs/architecture.md.
import { dirname, join, matchesGlob, relative, sep } from 'node:path';

const ENGINE = 'src/engine/**';
const SOLVER_INTERFACE = 'src/solver/{requests,solver,loss,findings}';
const CORE_IMPORTS = ['src/{engine,core,games,records,sharing,language,protocol}/**', SOLVER_INTERFACE];
const HOST_IMPORTS = [...CORE_IMPORTS, 'src/host/**', 'valibot'];

/** Maps a glob of files to globs of the modules and packages that they may import. The first matching key applies. */
const ALLOWED_IMPORTS = {
  [ENGINE]: [ENGINE],
  'src/language/**': ['src/{engine,language}/**', '@messageformat/parser'],
  'src/tokens/**': ['src/{engine,tokens}/**'],
  'src/games/**': ['src/{engine,games,language,tokens}/**', 'valibot'],
  'src/solver/**': ['src/{engine,solver}/**', 'src/games/*/rules'],
  'src/protocol/**': ['src/{engine,language,protocol}/**'],
  'src/records/fields/**': ['src/{engine,games,records/fields}/**', 'valibot'],
  'src/records/**': [
    'src/{engine,games,records,protocol}/**',
    SOLVER_INTERFACE,
    'valibot',
    'glicko2-lite',
    '@exodus/bytes/**',
  ],
  'src/sharing/**': ['src/{engine,sharing,tokens,games,records}/**'],
  'src/core/**': CORE_IMPORTS,
  // Unit tests run these without an editor.
  'src/host/{commands/**,storage/**,session.ts,settings.ts,store.ts}': HOST_IMPORTS,
  'src/host/work/{agent-config,jsonc-edits}.ts': [...HOST_IMPORTS, 'jsonc-parser'],
  'src/host/platform/node*.ts': [...HOST_IMPORTS, 'vscode', 'node:*', 'node:*/**'],
  'src/host/**': [...HOST_IMPORTS, 'vscode'],
  'src/extension*.ts': ['src/host/**', 'src/extension*', 'vscode'],
  'src/**': [],
  'webview/**': [
    'webview/**',
    'src/{protocol/*,engine/cards,engine/calendar,engine/math,engine/position,language/*}',
    '{lit,@vscode/codicons}/**',
  ],
};

const toPosixPath = (path) => path.replaceAll(sep, '/');

function createImportsRule(context) {
  const file = toPosixPath(relative(context.cwd, context.filename));
  const [layer, allowedGlobs] = Object.entries(ALLOWED_IMPORTS).find(([glob]) => matchesGlob(file, glob)) ?? [];
  if (!layer) return {};
  const checkImport = ({ source }) => {
    if (typeof source?.value !== 'string') return;
    const target = source.value.startsWith('.') ? toPosixPath(join(dirname(file), source.value)) : source.value;
    if (allowedGlobs.some((glob) => matchesGlob(target, glob) || matchesGlob(`${target}/index`, glob))) return;
    context.report({
      node: source,
      message: `${layer} may not import ${target}. Allowed: ${allowedGlobs.join(', ')}.`,
    });
  };
  return {
    ImportDeclaration: checkImport,
    ImportExpression: checkImport,
    ExportAllDeclaration: checkImport,
    ExportNamedDeclaration: checkImport,
    TSImportType: checkImport,
  };
}

export default { meta: { name: 'layers' }, rules: { imports: { create: createImportsRule } } };
