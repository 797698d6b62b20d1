// What `npm test` and `npm run soak` share: their arguments, their set-up and their last lines.
import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/common/text';
import { ROOT, SCRATCH } from './editor/paths';
import { type Command, runMain, script, succeeds } from './editor/processes';
import { HAS_CODE_SERVER } from './editor/programs';
import { obtain, setUp } from './editor/setUp';
import { AREAS, LAYERS, needsCodeServer, needsOf, OPTIONAL } from './layers';
import { summarize, type Tally, testsIn } from './tally';

export const USAGE = `Usage: npm test -- [${LAYERS.join(' | ')} | FILE]... [--grep TEXT] [--no-skips]
       npm run soak -- [${AREAS.join(' | ')} | FILE]... [the same]`;

/** A test that takes this long hangs, however busy the machine is. */
const LIMIT_MS = 300_000;

export class TestRun {
  readonly tallies: Tally[] = [];

  /** `chosen` has the layers or areas to run, each with its files or folders. */
  constructor(
    readonly chosen: Map<string, string[]>,
    private readonly options: readonly string[],
  ) {}

  fail(failure: string): void {
    this.tallies.push({ passed: 0, skips: [], failures: [failure] });
  }

  skip(what: string): void {
    this.tallies.push({ passed: 0, skips: [what], failures: [] });
  }

  /** Gets all that the tests need before any starts, and drops those that cannot run here. */
  async prepare(hasDesktop = false): Promise<void> {
    for (const part of this.chosen.keys()) {
      if (HAS_CODE_SERVER || !needsCodeServer(part, hasDesktop)) continue;
      this.skip(`${part}, since code-server does not run on Windows. Try it in WSL.`);
      this.chosen.delete(part);
    }
    const parts = [...this.chosen.keys()];
    const needs = parts.flatMap((part) => needsOf(part, hasDesktop));
    await setUp(needs.filter((need) => !OPTIONAL.includes(need)));
    await Promise.all(OPTIONAL.filter((optional) => needs.includes(optional)).map(obtain));
    const needsBuild = parts.some((part) => part !== 'check' && part !== 'unit');
    if (needsBuild && !(await succeeds(script('scripts/package.ts')))) {
      throw new Error('npm run package');
    }
  }

  mocha(title: string, args: readonly string[], env = {}): Promise<void> {
    const command: Command = [
      process.execPath,
      require.resolve('mocha/bin/mocha.js'),
      ...['--import=tsx', '--reporter=test/support/reporter.ts', `--timeout=${LIMIT_MS}`],
      ...['--recursive', '--extension=.test.ts', '--exit', '--forbid-only'],
      ...args,
    ];
    return this.count(title, command, env);
  }

  inExtensionHost(title: string, args: readonly string[]): Promise<void> {
    return this.count(title, script('test/host/main.ts', ...args), {});
  }

  private async count(title: string, command: Command, env: NodeJS.ProcessEnv): Promise<void> {
    console.log(`\n== ${title}`);
    const file = join(SCRATCH, `tally-${process.pid}.json`);
    const succeeded = await succeeds([...command, ...this.options], { ...env, ARCADE_TALLY: file });
    const tally = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Tally) : undefined;
    rmSync(file, { force: true });
    if (tally) this.tallies.push(tally);
    // With --grep, one part may well have no match.
    const isEmpty = tally && testsIn(tally) === 0 && this.options.length === 0;
    if (!tally || isEmpty || (!succeeded && tally.failures.length === 0)) {
      this.fail(`the ${title} tests did not run`);
    }
  }
}

function choose(home: string, parts: readonly string[], names: string[]): Map<string, string[]> {
  const chosen = new Map<string, string[]>();
  for (const name of names.length > 0 ? names : parts) {
    const isPart = parts.includes(name);
    const path = isPart ? join(ROOT, home, name) : resolve(ROOT, name);
    const [part = ''] = relative(join(ROOT, home), path).split(sep);
    if (!isPart && !(parts.includes(part) && existsSync(path))) {
      throw new Error(`"${name}" is not among the tests that this command runs.\n${USAGE}`);
    }
    chosen.set(part, [...(chosen.get(part) ?? []), path]);
  }
  return chosen;
}

/** Runs the parts that the command line names, or all. Their folders are in `home`. */
export function runTests(
  home: string,
  parts: readonly string[],
  runChosen: (run: TestRun) => Promise<void>,
): void {
  runMain(async () => {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        grep: { type: 'string' },
        'no-skips': { type: 'boolean', default: false },
        help: { type: 'boolean' },
      },
    });
    if (values.help) {
      console.log(USAGE);
      return;
    }
    const options = values.grep ? [`--grep=${values.grep}`] : [];
    const run = new TestRun(choose(home, parts, positionals), options);
    mkdirSync(SCRATCH, { recursive: true });
    await runChosen(run).catch((error: unknown) => run.fail(messageOf(error)));
    if (values.grep && run.tallies.every((tally) => testsIn(tally) === 0)) {
      run.fail(`no test has "${values.grep}" in its title`);
    }
    const { lines, isGreen } = summarize(run.tallies, values['no-skips']);
    console.log(lines.join('\n'));
    process.exitCode = isGreen ? 0 : 1;
  });
}
