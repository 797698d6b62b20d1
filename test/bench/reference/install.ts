import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from '../../../scripts/editor/paths';
import { installSideExtension } from '../../support/sideExtension';

export const EMPTY_PANEL = 'Bench: Empty Panel';
export const BASELINE_PANEL = 'Bench: Baseline';

export function installReference(extensions: string): void {
  const commands = [
    { command: 'bench.empty', title: EMPTY_PANEL },
    { command: 'bench.baseline', title: BASELINE_PANEL },
  ];
  const outdir = installSideExtension(extensions, join(__dirname, 'extension.ts'), {
    name: 'reference',
    contributes: { commands },
  });
  buildSync({ entryPoints: [join(__dirname, 'baseline.ts')], outdir, bundle: true, minify: true });
  cpSync(join(ROOT, 'dist/hand'), join(outdir, 'hand'), { recursive: true });
}
