import which from 'which';

/** The first of these names or paths that is a program on this computer. */
export function findProgram(...candidates: string[]): string | undefined {
  return candidates.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

interface InstallCommands {
  readonly linux: string;
  readonly darwin: string;
  readonly win32: string;
}

function missing(name: string, { linux, darwin, win32 }: InstallCommands): never {
  const command = { darwin, win32 }[process.platform as string] ?? linux;
  throw new Error(`${name} was not found. Install it with: ${command}`);
}

/** Any browser of the Chromium family will do. ARCADE_CHROMIUM names a particular one. */
export function findChromium(): string {
  const chosen = process.env.ARCADE_CHROMIUM;
  if (chosen) {
    const found = findProgram(chosen);
    if (!found) throw new Error(`ARCADE_CHROMIUM is ${chosen}, which is not a program.`);
    return found;
  }
  return (
    findProgram(
      'google-chrome',
      'chromium',
      'chromium-browser',
      'microsoft-edge',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
    ) ??
    missing('Chromium', {
      linux: 'sudo apt-get install chromium',
      darwin: 'brew install --cask google-chrome',
      win32: 'winget install Google.Chrome',
    })
  );
}

export function findFfmpeg(): string {
  return (
    findProgram('ffmpeg') ??
    missing('ffmpeg', {
      linux: 'sudo apt-get install ffmpeg',
      darwin: 'brew install ffmpeg',
      win32: 'winget install Gyan.FFmpeg',
    })
  );
}
