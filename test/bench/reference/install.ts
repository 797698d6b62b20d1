import { once } from 'node:events';
import { cpSync, createReadStream } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../../scripts/editor/paths';
import { installSideExtension } from '../../support/sideExtension';

export const EMPTY_PANEL = 'Bench: Empty Panel';
export const EMPTY_VIEW = 'Bench: Focus on Empty View';
export const BASELINE_PANEL = 'Bench: Baseline';

/** Returns the folder that holds the baseline's script and its `hand` folder. */
export function installReference(extensions: string): string {
  const commands = [
    { command: 'bench.empty', title: EMPTY_PANEL },
    { command: 'bench.baseline', title: BASELINE_PANEL },
  ];
  const outdir = installSideExtension(extensions, join(__dirname, 'extension.ts'), {
    name: 'reference',
    contributes: {
      commands,
      viewsContainers: { activitybar: [{ id: 'bench', title: 'Bench', icon: '$(beaker)' }] },
      views: { bench: [{ id: 'bench.view', type: 'webview', name: 'Empty' }] },
    },
  });
  buildSync({ entryPoints: [join(__dirname, 'baseline.ts')], outdir, bundle: true, minify: true });
  cpSync(join(ROOT, 'dist/hand'), join(outdir, 'hand'), { recursive: true });
  return outdir;
}

const TYPES = { '.js': 'text/javascript', '.wasm': 'application/wasm' };
const PAGE = '<!doctype html><main data-assets="hand"></main><script src="baseline.js"></script>';

/** The address of the same baseline outside the editor, for a plain tab. */
export async function serveBaseline(folder: string): Promise<string> {
  const server = createServer(({ url = '/' }, response) => {
    if (url === '/') return void response.setHeader('content-type', 'text/html').end(PAGE);
    response.setHeader('content-type', TYPES[extname(url)] ?? 'application/octet-stream');
    const file = createReadStream(join(folder, join('/', url)));
    file.on('error', () => response.writeHead(404).end()).pipe(response);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
