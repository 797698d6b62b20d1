import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import manifest from '../../package.json';

/** Builds an extension to run beside Arcade, before a profile's first start. Returns its folder. */
export function installSideExtension(
  extensions: string,
  entry: string,
  declared: { name: string; [field: string]: unknown },
): string {
  const folder = join(extensions, `test.${declared.name}-1.0.0`);
  const host = { bundle: true, minify: true, platform: 'node', external: ['vscode'] } as const;
  buildSync({ ...host, entryPoints: [entry], outfile: join(folder, 'main.js') });
  const engines = { vscode: manifest.engines.vscode };
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ publisher: 'test', version: '1.0.0', engines, main: 'main.js', ...declared }),
  );
  return folder;
}
