import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { describe } from 'mocha';
import { NonogramPage } from '../../players/nonogramPage';
import { story } from '../../support/story';
import { useWorkplace } from '../../support/workplace';
import { LOGOS } from '../../unit/images/logos';
import { png } from '../../unit/images/samples';

describe('a nonogram', () => {
  const { editor, inWorkspace, typeCommand, finish, reports, waitLine, backToWork } = useWorkplace({
    files: {
      'logo.svg': LOGOS.rocket,
      'app-icon.svg': LOGOS.rocketOnTile,
      'key.svg': LOGOS.key,
      'flat.png': png(64, 64, () => 90),
    },
  });
  let game: NonogramPage;
  let marks: string[];
  const line = (words: RegExp) => game.panel.frame.locator('.card').getByText(words).waitFor();

  story('of a logo in the Explorer lasts through a wait and a restart', (step) => {
    step('is made by a right click', async () => {
      await typeCommand('node work.js');
      await editor.chooseInExplorer('logo.svg', 'Play Nonogram');
      game = new NonogramPage(await editor.panel('nonogram'));
      await game.panel.waitFor({ phase: 'playing', mode: '15' });
      await game.panel.waitForFocus();
      await game.fillRuns(6);
      await game.drag([0, 0], [2, 0], 'right');
      marks = await game.marks();
      assert.match(marks[0], /^xxx\.+#+\.+$/);
      assert.equal(await editor.page.locator('.context-view:visible').count(), 0);
    });

    step('is stopped by the wait, and put away', async () => {
      // A quicker command is no wait.
      await waitLine(game.panel, / · 0:(0[4-9]|[1-5]\d)/);
      finish();
      assert.match(`${await reports(game.panel)}`, /node work\.js/);
      await backToWork(game.panel, '.xterm');
    });

    step('comes back after a restart, with its file gone', async () => {
      rmSync(inWorkspace('logo.svg'));
      await editor.restart();
      await (await editor.frontDoor()).click(/^Nonogram.*15×15.*logo\.svg/);
      game = new NonogramPage(await editor.panel('nonogram'));
      await game.panel.waitFor({ phase: 'paused' });
      assert.deepEqual(await game.marks(), marks);
    });

    step('is finished, shows its image, and is listed in the sidebar', async () => {
      await game.panel.click('Resume');
      await game.solve();
      await game.panel.frame.locator('.nonogram canvas').waitFor();
      await editor.findInSidebar(/^15×15, Mouse, Best \d+:\d\d\.\d, logo\.svg/);
    });

    step('is followed by the other logo, and then by the icon set', async () => {
      for (const name of [/“key\.svg”/, /“[^.]+”/]) {
        await game.panel.click('Next image');
        await game.panel.waitFor({ phase: 'playing' });
        await game.solve();
        await line(name);
      }
    });

    step('is refused for one flat colour, with another on offer', async () => {
      await editor.run('File: Focus on Files Explorer');
      await editor.chooseInExplorer('flat.png', 'Play Nonogram');
      assert.match(await game.panel.alert(), /“flat\.png” is one flat colour, with no shape/);
      await game.panel.click('Let Arcade pick');
      await game.panel.waitFor({ phase: 'playing' });
      assert.deepEqual(editor.errors(), []);
    });
  });
});
