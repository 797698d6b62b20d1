import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import manifest from '../../../package.json';
import { ROOT } from '../../../scripts/editor/paths';

export const EMPTY_PANEL = 'Bench: Empty Panel';
export const BASELINE_PANEL = 'Bench: Baseline';

/** Puts the reference extension into a profile's folder of extensions, for its next start. */
export async function installReference(extensions: string): Promise<void> {
  const outdir = join(extensions, 'bench.reference-1.0.0');
  const common = { absWorkingDir: __dirname, outdir, bundle: true, minify: true };
  await build({ ...common, entryPoints: ['extension.ts'], platform: 'node', external: ['vscode'] });
  await build({ ...common, entryPoints: ['baseline.ts'] });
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
  // Without its list of extensions, the editor looks through the folder again.
  rmSync(join(extensions, 'extensions.json'), { force: true });
}
