import assert from 'node:assert/strict';
import { describe } from 'mocha';
import { PuzzlePage } from '../../players/puzzlePage';
import { playByKeys } from '../../players/snakeBots';
import { useEditor } from '../../support/editor';
import { story } from '../../support/story';
import { until } from '../../support/until';

/** A zone in which it is another date than on the host, and far from midnight. */
function zoneOfAnotherDate() {
  const dateIn = (timeZone?: string) => new Date().toLocaleDateString('sv', { timeZone });
  const hourIn = (timeZone) =>
    Number(new Date().toLocaleTimeString('sv', { timeZone }).split(':')[0]);
  const zones = ['Etc/GMT+12', 'Etc/GMT+10', 'Pacific/Kiritimati', 'Etc/GMT-11'].filter(
    (zone) => hourIn(zone) < 23,
  );
  const timezoneId = zones.find((zone) => dateIn(zone) !== dateIn()) ?? zones[0];
  return { timezoneId, date: dateIn(timezoneId) };
}

describe('today’s challenge, with the browser in another time zone than the host', () => {
  const { timezoneId, date } = zoneOfAnotherDate();
  const editor = useEditor({ timezoneId });
  const friend = useEditor({ timezoneId });
  const shows = (panel, text) =>
    panel.frame.locator('.card, .hud').getByText(text).first().waitFor();
  let line, food, score;

  async function finish(panel) {
    await panel.passUntil({ phase: 'over' }, 1000);
    await panel.readCard();
  }

  story('is played in three parts, and passed on', (step) => {
    step('deals the player’s own date, from the command and from R alike', async () => {
      await editor.runAndPick("Arcade: Play Today's Challenge…", 'Snake (Classic)');
      const panel = await editor.panel('classic');
      await panel.waitForFocus();
      await shows(panel, `Daily challenge of ${date}, part 1 of 3, try 1.`);
      ({ food } = await panel.read());
      await panel.clock.stop();
      await panel.press('ArrowUp');
      await finish(panel);
      await panel.press('r');
      await shows(panel, `Daily challenge of ${date}, part 1 of 3, try 2.`);
      await panel.waitFor({ phase: 'ready', food });
    });

    step('copies a line with the score', async () => {
      const panel = await editor.panel('classic');
      await playByKeys(panel, { size: 21, growth: 3, apples: 1 });
      await panel.command('p');
      await finish(panel);
      score = parseInt(await panel.frame.locator('.card-score').innerText());
      await panel.click('Copy result');
      line = await until(() => editor.page.evaluate(() => navigator.clipboard.readText()));
      assert.match(
        line,
        new RegExp(
          `^Arcade challenge ${date} · Snake .* · ${score} · .*try \\d+ · 1-day streak · code`,
        ),
      );
    });

    step('leads on to the other two parts, with one streak', async () => {
      await (await editor.panel('classic')).click('Next part: Racer');
      const racer = await editor.panel('racer');
      await racer.waitForFocus();
      await racer.waitFor({ mode: 'rally', phase: 'ready' });
      await racer.clock.stop();
      await racer.press('ArrowDown');
      await finish(racer);
      await racer.click('Next part: Picture Puzzle');
      const puzzle = new PuzzlePage(await editor.panel('puzzle'));
      await puzzle.panel.waitFor({ phase: 'playing' });
      await puzzle.panel.clock.stop();
      await puzzle.solveByClicks();
      await shows(puzzle.panel, 'Gold');
      await editor.showScores();
      await editor
        .row("Today's challenge")
        .getByText(/1-day streak · 3 of 3 parts.*Gold/)
        .waitFor();
    });

    step(
      'gives another profile the same deal, and the score to beat, from its clipboard',
      async () => {
        await friend.page.evaluate((text) => navigator.clipboard.writeText(text), line);
        await friend.run('Arcade: Play from Code…');
        await friend.page
          .locator('.quick-input-widget')
          .getByText(`Beat ${score}.`)
          .first()
          .waitFor();
        await friend.page.keyboard.press('Enter');
        const panel = await friend.panel('classic');
        await panel.waitFor({ phase: 'ready', food, target: `${score}` });
        await shows(panel, `Beat ${score}`);
        await shows(panel, `Daily challenge of ${date}, part 1 of 3, try 1.`);
      },
    );

    step('takes the line during a run of the challenge too, and has the ghost', async () => {
      await editor.runAndPick("Arcade: Play Today's Challenge…", 'Snake (Classic)');
      const panel = await editor.panel('classic');
      await panel.waitForFocus();
      await panel.button(/Ghost of \d/).waitFor();
      await panel.clock.stop();
      await panel.press('ArrowUp');
      await panel.waitFor({ phase: 'playing', ghost: '0' });
      await editor.run('Arcade: Play from Code…');
      const box = editor.page.getByPlaceholder('XXXX-XXXX-XX');
      await box.fill(line);
      await box.press('Enter');
      await panel.waitFor({ phase: 'ready', target: `${score}` });
      assert.deepEqual([...editor.errors(), ...friend.errors()], []);
    });
  });
});
