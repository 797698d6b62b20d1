import { homedir } from 'node:os';
import path from 'node:path';
import which from 'which';

/** An editor started from the Dock, or before ffmpeg was installed, lacks these in its PATH. */
function installFolders(): string[] {
  if (process.platform !== 'win32') {
    return ['/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin', '/usr/bin', '/snap/bin'];
  }
  const { LOCALAPPDATA = '', ProgramData = '', ProgramFiles = '' } = process.env;
  return [
    path.join(LOCALAPPDATA, 'Microsoft', 'WinGet', 'Links'),
    path.join(homedir(), 'scoop', 'shims'),
    path.join(ProgramData, 'chocolatey', 'bin'),
    path.join(ProgramFiles, 'ffmpeg', 'bin'),
    'C:\\ffmpeg\\bin',
  ];
}

/** Never a program in whatever folder is current, and no batch file, which would need a shell. */
async function search(name: string, folders: readonly string[]): Promise<string | undefined> {
  for (const folder of folders) {
    const file = path.isAbsolute(name) ? name : path.join(folder, name);
    if (!path.isAbsolute(file)) continue;
    const found = await which(file, { nothrow: true, pathExt: '.EXE' });
    if (found !== null) return found;
  }
  return undefined;
}

/** `configured` is the program or its folder, as a person would paste it; or empty, to search. */
export async function locateFfmpeg(configured: string): Promise<string | undefined> {
  const given = configured
    .trim()
    .replace(/^"(.*)"$/, '$1')
    .replace(/^~(?=[\\/])/, () => homedir());
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...installFolders()];
  return (await search(given || 'ffmpeg', folders)) ?? search('ffmpeg', [given]);
}
