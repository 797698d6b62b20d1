/** What a simulated machine takes, in milliseconds, for one run of each model. */
export interface Machine {
  palms: number;
  full: number;
  lite: number;
}

/** The slow one is about the benchmark's own machine, and the fast one three times as quick. */
export const MACHINES = {
  slow: { palms: 60, full: 55, lite: 30 },
  fast: { palms: 20, full: 18, lite: 10 },
} satisfies Record<string, Machine>;
