import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Mocha from 'mocha';
import TallyReporter from '../support/reporter';

/** The editor calls this in its extension host. The tests are bundled beside it. */
export async function run(): Promise<void> {
  const grep = process.env.ARCADE_GREP;
  const mocha = new Mocha({ reporter: TallyReporter, timeout: 60_000, grep });
  for (const file of readdirSync(__dirname)) {
    if (file.endsWith('.test.js')) mocha.addFile(join(__dirname, file));
  }
  const failures = await new Promise<number>((resolve) => mocha.run(resolve));
  if (failures > 0) throw new Error(`${failures} of the host tests failed.`);
}
