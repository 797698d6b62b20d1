import { writeFileSync } from 'node:fs';
import Mocha from 'mocha';
import type { Tally } from '../../scripts/tally';

/** Mocha's usual report, which also leaves its counts in the file that ARCADE_TALLY names. */
export default class TallyReporter extends Mocha.reporters.Spec {
  constructor(runner: Mocha.Runner, options: Mocha.MochaOptions) {
    super(runner, options);
    const skips: string[] = [];
    runner.on('pending', (test) => skips.push(test.fullTitle()));
    // Mocha gives the reasons at the end, which a run that is cut short never reaches.
    runner.on('fail', (_test, error: Error) => {
      console.log(String(error.message).replace(/^/gm, '         '));
    });
    runner.once('end', () => {
      const tally: Tally = {
        passed: this.stats.passes,
        skips,
        failures: this.failures.map((test) => test.fullTitle()),
      };
      if (process.env.ARCADE_TALLY) writeFileSync(process.env.ARCADE_TALLY, JSON.stringify(tally));
    });
  }
}
