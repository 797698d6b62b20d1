/** Each rest may cost a frame, so shorter slices make a game slower to open. */
const SLICE_MS = 40;
/** So little work is not worth a rest. */
const TRIFLE_MS = 16;
/** A timer of no delay would come before all that has fallen due meanwhile. */
const REST_MS = 1;

/** One for the page, since many short jobs in a row block it as one long job does. */
let busySince: number | undefined;

/** For long work. Awaited between its steps, it lets the editor draw and hear keys now and then. */
export async function pause(): Promise<void> {
  await restAfter(SLICE_MS);
  if (busySince !== undefined) return;
  busySince = performance.now();
  setTimeout(() => (busySince = undefined));
}

/** Keeps what comes next from adding to the last slice of long work. */
export function endSlice(): Promise<void> {
  return restAfter(TRIFLE_MS);
}

async function restAfter(busyMs: number): Promise<void> {
  if (busySince !== undefined && performance.now() - busySince >= busyMs)
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
}
