import type { BrowserContext } from 'playwright-core';

/** What code-server reports by itself, with no extension installed. */
const EDITOR_NOISE = [/vsda/, /Long running operations during shutdown/];

/**
 * Chromium queues a camera frame in a task of its own, and drops it unclosed if the track ends
 * first. So `frames.ts` watches for a page's own leaks instead.
 */
const BROWSER_NOISE = [/^A VideoFrame was garbage collected/];

/** Adds every console error and uncaught exception of the browser's pages to `errors`. */
export function collectErrors(context: BrowserContext, errors: string[]): void {
  const add = (error: string) => {
    if (![...EDITOR_NOISE, ...BROWSER_NOISE].some((noise) => noise.test(error))) errors.push(error);
  };
  context.on('console', (message) => {
    if (message.type() === 'error') add(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (uncaught) => add(uncaught.error().stack || String(uncaught.error())));
}
