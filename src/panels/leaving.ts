import type { Wait } from '../waits/waits';
import type { Keyboard } from './keyboard';
import type { PageHandle } from './page';
import type { Placement } from './placement';

/** A page that is asked to put itself away saves its run first, but it may not answer. */
const LAST_SAVE_MS = 500;

/** Puts pages away: the keyboard moves first, since the player is already typing, and then the tab closes. */
export class Leaving {
  constructor(
    private readonly keyboard: Keyboard,
    private readonly placement: Placement,
  ) {}

  /** False if the page cannot be seen. */
  async ask(page: PageHandle, hasKeyboard: boolean): Promise<boolean> {
    if (!page.isSeen || !(await page.post({ type: 'putAway' }))) return false;
    const timer = setTimeout(() => void this.putAway(page), LAST_SAVE_MS);
    page.subscriptions.push({ dispose: () => clearTimeout(timer) });
    void this.moveKeyboard(page, hasKeyboard);
    return true;
  }

  async putAway(page: PageHandle, backTo?: Wait): Promise<void> {
    const hasKeyboard = await this.moveKeyboard(page, page.focusedAt !== undefined, backTo);
    await this.placement.remember(page.kind.viewType, page.openedIn);
    if (!page.isClosed) await this.placement.close(page.panel, hasKeyboard);
  }

  private moveKeyboard(page: PageHandle, hasKeyboard: boolean, backTo?: Wait): Promise<boolean> {
    return (page.leaving ??=
      hasKeyboard || backTo?.goBack
        ? this.keyboard.leave(page, backTo).then((hasLeft) => hasKeyboard && !hasLeft)
        : Promise.resolve(false));
  }
}
