import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/common/text';
import { chooseDesktop } from './editor/desktop';
import { ROOT, SCRATCH } from './editor/paths';
import { type Command, runMain, script, succeeds } from './editor/processes';
import { FFMPEG_9, HAS_CODE_SERVER } from './editor/programs';
import { adviceOn, obtain, setUp } from './editor/setUp';
import { type Layer, LAYERS, needsCodeServer, needsOf, OPTIONAL, USUAL_LAYERS } from './layers';

const FFMPEG_TESTS = join(ROOT, 'test/unit/camera/ffmpegFeed.test.ts');

const USAGE = `Usage: npm test -- [${LAYERS.join(' | ')} | TEST FILE]... [--grep TEXT] [--no-skips]`;

/** As written by test/support/reporter.ts. */
export interface Tally {
  readonly passed: number;
  readonly skipped: number;
  readonly failures: readonly string[];
}

const tallies: Tally[] = [];

function fail(failure: string): void {
  tallies.push({ passed: 0, skipped: 0, failures: [failure] });
}

function skip(what: string): void {
  console.log(`Skipped: ${what}`);
  tallies.push({ passed: 0, skipped: 1, failures: [] });
}

/** The layers to run, each with the files that were named; no file stands for all. */
function choose(names: readonly string[]): Map<Layer, string[]> {
  const chosen = new Map<Layer, string[]>();
  for (const name of names.length > 0 ? names : USUAL_LAYERS) {
    const file = resolve(ROOT, name);
    const folder = existsSync(file) ? relative(join(ROOT, 'test'), file).split(sep)[0] : name;
    const layer = LAYERS.find((known) => known === folder);
    if (!layer) throw new Error(`"${name}" is neither a layer nor a test file.\n${USAGE}`);
    chosen.set(layer, [...(chosen.get(layer) ?? []), ...(name === layer ? [] : [file])]);
  }
  return chosen;
}

/** The longest first, so that no long file runs alone at the end. */
function testFiles(paths: readonly string[]): string[] {
  const within = (path: string): string[] =>
    statSync(path).isDirectory()
      ? readdirSync(path).flatMap((name) => within(join(path, name)))
      : [path].filter((file) => file.endsWith('.test.ts'));
  return paths.flatMap(within).sort((a, b) => statSync(b).size - statSync(a).size);
}

function mocha(layer: Layer, named: string[], timeoutMs: number, options: string[]): Command {
  const files = testFiles(named.length > 0 ? named : [join(ROOT, 'test', layer)]);
  return [
    process.execPath,
    require.resolve('mocha/bin/mocha.js'),
    ...['--import=tsx', '--reporter=test/support/reporter.ts', `--timeout=${timeoutMs}`],
    ...['--exit', '--forbid-only', '--fail-zero'],
    // Games mostly wait for their own clocks, so two files share even two cores well.
    ...(files.length > 1 ? ['--parallel', '--jobs=2'] : []),
    ...options,
    ...files,
  ];
}

async function runLayer(layer: string, command: Command, env = {}): Promise<void> {
  console.log(`\n== ${layer}`);
  const file = join(SCRATCH, 'tally.json');
  rmSync(file, { force: true });
  const succeeded = await succeeds(command, { ...env, ARCADE_TALLY: file });
  const tally = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Tally) : undefined;
  if (tally) tallies.push(tally);
  if (!tally || (!succeeded && tally.failures.length === 0)) fail(`the ${layer} tests did not run`);
}

async function check(): Promise<void> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error(USAGE);
  if (!(await succeeds([process.execPath, npm, 'run', 'check']))) fail('npm run check');
}

/** Gets all that the layers need before any test starts, and drops those that cannot run here. */
async function prepare(chosen: Map<Layer, string[]>, hasDesktop: boolean): Promise<void> {
  for (const layer of chosen.keys()) {
    if (HAS_CODE_SERVER || !needsCodeServer(layer, hasDesktop)) continue;
    skip(`the ${layer} tests need code-server, which does not run on Windows. Try them in WSL.`);
    chosen.delete(layer);
  }
  const needs = [...chosen.keys()].flatMap((layer) => needsOf(layer, hasDesktop));
  await setUp(needs.filter((need) => !OPTIONAL.includes(need)));
  await Promise.all(OPTIONAL.filter((optional) => needs.includes(optional)).map(obtain));
  const needsBuild = [...chosen.keys()].some((layer) => layer !== 'check' && layer !== 'unit');
  if (needsBuild && !(await succeeds(script('scripts/package.ts')))) {
    throw new Error('npm run package');
  }
}

async function runInOtherVersions(options: string[]): Promise<void> {
  await runLayer('host, in the oldest editor', script('test/host/main.ts', '--old', ...options));
  const ffmpeg = FFMPEG_9.find();
  const command = mocha('unit', [FFMPEG_TESTS], 60_000, options);
  if (ffmpeg) await runLayer(FFMPEG_9.name, command, { ARCADE_FFMPEG: ffmpeg });
  else skip(adviceOn(FFMPEG_9));
}

async function runLayers(chosen: Map<Layer, string[]>, options: string[]): Promise<void> {
  const desktop = chosen.has('host') ? await chooseDesktop() : undefined;
  await prepare(chosen, desktop !== undefined);
  const [unit, host] = [chosen.get('unit'), chosen.get('host')];
  const editor = desktop ? ['--desktop', desktop] : [];

  // The checks run beside the first layers.
  const checking = chosen.has('check') ? check() : undefined;
  try {
    if (unit) await runLayer('unit', mocha('unit', unit, 60_000, options));
    if (host) await runLayer('host', script('test/host/main.ts', ...editor, ...options, ...host));
  } finally {
    await checking;
  }
  if (chosen.has('versions')) await runInOtherVersions(options);
  for (const layer of ['page', 'e2e', 'soak'] as const) {
    const files = chosen.get(layer);
    if (files) await runLayer(layer, mocha(layer, files, 180_000, options));
  }
}

function summarize(skipsFail: boolean): void {
  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const skipped = tallies.reduce((sum, tally) => sum + tally.skipped, 0);
  const failures = tallies.flatMap((tally) => tally.failures);
  const failed = failures.length + (skipsFail ? skipped : 0);
  for (const failure of failures) console.log(`Failed: ${failure}`);
  if (skipped > 0) console.log(`${skipped} skipped${skipsFail ? ', which counts as failed' : ''}`);
  console.log(`${passed} passed, ${failed} failed`);
  process.exitCode = failed > 0 ? 1 : 0;
}

runMain(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { grep: { type: 'string' }, 'no-skips': { type: 'boolean', default: false } },
  });
  const chosen = choose(positionals);
  mkdirSync(SCRATCH, { recursive: true });
  await runLayers(chosen, values.grep ? [`--grep=${values.grep}`] : []).catch((error: unknown) =>
    fail(messageOf(error)),
  );
  summarize(values['no-skips']);
});
