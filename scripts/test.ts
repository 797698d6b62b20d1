import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/common/text';
import { requireCodeServer } from './editor/findCodeServer';
import { ROOT, SCRATCH } from './editor/paths';
import { type Command, runMain, script, succeeds } from './editor/processes';
import { findChromium, findFfmpeg } from './editor/programs';

const LAYERS = ['check', 'unit', 'page', 'host', 'e2e', 'soak'] as const;
type Layer = (typeof LAYERS)[number];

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

/** The layers to run, each with the files that were named; no file stands for all. The soak tests run only by name. */
function choose(names: readonly string[]): Map<Layer, string[]> {
  const chosen = new Map<Layer, string[]>();
  for (const name of names.length > 0 ? names : LAYERS.filter((layer) => layer !== 'soak')) {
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

async function runLayer(layer: Layer, command: Command): Promise<void> {
  console.log(`\n== ${layer}`);
  const file = join(SCRATCH, `tally-${layer}.json`);
  rmSync(file, { force: true });
  const succeeded = await succeeds(command, { ARCADE_TALLY: file });
  const tally = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Tally) : undefined;
  if (tally) tallies.push(tally);
  if (!tally || (!succeeded && tally.failures.length === 0)) fail(`the ${layer} tests did not run`);
}

async function check(): Promise<void> {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error(USAGE);
  if (!(await succeeds([process.execPath, npm, 'run', 'check']))) fail('npm run check');
}

async function runLayers(chosen: Map<Layer, string[]>, options: string[]): Promise<void> {
  const [unit, page, host] = [chosen.get('unit'), chosen.get('page'), chosen.get('host')];
  const inEditor = chosen.has('e2e') || chosen.has('soak');
  // Whatever is missing is named at once, and not minutes into the run.
  if (unit ?? inEditor) findFfmpeg();
  if (page ?? inEditor) findChromium();
  if (inEditor) await requireCodeServer();
  if ((page ?? host ?? inEditor) && !(await succeeds(script('scripts/package.ts')))) {
    throw new Error('npm run package');
  }

  // The checks run beside the first layers.
  const checking = chosen.has('check') ? check() : undefined;
  try {
    if (unit) await runLayer('unit', mocha('unit', unit, 60_000, options));
    if (host) await runLayer('host', script('test/host/main.ts', ...options, ...host));
  } finally {
    await checking;
  }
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
