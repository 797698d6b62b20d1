/** What some tests came to, as test/support/reporter.ts writes it. */
export interface Tally {
  readonly passed: number;
  readonly skips: readonly string[];
  readonly failures: readonly string[];
}

export function testsIn({ passed, skips, failures }: Tally): number {
  return passed + skips.length + failures.length;
}

/** The last lines of a run, which a reader who is shown only the end still learns from. */
export function summarize(
  tallies: readonly Tally[],
  skipsFail: boolean,
): { lines: string[]; isGreen: boolean } {
  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const skips = tallies.flatMap((tally) => tally.skips);
  const failures = tallies.flatMap((tally) => tally.failures);
  const failed = failures.length + (skipsFail ? skips.length : 0);
  const lines = [
    ...skips.map((skip) => `Skipped: ${skip}`),
    ...(skips.length > 0
      ? [`${skips.length} skipped${skipsFail ? ', which counts as failed' : ''}`]
      : []),
    ...failures.map((failure) => `Failed: ${failure}`),
    `${passed} passed, ${failed} failed`,
  ];
  return { lines, isGreen: failed === 0 };
}
