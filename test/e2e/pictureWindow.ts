import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import manifest from '../../package.json';
import type { Editor } from '../support/editor';

export const BARE_SEARCH = 'Helper: Find Files';

/** Loads the editor's window again, on a folder or a workspace file, with `pictureHelper.ts`. */
export async function reopenWithHelper(editor: Editor, kind: 'folder' | 'workspace', path: string) {
  const helper = join(editor.profile.userData, 'helper');
  await build({
    entryPoints: [join(__dirname, 'pictureHelper.ts')],
    outfile: join(helper, 'main.js'),
    bundle: true,
    platform: 'node',
    external: ['vscode'],
  });
  writeFileSync(
    join(helper, 'package.json'),
    JSON.stringify({
      publisher: 'test',
      name: 'helper',
      version: '1.0.0',
      engines: { vscode: manifest.engines.vscode },
      main: 'main.js',
      activationEvents: ['onFileSystem:shelf'],
      contributes: { commands: [{ command: 'helper.find', title: BARE_SEARCH }] },
    }),
  );
  const url = new URL(editor.page.url());
  const payload = [['extensionDevelopmentPath', `vscode-remote://${url.host}${helper}`]];
  url.search = `${new URLSearchParams({ [kind]: path, payload: JSON.stringify(payload) })}`;
  await editor.page.goto(url.href);
  await editor.waitUntilLoaded();
}
