import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { format, parseArgs } from 'node:util';
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { profileArguments, startCodeServer } from '../../scripts/editor/codeServer';
import { CODE_SERVER, OLD_CODE_SERVER } from '../../scripts/editor/programs';
import { required } from '../../scripts/editor/setUp';
import { ROOT, SCRATCH } from '../../scripts/editor/paths';
import { runMain } from '../../scripts/editor/processes';
import { launchBrowser } from '../support/browser';
import { TestProfile } from '../support/profile';
import { until } from '../support/until';

const BUNDLES = join(SCRATCH, 'host');
const SUITE = join(BUNDLES, 'suite.js');

async function bundle(paths: string[]): Promise<void> {
  const files = paths.map((path) => (path.endsWith('.ts') ? path : `${path}/*.test.ts`));
  rmSync(BUNDLES, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['test/host/suite.ts', ...files],
    outdir: BUNDLES,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha'],
  });
}

async function runOnDesktop(vscodeExecutablePath: string, profile: TestProfile): Promise<void> {
  await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: SUITE,
    launchArgs: [profile.workspace, ...profileArguments(profile)],
  });
}

async function runInCodeServer(profile: TestProfile, isOld: boolean): Promise<void> {
  const server = await startCodeServer(required(isOld ? OLD_CODE_SERVER : CODE_SERVER), profile);
  const browser = await launchBrowser();
  try {
    let exitCode: number | undefined;
    await browser.exposeFunction('codeAutomationExit', (code: number) => (exitCode = code));
    await browser.exposeFunction('codeAutomationLog', (level: string, args: unknown[]) => {
      // The editor's own remarks come this way too. Mocha indents all of its lines.
      const line = format(...args);
      if (/^\s/.test(line) || level === 'error') console.log(line);
    });
    const remote = (path: string) =>
      `vscode-remote://${server.url.host}${pathToFileURL(path).pathname}`;
    const payload = JSON.stringify([
      ['extensionDevelopmentPath', remote(ROOT)],
      ['extensionTestsPath', remote(SUITE)],
    ]);
    const address = `${server.addressOf(profile.workspace)}&payload=${encodeURIComponent(payload)}`;
    await browser.pages()[0]!.goto(address);
    await until(() => exitCode !== undefined, Boolean, 180_000);
    if (exitCode !== 0) throw new Error('The host tests failed.');
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

runMain(async () => {
  const options = {
    grep: { type: 'string', default: '' },
    desktop: { type: 'string' },
    old: { type: 'boolean', default: false },
  } as const;
  const { values, positionals } = parseArgs({ allowPositionals: true, options });
  process.env.ARCADE_GREP = values.grep;
  await bundle(positionals);
  const { desktop, old } = values;
  const profile = new TestProfile();
  try {
    await (desktop ? runOnDesktop(desktop, profile) : runInCodeServer(profile, old));
  } finally {
    profile.remove();
  }
});
