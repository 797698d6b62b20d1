// The programs that the tests need: where each is looked for, and how it is installed.
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import {
  apt,
  brew,
  conda,
  PLAYWRIGHT_BROWSERS,
  playwrightChromium,
  playwrightLibraries,
  tarball,
  winget,
} from './installers';
import { DOWNLOADS } from './paths';
import { type Command, findBrowser, findProgram } from './processes';
import { type Program, required } from './setUp';

const NEWEST_CODE_SERVER = '4.114.0';
/** The nearest to the oldest VS Code that the manifest allows. */
const OLDEST_CODE_SERVER = '4.99.4';

function onThisSystem(commands: { linux: string; darwin: string; win32: string }): string {
  return (
    { darwin: commands.darwin, win32: commands.win32 }[process.platform as string] ?? commands.linux
  );
}

/** The one that the variable names, if it is set. */
function chosenBy(variable: string): string | undefined {
  const chosen = process.env[variable];
  const found = chosen && findProgram(chosen);
  if (chosen && !found) throw new Error(`${variable} is ${chosen}, which is not a program.`);
  return found || undefined;
}

function filesIn(folder: string, name: RegExp): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(basename(path)))
    .map((path) => join(folder, path));
}

/** Any of the family will do. One without a window leaves more of the processor to the tests. */
export const CHROMIUM: Program<string> = {
  name: 'Chromium',
  find: () =>
    chosenBy('ARCADE_CHROMIUM') ??
    findBrowser(
      'chromium-headless-shell',
      'google-chrome',
      'chromium',
      'chromium-browser',
      'microsoft-edge',
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
      ...filesIn(PLAYWRIGHT_BROWSERS, /^(chrome-headless-shell|headless_shell)(\.exe)?$/),
    ),
  installers: [
    apt('chromium-headless-shell', 'fonts-dejavu-core'),
    playwrightChromium,
    playwrightLibraries,
  ],
  advice: onThisSystem({
    linux: 'sudo apt-get install chromium',
    darwin: 'brew install --cask google-chrome',
    win32: 'winget install Google.Chrome',
  }),
};

const WINGET = join(homedir(), 'AppData/Local/Microsoft/WinGet');

function byConda(spec: string, prefix: string): string {
  return `micromamba create --prefix ${prefix} --channel conda-forge ${spec} (micromamba is at https://mamba.readthedocs.io)`;
}

const FFMPEG_9_PREFIX = join(DOWNLOADS, 'ffmpeg-9');
const findFfmpeg9 = (): string | undefined =>
  findProgram(join(FFMPEG_9_PREFIX, 'bin/ffmpeg'), join(FFMPEG_9_PREFIX, 'Library/bin/ffmpeg.exe'));

export const FFMPEG_9: Program<string> = {
  name: 'ffmpeg 9',
  find: findFfmpeg9,
  installers: [conda('ffmpeg=9', FFMPEG_9_PREFIX)],
  advice: byConda('ffmpeg=9', FFMPEG_9_PREFIX),
};

export const FFMPEG: Program<string> = {
  name: 'ffmpeg',
  find: () =>
    chosenBy('ARCADE_FFMPEG') ??
    // winget adds its folder to the PATH of new terminals only.
    findProgram('ffmpeg', ...filesIn(WINGET, /^ffmpeg\.exe$/)) ??
    findFfmpeg9(),
  installers: [apt('ffmpeg'), brew('ffmpeg'), winget('Gyan.FFmpeg'), ...FFMPEG_9.installers],
  advice: onThisSystem({
    linux: 'sudo apt-get install ffmpeg',
    darwin: 'brew install ffmpeg',
    win32: 'winget install Gyan.FFmpeg',
  }),
};

export const FIREFOX: Program<string> = {
  name: 'Firefox',
  find: () =>
    findBrowser('firefox', 'firefox-esr', '/Applications/Firefox.app/Contents/MacOS/firefox'),
  installers: [apt('firefox-esr'), brew('--cask', 'firefox')],
  advice: onThisSystem({
    linux: 'sudo apt-get install firefox-esr',
    darwin: 'brew install --cask firefox',
    win32: 'winget install Mozilla.Firefox',
  }),
};

/** conda-forge's launcher splits paths at spaces and takes any `node`, so it is gone around. */
function codeServerIn(prefix: string): Command | undefined {
  const node = join(prefix, 'bin/node');
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  if (existsSync(node) && existsSync(entry)) return [node, entry];
  const launcher = findProgram(join(prefix, 'bin/code-server'));
  return launcher ? [launcher] : undefined;
}

function codeServer(version: string): Program<Command> {
  const prefix = join(DOWNLOADS, `code-server-${version}`);
  const system = process.platform === 'darwin' ? 'macos' : 'linux';
  const file = `code-server-${version}-${system}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const url = `https://github.com/coder/code-server/releases/download/v${version}/${file}.tar.gz`;
  return {
    name: `code-server ${version}`,
    find: () => codeServerIn(prefix),
    installers: [conda(`code-server=${version}`, prefix), tarball(url, prefix)],
    advice: byConda(`code-server=${version}`, prefix),
  };
}

export const OLD_CODE_SERVER = codeServer(OLDEST_CODE_SERVER);

const newest = codeServer(NEWEST_CODE_SERVER);
export const CODE_SERVER: Program<Command> = {
  name: 'code-server',
  find() {
    const onPath = findProgram('code-server');
    return onPath ? (codeServerIn(join(realpathSync(onPath), '../..')) ?? [onPath]) : newest.find();
  },
  installers: [...newest.installers, brew('code-server')],
  advice: 'curl -fsSL https://code-server.dev/install.sh | sh',
};

/** code-server has no build for Windows. */
export const HAS_CODE_SERVER = process.platform !== 'win32';

export const findChromium = (): string => required(CHROMIUM);
export const findFfmpeg = (): string => required(FFMPEG);
export const findCodeServer = (): Command => required(CODE_SERVER);
