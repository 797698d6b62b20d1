import { it } from 'mocha';
import type { Editor } from '../../support/editor';

/** The tests of game codes, for an editor that is already started. */
export function testCodes(editor: Editor) {
  const quickInput = () => editor.page.locator('.quick-input-widget');
  const says = (text) => quickInput().getByText(text).first().waitFor();

  async function typeCode(text) {
    await editor.run('Arcade: Play from Code…');
    await says('paste the line of a run');
    await quickInput().locator('input[type="text"]').fill(text);
  }

  it('explains a mistyped code, and keeps it there to be corrected', async () => {
    await typeCode('4001-5NM7-A');
    await editor.page.keyboard.press('Enter');
    await says('Too short');
    await editor.page.keyboard.type('B');
    await says('A character is mistyped');
    await editor.page.keyboard.press('Enter');
    await editor.page.keyboard.press('Backspace');
    await editor.page.keyboard.type('a');
    await says('Racer: Standard');
    await editor.page.keyboard.press('Enter');
    await editor.panel('racer');
    await editor.closeTabs();
  });
}
