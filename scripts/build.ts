import { existsSync, readdirSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import * as esbuild from 'esbuild';
import { buildHandAssets } from './model/handAssets';

const watching = process.argv.includes('--watch');

const common: esbuild.BuildOptions = {
  bundle: true,
  minify: !watching,
  sourcemap: watching ? 'inline' : false,
  logLevel: watching ? 'info' : 'warning',
  legalComments: 'none',
  charset: 'utf8',
};

/** Leaves the imports that `rename` has a name for to be loaded at run time. */
function loadLater(rename: (args: esbuild.OnResolveArgs) => string | false): esbuild.Plugin {
  return {
    name: 'load later',
    setup(build) {
      build.onResolve({ filter: /./ }, (args) => {
        const path = rename(args);
        return path ? { path, external: true } : undefined;
      });
    },
  };
}

/** Icons are imported as short inline markup, exact to a hundredth of a pixel. */
const icons: esbuild.Plugin = {
  name: 'icons',
  setup(build) {
    build.onLoad({ filter: /\.svg$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8'))
        .replace(/ xmlns="[^"]*"/, '')
        .replace(' width="16" height="16"', '')
        .replace(/(\.\d\d)\d+/g, '$1')
        .replace(/(\.\d)0/g, '$1')
        .replace(/(?<=[ A-Z])0\./g, '.'),
      loader: 'text',
    }));
  },
};

const host: esbuild.BuildOptions = {
  ...common,
  // Only the camera page needs `ws`, so it has a file of its own.
  entryPoints: { extension: 'src/extension.ts', ws: 'ws' },
  plugins: [loadLater(({ path, kind }) => path === 'ws' && kind !== 'entry-point' && './ws.js')],
  outdir: 'dist',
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
  plugins: [
    icons,
    // The import map in a panel's HTML says where `pages/` is.
    loadLater(({ path, kind, importer }) => {
      const ours = kind === 'dynamic-import' && !importer.includes('node_modules');
      return ours && `pages/${basename(path)}.js`;
    }),
  ],
};

/** The modules that a page loads with `import()`, once it needs them. */
const pageParts: esbuild.BuildOptions = {
  ...pages,
  entryPoints: [
    'webview/hand/session.ts',
    'webview/images/scenes/scenes.ts',
    'webview/images/svg.ts',
  ],
  entryNames: '[name]',
  format: 'esm',
  inject: ['webview/ui/translations.ts'],
};

export const BUNDLES = [host, pages, pageParts];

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
