import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import process from 'node:process';
import * as esbuild from 'esbuild';
import { require } from 'tsx/cjs/api';

const watching = process.argv.includes('--watch');

const BROWSERS = ['chrome120', 'firefox130', 'safari17'];

const common = {
  bundle: true,
  minify: !watching,
  sourcemap: watching && 'inline',
  logLevel: watching ? 'info' : 'warning',
  legalComments: 'none',
  charset: 'utf8',
  metafile: true,
  // With this flag it only prints what it would bundle, for the third-party notices.
  write: !process.argv.includes('--list'),
};

/** Otherwise each file asks the editor for its API and copies all of it, which slows the start. */
const oneApi = {
  name: 'one-api',
  setup(build) {
    build.onResolve({ filter: /^vscode$/ }, ({ path, namespace }) =>
      namespace === 'api' ? { path, external: true } : { path, namespace: 'api' },
    );
    build.onLoad({ filter: /./, namespace: 'api' }, () => ({ contents: "export * from 'vscode'" }));
  },
};

const host = {
  ...common,
  entryPoints: ['src/extension.ts', 'src/onNode.ts'],
  outdir: 'dist',
  platform: 'node',
  target: 'node20',
  // The last two are optional native speed-ups of `ws`, which does without them.
  external: ['./onNode', 'bufferutil', 'utf-8-validate'],
  plugins: [oneApi],
  // Only `require` gives an extension's modules the editor's API.
  supported: { 'dynamic-import': false },
};

const web = {
  ...common,
  entryPoints: ['src/web.ts'],
  outdir: 'dist',
  format: 'cjs',
  target: BROWSERS,
  plugins: [oneApi],
};

/** Each folder of `parent` that holds a `main.ts` becomes a bundle named after it. */
const entriesIn = (parent) =>
  readdirSync(parent)
    .map((folder) => ({ in: `${parent}/${folder}/main.ts`, out: folder }))
    .filter((entry) => existsSync(entry.in));

const pages = {
  ...common,
  entryPoints: ['webview', 'webview/games', 'webview/hand'].flatMap(entriesIn),
  outdir: 'dist/pages',
  target: BROWSERS,
  loader: { '.svg': 'text' },
};

if (common.write) {
  await rm('dist', { recursive: true, force: true });
  await require('./scripts/model/handAssets.ts', import.meta.url).buildHandAssets('dist/hand');
}
const start = async (options) =>
  watching ? (await esbuild.context(options)).watch() : esbuild.build(options);
const builds = await Promise.all([host, web, pages].map(start));
if (!common.write) process.stdout.write(JSON.stringify(builds.map(({ metafile }) => metafile)));
