import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  installExtension,
  type Profile,
  profileArguments,
  startCodeServer,
} from './editor/codeServer';
import { fetchDesktop, findDesktop } from './editor/desktop';
import { DOWNLOADS, ROOT, VSIX } from './editor/paths';
import { type Command, runMain, script, succeeds } from './editor/processes';
import { CODE_SERVER, HAS_CODE_SERVER } from './editor/programs';
import { obtain } from './editor/setUp';

/** A browser keeps scores and the camera's permission by origin, so the port had best not change. */
const USUAL_PORT = 8765;

/** So that the editor opens on nothing but itself and Arcade. */
const FIRST_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'telemetry.telemetryLevel': 'off',
};

/** Outside the checkout, since the editor's socket in it needs a short path. */
function scratchProfile(name: string): Profile {
  const home = join(DOWNLOADS, 'profiles', name);
  const userData = join(home, 'user');
  if (mkdirSync(join(userData, 'User'), { recursive: true })) {
    writeFileSync(join(userData, 'User', 'settings.json'), JSON.stringify(FIRST_SETTINGS, null, 2));
  }
  return { userData, extensions: join(home, 'extensions') };
}

async function openOnDesktop(code: string, folder: string): Promise<void> {
  const profile = scratchProfile('desktop');
  const options = [`--extensionDevelopmentPath=${ROOT}`, '--new-window', '--skip-welcome'];
  if (process.getuid?.() === 0) options.push('--no-sandbox');
  console.log('Opening VS Code. Press F1 there, and type "Arcade: Play Snake".');
  if (await succeeds([code, ...profileArguments(profile), ...options, folder])) return;
  throw new Error(`${code} did not open. To install Arcade in another editor, give it ${VSIX}`);
}

async function serve(codeServer: Command, folder: string): Promise<void> {
  const profile = scratchProfile('code-server');
  await installExtension(codeServer, profile, VSIX);
  const server = await startCodeServer(codeServer, profile, { port: USUAL_PORT }).catch(() =>
    startCodeServer(codeServer, profile),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void server.stop());
  console.log(`\nOpen ${server.addressOf(folder)}`);
  console.log('Press F1 there, and type "Arcade: Play Snake". Ctrl+C here stops the editor.');
}

runMain(async () => {
  const playground = join(DOWNLOADS, 'playground');
  mkdirSync(playground, { recursive: true });
  const folder = resolve(process.env.INIT_CWD ?? '', process.argv[2] ?? playground);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder} to open.`);
  if (!(await succeeds(script('scripts/package.ts')))) throw new Error('Packaging failed.');

  const installed = findDesktop();
  if (installed) return openOnDesktop(installed, folder);
  const codeServer = HAS_CODE_SERVER && (await obtain(CODE_SERVER));
  if (codeServer) return serve(codeServer, folder);
  const fetched = await fetchDesktop().catch((cause: unknown) => {
    const advice = `Install VS Code, then run: code --install-extension ${VSIX}`;
    throw new Error(`No editor was found, and the download failed (${String(cause)}).\n${advice}`);
  });
  return openOnDesktop(fetched, folder);
});
