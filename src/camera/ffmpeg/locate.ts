import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import which from 'which';

/** Without the right to make links, winget leaves ffmpeg in `Gyan.FFmpeg…/<build>/bin`. */
export async function wingetFolders(packages: string): Promise<string[]> {
  const inside = async (folder: string): Promise<string[]> =>
    (await readdir(folder).catch(() => [])).map((name) => path.join(folder, name));
  const ours = (await inside(packages)).filter((folder) =>
    /^Gyan\.FFmpeg/.test(path.basename(folder)),
  );
  const builds = (await Promise.all(ours.map(inside))).flat();
  const newestFirst = builds.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return newestFirst.map((build) => path.join(build, 'bin'));
}

/** An editor started from the Dock, or before ffmpeg was installed, lacks these in its PATH. */
async function installFolders(): Promise<string[]> {
  if (process.platform !== 'win32') {
    return ['/opt/homebrew/bin', '/usr/local/bin', '/opt/local/bin', '/usr/bin', '/snap/bin'];
  }
  const { LOCALAPPDATA = '', ProgramData = '', ProgramFiles = '' } = process.env;
  const winget = path.join(LOCALAPPDATA, 'Microsoft', 'WinGet');
  return [
    path.join(winget, 'Links'),
    ...(await wingetFolders(path.join(winget, 'Packages'))),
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
  const folders = [...(process.env.PATH ?? '').split(path.delimiter), ...(await installFolders())];
  return (await search(given || 'ffmpeg', folders)) ?? search('ffmpeg', [given]);
}
