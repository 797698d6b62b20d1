// The gate. Nothing in it depends on the machine's speed, so it may keep two cores busy.
import { constants } from 'node:os';
import { chooseDesktop } from './editor/desktop';
import { succeeds } from './editor/processes';
import { LAYERS } from './layers';
import { runTests, type TestRun, USAGE } from './testRun';

const IN_PARALLEL = ['--parallel', '--jobs=2'];
/** Node's small nursery costs the linter and the solvers a fifth of their time. */
const ROOMY = { NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --max-semi-space-size=64` };

/** The checks take the time that the tests leave over as they wait for a page or the editor. */
async function check(run: TestRun): Promise<void> {
  const npm = process.env.npm_execpath;
  if (!npm) run.fail(USAGE);
  else if (
    !(await succeeds(
      [process.execPath, npm, 'run', 'check'],
      ROOMY,
      constants.priority.PRIORITY_LOW,
    ))
  )
    run.fail('npm run check');
}

async function runLayers(run: TestRun): Promise<void> {
  const desktop = run.chosen.has('host') ? await chooseDesktop() : undefined;
  await run.prepare(desktop !== undefined);
  const [unit, host, page, smoke] = ['unit', 'host', 'page', 'smoke'].map((layer) =>
    run.chosen.get(layer),
  );
  if (unit) await run.mocha('unit', [...IN_PARALLEL, ...unit], ROOMY);
  if (host) await run.inExtensionHost('host', desktop ? ['--desktop', desktop, ...host] : host);
  if (page) await run.mocha('page', [...IN_PARALLEL, ...page]);
  if (smoke) await run.mocha('smoke', smoke);
}

runTests('test', LAYERS, async (run) => {
  const checking = run.chosen.has('check') ? check(run) : undefined;
  await runLayers(run).finally(() => checking);
});
