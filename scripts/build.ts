import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import * as esbuild from 'esbuild';
import { buildHandAssets } from './model/handAssets';

const watching = process.argv.includes('--watch');

const common: esbuild.BuildOptions = {
  bundle: true,
  minify: !watching,
  sourcemap: watching ? 'inline' : false,
  logLevel: watching ? 'info' : 'warning',
  legalComments: 'none',
};

const host: esbuild.BuildOptions = {
  ...common,
  entryPoints: ['src/extension.ts'],
  outfile: 'dist/extension.js',
  platform: 'node',
  target: 'node20',
  // The last two are optional native speed-ups of `ws`, which does without them.
  external: ['vscode', 'bufferutil', 'utf-8-validate'],
};

/** Each folder of `parent` that holds a `main.ts` becomes a bundle named after it. */
function entriesIn(parent: string): { in: string; out: string }[] {
  return readdirSync(parent)
    .map((folder) => ({ in: `${parent}/${folder}/main.ts`, out: folder }))
    .filter((entry) => existsSync(entry.in));
}

const pages: esbuild.BuildOptions = {
  ...common,
  entryPoints: ['webview', 'webview/games', 'webview/hand'].flatMap(entriesIn),
  outdir: 'dist/pages',
  target: ['chrome120', 'firefox130', 'safari17'],
  loader: { '.svg': 'text' },
};

export const BUNDLES = [host, pages];

async function run(options: esbuild.BuildOptions): Promise<void> {
  if (watching) await (await esbuild.context(options)).watch();
  else await esbuild.build(options);
}

async function main(): Promise<void> {
  await rm('dist', { recursive: true, force: true });
  await buildHandAssets('dist/hand');
  await Promise.all(BUNDLES.map(run));
}

if (require.main === module) void main();
