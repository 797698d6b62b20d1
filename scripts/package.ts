import { createVSIX } from '@vscode/vsce';
import { ROOT, VSIX } from './editor/paths';
import { runMain, succeeds } from './editor/processes';

runMain(async () => {
  if (!(await succeeds([process.execPath, 'esbuild.mjs']))) throw new Error('The build failed.');
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
});
