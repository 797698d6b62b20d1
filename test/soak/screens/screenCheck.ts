import assert from 'node:assert/strict';
import { MOST_CONTROLS } from '../../../webview/ui/card';
import { accessibilityViolations } from '../../support/accessibility';
import { type Editor, type Theme, THEMES } from '../../support/editor';
import type { Panel } from '../../support/panel';
import { until } from '../../support/until';

const ACTIVITY_BAR = 48;
/** Its panel is the one that a laptop's 1440×860 leaves beside the code, a terminal and a side bar. */
export const LAPTOP = { width: 545 + ACTIVITY_BAR, height: 590 };
const WINDOWS = {
  large: { width: 1920, height: 1080 },
  narrow: { width: 220 + ACTIVITY_BAR, height: 590 },
  laptop: LAPTOP,
};

/** The parts beyond the panel, and a card that scrolls. A page that scrolls may go on below. */
export const cutOff = ({ frame }: Panel) =>
  frame
    .locator('button:not(.preview), select, .board, .card, dd, small, .week > *')
    .evaluateAll((parts) => {
      const scrolls = getComputedStyle(document.body).overflowY !== 'hidden';
      return parts
        .filter((part) => {
          const { left, top, right, bottom } = part.getBoundingClientRect();
          const goesOn = scrolls || part.closest('.gallery-list');
          const isBeyond =
            left < 0 || right > innerWidth || (!goesOn && (top < 0 || bottom > innerHeight));
          const spills = part.scrollWidth > part.clientWidth + 3;
          return (
            isBeyond ||
            spills ||
            (part.matches('.card') && part.scrollHeight > part.clientHeight + 1)
          );
        })
        .map((part) => part.outerHTML.slice(0, 120));
    });

/**
 * Gives the check of one screen, and saves it: axe-core, a card's controls, and that all of it fits
 * at each size. The screens take the themes in turn. With ARCADE_SCREENSHOTS set, each has all four.
 */
export function screenCheck(editor: Editor) {
  const themes = Object.keys(THEMES) as Theme[];

  async function resize(panel: Panel, size) {
    await editor.page.setViewportSize(size);
    const width = () =>
      panel.frame.evaluate(() => new Promise(requestAnimationFrame).then(() => innerWidth));
    await until(width, (pixels) => Math.abs(size.width - ACTIVITY_BAR - pixels) <= 2);
    await panel.settle();
  }

  return async (name: string, panel: Panel) => {
    const card = panel.frame.locator('.card:not([role="dialog"])');
    assert.ok((await card.locator('button, input').count()) <= MOST_CONTROLS, name);
    assert.ok((await card.locator('.primary').count()) <= 1, name);
    for (const theme of process.env.ARCADE_SCREENSHOTS ? themes : themes.slice(0, 1)) {
      await editor.setTheme(theme);
      for (const [window, size] of Object.entries(WINDOWS)) {
        await resize(panel, size);
        await editor.screenshot(`${window}-${name}-${theme}`);
        const faults = [...(await accessibilityViolations(panel)), ...(await cutOff(panel))];
        assert.deepEqual(faults, [], `${name} in ${theme}, ${window}`);
      }
    }
    themes.push(themes.shift()!);
  };
}
