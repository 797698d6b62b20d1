import { createVSIX } from '@vscode/vsce';
import { ROOT, VSIX } from './editor/paths';
import { runMain, script, succeeds } from './editor/processes';

runMain(async () => {
  if (!(await succeeds(script('scripts/build.ts')))) throw new Error('The build failed.');
  await createVSIX({
    cwd: ROOT,
    packagePath: VSIX,
    dependencies: false,
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
});
