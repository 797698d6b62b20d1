import type { Page } from 'playwright-core';
import { until } from './until';

/** A label's highlighted part is an element too, which an exact text would match. */
export const whole = (label: string | RegExp) => ({
  hasText: typeof label === 'string' ? new RegExp(`^${label.replace(/[^\w\s]/g, '\\$&')}$`) : label,
});

/** An item of the quick pick that is open. */
export function item(page: Page, label: string | RegExp) {
  return page.locator('.quick-input-list .label-name:visible', whole(label)).first();
}

/** The key goes to the window itself, since a panel that is being moved or closed passes none on. */
async function open(page: Page): Promise<void> {
  const f1 = { key: 'F1', code: 'F1', keyCode: 112 };
  for (const type of ['keydown', 'keyup']) await page.dispatchEvent('.monaco-workbench', type, f1);
}

/** Types into the command palette, and returns the title of the command that comes first. */
export async function searchCommands(page: Page, typed: string): Promise<string> {
  const input = page.locator('.quick-input-box input');
  // The list from before the last key has no highlights.
  const match = item(page, typed).filter({ has: page.locator('.highlight') });
  let timeout = 1000;
  await open(page);
  // The list is made as the text changes, and the editor may not have all its commands yet.
  const type = async () => {
    // An earlier key or a panel that takes the focus may close it at any moment.
    if (!(await input.isVisible())) await open(page);
    for (const text of ['>', `>${typed}`]) await input.fill(text, { timeout });
    await match.waitFor({ timeout });
  };
  const isListed = () => {
    timeout *= 2;
    return type().then(
      () => true,
      () => false,
    );
  };
  isListed.toString = () => `the command "${typed}"`;
  await until(isListed);
  return page.locator('.quick-input-list .monaco-list-row.focused .label-name').first().innerText();
}
