import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { before, type Context } from 'mocha';

const DATA = resolve(__dirname, '../..', process.env.ARCADE_TEST_DATA ?? '../shared/data');

/** The path of a file or folder of the outside test data, which is read in place. */
export function dataPath(...parts: string[]): string {
  return resolve(DATA, ...parts);
}

/** Skips a test, with the reason, where the outside data is absent. */
export function skipWithoutData(test: Context): void {
  if (existsSync(dataPath('SOURCES.md'))) return;
  console.log(`    Skipped: no test data in ${DATA}. Set ARCADE_TEST_DATA to its folder.`);
  test.skip();
}

/** Call first in a `describe`: the same for all its tests. */
export function needsData(): void {
  before(function () {
    skipWithoutData(this);
  });
}
