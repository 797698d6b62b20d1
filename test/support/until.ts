import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';

/** Generous, so that only a real fault runs into it on a busy machine. */
export const PATIENCE_MS = Number(process.env.ARCADE_PATIENCE_MS ?? 60_000);

/** Reads until the value is accepted (by default, truthy). A failure shows the last value. */
export async function until<T>(
  read: () => T | Promise<T>,
  accept: (value: T) => unknown = Boolean,
  timeoutMs = PATIENCE_MS,
): Promise<NonNullable<T>> {
  // Made before the first wait, while the caller is still on the stack.
  const failure = new Error();
  const deadline = Date.now() + timeoutMs;
  for (;;) {
    const value = await read();
    if (accept(value)) return value as NonNullable<T>;
    if (Date.now() > deadline) {
      const condition = accept === Boolean ? read : accept;
      failure.message = `Gave up waiting for ${condition}. Last saw: ${inspect(value)}`;
      throw failure;
    }
    await sleep(20);
  }
}
