import { join } from 'node:path';
import { installSideExtension } from './sideExtension';

export const BARE_SEARCH = 'Helper: Find Files';

export function installPictureHelper(extensions: string): void {
  installSideExtension(extensions, join(__dirname, 'pictureHelper.ts'), {
    name: 'helper',
    activationEvents: ['onFileSystem:shelf'],
    contributes: { commands: [{ command: 'helper.find', title: BARE_SEARCH }] },
  });
}
