const SLICE_MS = 16;
/** A timer of no delay would come before all that has fallen due meanwhile. */
const REST_MS = 1;

/** One for the page, since many short jobs in a row block it as one long job does. */
let restedAt = 0;

/** For long work. Awaited between its steps, it lets the editor draw and hear keys now and then. */
export async function pause(): Promise<void> {
  if (performance.now() - restedAt < SLICE_MS) return;
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
  restedAt = performance.now();
}
