import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { ROOT, VSIX } from './editor/paths';
import { runMain, succeeds } from './editor/processes';
import { extensionPage } from './extensionPage';

/** The package has it as its `readme.md`. */
const PAGE = 'dist/readme.md';

runMain(async () => {
  if (!(await succeeds([process.execPath, 'esbuild.mjs']))) throw new Error('The build failed.');
  const read = (file: string): string => readFileSync(join(ROOT, file), 'utf8');
  const hasRepository = 'repository' in (JSON.parse(read('package.json')) as object);
  writeFileSync(join(ROOT, PAGE), extensionPage(read('README.md'), hasRepository));
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    readmePath: PAGE,
    dependencies: false,
    allowMissingRepository: true,
  });
});
