import type { Page } from 'playwright-core';

/** Tells a tab's frames that it is hidden, or shown. A browser under test shows all its tabs. */
export async function setHidden(page: Page, hidden: boolean): Promise<void> {
  for (const frame of page.frames()) {
    const tell = frame.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
    // A frame may go away while it is told.
    await tell.catch(() => undefined);
  }
}
