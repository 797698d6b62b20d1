const SLICE_MS = 16;
/** A timer of no delay would come before all that has fallen due meanwhile. */
const REST_MS = 1;

export type Pause = () => Promise<void>;

/** For long work. Awaited between its steps, it lets the editor draw and hear keys now and then. */
export function pacer(): Pause {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < SLICE_MS) return;
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    since = performance.now();
  };
}
