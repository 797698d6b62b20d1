import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import manifest from '../../../package.json';
import { ROOT } from '../../../scripts/editor/paths';

export const EMPTY_PANEL = 'Bench: Empty Panel';
export const BASELINE_PANEL = 'Bench: Baseline';

/** Puts the reference extension into a profile's folder of extensions, before its first start. */
export function installReference(extensions: string): void {
  const outdir = join(extensions, 'bench.reference-1.0.0');
  const common = { absWorkingDir: __dirname, outdir, bundle: true, minify: true };
  buildSync({ ...common, entryPoints: ['extension.ts'], platform: 'node', external: ['vscode'] });
  buildSync({ ...common, entryPoints: ['baseline.ts'] });
  cpSync(join(ROOT, 'dist/hand'), join(outdir, 'hand'), { recursive: true });
  const commands = [
    { command: 'bench.empty', title: EMPTY_PANEL },
    { command: 'bench.baseline', title: BASELINE_PANEL },
  ];
  writeFileSync(
    join(outdir, 'package.json'),
    JSON.stringify({
      publisher: 'bench',
      name: 'reference',
      version: '1.0.0',
      engines: { vscode: manifest.engines.vscode },
      main: 'extension.js',
      contributes: { commands },
    }),
  );
}
