import type { BrowserContext } from 'playwright-core';

/**
 * The workbench reports troubles of its own, such as a log file written while the window closes.
 * What it reports of an extension carries the extension's id, one of its own ids, or its host's name.
 */
const WORKBENCH = /\/static\/(out\/vs\/code\/browser\/workbench\/|node_modules\/vsda\/)/;
const ABOUT_ARCADE = /\barcade\.\w|\[Extension Host\]/;

/** The editor's own extensions share the host's log. Its JSON client writes to it as the host quits. */
const BUILT_IN_EXTENSION = /\/lib\/vscode\/extensions\//;

/**
 * Chromium queues a camera frame in a task of its own, and drops it unclosed if the track ends
 * first. So `frames.ts` watches for a page's own leaks instead.
 */
const UNCLOSED_FRAME = /^A VideoFrame was garbage collected/;

/** Whether Arcade may have caused an error, given its text and the address of its source. */
export function mayBeArcades(error: string): boolean {
  if (BUILT_IN_EXTENSION.test(error)) return /\barcade\.\w/.test(error);
  return WORKBENCH.test(error) ? ABOUT_ARCADE.test(error) : !UNCLOSED_FRAME.test(error);
}

/** Adds the console errors and uncaught exceptions of the browser's pages to `errors`. */
export function collectErrors(context: BrowserContext, errors: string[]): void {
  const add = (error: string) => {
    if (mayBeArcades(error)) errors.push(error);
  };
  context.on('console', (message) => {
    if (message.type() === 'error') add(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (uncaught) => add(uncaught.error().stack || String(uncaught.error())));
}
