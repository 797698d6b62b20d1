import assert from 'node:assert/strict';
import { it } from 'mocha';
import { gameCode } from '../../src/common/gameCode';
import type { Editor } from '../support/editor';
import { until } from '../support/until';

/** The tests of game codes and the daily challenge, for an editor that is already started. */
export function testChallenges(editor: Editor) {
  const quickInput = () => editor.page.locator('.quick-input-widget');
  const says = (text) => quickInput().getByText(text).first().waitFor();

  async function typeCode(text) {
    await editor.run('Arcade: Play from Code…');
    await says('paste a whole result line');
    await quickInput().locator('input[type="text"]').fill(text);
  }

  async function openedClassic() {
    const panel = await editor.panel('classic');
    await panel.waitForFocus();
    await panel.startAfresh();
    const { food } = await panel.waitFor((facts) => facts.phase === 'ready' && facts.food);
    return { panel, food };
  }

  it('deals the same game again from the line that an end screen copies', async () => {
    const { panel, food } = await editor.play('classic').then(openedClassic);
    await panel.press('ArrowRight');
    await panel.waitFor({ phase: 'over' });
    const line = await until(async () => {
      await panel.button('Copy result').click();
      return editor.page.evaluate(() => navigator.clipboard.readText());
    });
    await editor.closeTabs();

    await typeCode(line);
    await says('Snake (Classic): Standard');
    await editor.page.keyboard.press('Enter');
    assert.deepEqual((await openedClassic()).food, food);
    await editor.closeTabs();
  });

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

  it("deals today's challenge, which a standard game of the same seed equals", async () => {
    await editor.run("Arcade: Play Today's Challenge…");
    await says('No score yet today');
    await editor.pick('Snake (Classic)');
    const { panel, food } = await openedClassic();
    // Taken from the game, so that midnight cannot come between the two deals.
    const label = await panel.frame
      .getByText(/^Daily challenge of/)
      .first()
      .innerText();
    const seed = Date.parse(/\d{4}-\d\d-\d\d/.exec(label)[0]) / 86_400_000;
    await editor.closeTabs();

    await typeCode(gameCode('classic', { mode: 'normal.medium.solid', seed }));
    await editor.page.keyboard.press('Enter');
    assert.deepEqual((await openedClassic()).food, food);
  });
}
