// Usage: node esbuild.mjs [--debug]
import { build } from 'esbuild';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const isDebug = process.argv.includes('--debug');
const outputOptions = { target: 'es2024', charset: 'utf8', minify: !isDebug, sourcemap: isDebug && 'inline' };
const commonOptions = { ...outputOptions, bundle: true, metafile: true, logLevel: 'warning' };
/** Imports `vscode` once per bundle. Otherwise each module's `import * as vscode` requires and copies the API. */
const sharedVscodeImportPlugin = {
  name: 'one-vscode',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'api' ? { path, external: true } : { path, namespace: 'api' },
    );
    onLoad({ filter: /./, namespace: 'api' }, () => ({ contents: "export * from 'vscode';" }));
  },
};

const hostOptions = {
  ...commonOptions,
  format: 'cjs',
  plugins: [sharedVscodeImportPlugin],
  supported: { 'dynamic-import': false },
};
const pageOptions = { ...commonOptions, loader: { '.svg': 'text' }, legalComments: 'none' };

const builds = await Promise.all([
  build({
    ...hostOptions,
    platform: 'node',
    entryPoints: ['src/extension.ts'],
    external: ['./extension.web'],
    outdir: 'dist',
  }),
  build({ ...hostOptions, platform: 'browser', entryPoints: ['src/extension.web.ts'], outdir: 'dist' }),
  build({ ...commonOptions, entryPoints: ['src/solver/worker.ts'], outfile: 'dist/worker.js' }),
  build({ ...pageOptions, entryPoints: ['webview/overview/pages.ts'], outfile: 'dist/overviews.js' }),
  build({ ...pageOptions, entryPoints: ['webview/table/table.ts'], outfile: 'dist/table.js' }),
]);

const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
const packageDirectories = new Set(inputs.flatMap((path) => /^[^:]*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
const readLicense = (packageDirectory) => {
  const file = readdirSync(packageDirectory).find((entry) => /^LICENSE(\.md|\.txt)?$/.test(entry));
  return `${packageDirectory.split('node_modules/').at(-1)}\n\n${readFileSync(`${packageDirectory}/${file}`, 'utf8')}`;
};
writeFileSync('dist/licenses.txt', [...packageDirectories].sort().map(readLicense).join('\n\n'));
