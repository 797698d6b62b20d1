import assert from 'node:assert/strict';
import { accessibilityViolations } from '../../support/accessibility';
import { type Editor, type Theme, THEMES } from '../../support/editor';
import type { Panel } from '../../support/panel';
import { until } from '../../support/until';

export const WIDE = { width: 1100, height: 640 };
const ACTIVITY_BAR = 48;
const NARROW = { width: 320 + ACTIVITY_BAR, height: 640 };

/** The parts beyond the panel, and the actions beyond their card. A page that scrolls may go on below. */
const outOfView = ({ frame }: Panel) =>
  frame.locator('button, select, .board, .card, dd').evaluateAll((parts) => {
    const scrolls = getComputedStyle(document.body).overflowY !== 'hidden';
    return parts
      .filter((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const isBeyond =
          left < 0 || right > innerWidth || (!scrolls && (top < 0 || bottom > innerHeight));
        const card = part.closest('.actions')?.closest('.card')?.getBoundingClientRect();
        return isBeyond || (card !== undefined && (top < 0 || bottom > card.bottom));
      })
      .map((part) => part.outerHTML.slice(0, 80));
  });

/**
 * Gives the check of one screen: axe-core, and that all of it fits in 320 pixels. The screens take
 * the themes in turn. With ARCADE_SCREENSHOTS set, each is checked and saved in all four.
 */
export function screenCheck(editor: Editor) {
  const themes = Object.keys(THEMES) as Theme[];

  async function narrowly(panel: Panel, action: () => Promise<unknown>) {
    for (const size of [NARROW, WIDE]) {
      await editor.page.setViewportSize(size);
      const width = () =>
        panel.frame.evaluate(() => new Promise(requestAnimationFrame).then(() => innerWidth));
      await until(width, (pixels) => Math.abs(size.width - ACTIVITY_BAR - pixels) <= 2);
      if (size === NARROW) await action();
    }
  }

  return async (name: string, panel: Panel) => {
    for (const theme of process.env.ARCADE_SCREENSHOTS ? themes : themes.slice(0, 1)) {
      await editor.setTheme(theme);
      assert.deepEqual(await accessibilityViolations(panel), [], `${name} in ${theme}`);
      if (!process.env.ARCADE_SCREENSHOTS) continue;
      await editor.screenshot(`wide-${name}-${theme}`);
      await narrowly(panel, () => editor.screenshot(`narrow-${name}-${theme}`));
    }
    themes.push(themes.shift()!);
    await narrowly(panel, () =>
      until(
        () => outOfView(panel),
        ({ length }) => length === 0,
      ),
    );
  };
}
