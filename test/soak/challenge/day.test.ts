import assert from 'node:assert/strict';
import { describe } from 'mocha';
import { positionOf } from '../../players/anyGame';
import { NonogramPage } from '../../players/nonogramPage';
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
  const clipboard = () => until(() => editor.page.evaluate(() => navigator.clipboard.readText()));
  /** From the end card, since on a day of poison the highest score counts, and not the last. */
  async function scoreOn({ frame }) {
    const score = frame.locator('.card-score').or(frame.getByText(/^Nonogram: \d/));
    return Number(/\d+/.exec(await score.first().innerText())[0]);
  }
  /** Of each part, what tells its deal, and its score. */
  const played = {};
  let line;

  async function finish(panel) {
    await panel.passUntil({ phase: 'over' }, 1000);
    await panel.readCard();
  }

  /** Each plays a part that is opening, and leaves it on its end card. */
  const PARTS = {
    async classic(panel) {
      const { food, mode } = await panel.waitFor({ phase: 'ready' });
      await panel.clock.stop();
      await playByKeys(panel, { size: 21, growth: 3, apples: 1 });
      await panel.command('p');
      await finish(panel);
      return { food, mode };
    },
    async racer(panel) {
      await panel.waitFor({ mode: 'rally', phase: 'ready' });
      await panel.clock.stop();
      await panel.press('ArrowDown');
      await finish(panel);
      return (await panel.read()).score;
    },
    async puzzle(panel) {
      await panel.waitFor({ phase: 'playing' });
      await panel.clock.stop();
      const { tiles } = await positionOf(panel);
      await new PuzzlePage(panel).solveByClicks();
      await panel.readCard();
      return tiles;
    },
    async nonogram(panel) {
      const { rows, columns } = await panel.waitFor({ phase: 'playing' });
      await panel.clock.stop();
      await new NonogramPage(panel).solve();
      await panel.readCard();
      return { rows, columns };
    },
  };

  story('is played from a new profile with no list, and passed on', (step) => {
    step('begins at one command, on the player’s own date, and Enter leads on', async () => {
      await editor.run("Arcade: Play Today's Challenge");
      for (const [at, [game, play]] of Object.entries(PARTS).entries()) {
        const panel = await editor.panel(game);
        await panel.waitForFocus();
        if (at < 2) await shows(panel, `Today's challenge · part ${at + 1} of 4`);
        played[game] = { deal: await play(panel), score: await scoreOn(panel) };
        assert.equal((await editor.tabs()).length, 1);
        await panel.press('Enter');
      }
    });

    step('ends on a summary, whose next step copies one line for the day', async () => {
      const panel = await editor.panel('nonogram');
      for (const text of ['Challenge complete', '1-day streak', /^Next challenge in \d/])
        await shows(panel, text);
      line = await clipboard();
      const scores = Object.values(played).map(({ score }) => `\\S+ ${score}\\S*`);
      assert.match(line, new RegExp(`^Arcade ${date} · ${scores.join(' ')} · 1-day streak$`));
    });

    step('shows the same in the front door', async () => {
      const door = await editor.frontDoor();
      await door.button(`Picture Puzzle, ${played.puzzle.score}, Gold`).waitFor();
      await door.frame.locator('.week > [data-played="all"]:last-child').waitFor();
      await editor.page.evaluate(() => navigator.clipboard.writeText(''));
      await door.click('Copy result');
      assert.equal(await clipboard(), line);
    });

    step('gives another profile the same games, and the scores to beat', async () => {
      await friend.page.evaluate((text) => navigator.clipboard.writeText(text), line);
      await friend.run('Arcade: Play from Code…');
      const box = friend.page.locator('.quick-input-widget');
      await box.getByText(`Beat Snake (Classic) ${played.classic.score}, Racer`).first().waitFor();
      await friend.page.keyboard.press('Enter');
      for (const [game, play] of Object.entries(PARTS)) {
        const { deal, score } = played[game];
        const panel = await friend.panel(game);
        await panel.waitForFocus();
        if (score > 0) await shows(panel, `Beat ${score}`);
        assert.deepEqual(await play(panel), deal);
        // A wait may end between two parts.
        if (game !== 'classic') await panel.press('Enter');
        else await friend.putAway(panel).then(() => friend.run('Arcade: Play or Put Away'));
      }
      await shows(await friend.panel('nonogram'), 'Challenge complete');
    });

    step('takes the line during a run of the challenge too, and has the ghost', async () => {
      await (await editor.frontDoor()).click(/^Snake \(Classic\), \d/);
      const panel = await editor.panel('classic');
      await panel.waitForFocus();
      await shows(panel, 'part 1 of 4 · try 2');
      await panel.button(/Ghost\sof\s\d/).waitFor();
      await panel.clock.stop();
      await panel.press('ArrowUp');
      await panel.waitFor({ phase: 'playing', ghost: '0' });
      await editor.run('Arcade: Play from Code…');
      const box = editor.page.getByPlaceholder('XXXX-XXXX-XX');
      await box.fill(line);
      await box.press('Enter');
      await panel.waitFor({ phase: 'ready', target: `${played.classic.score}` });
    });

    step('leaves a part under way to its button, when the game’s own tile is clicked', async () => {
      const [panel, door] = [await editor.panel('classic'), await editor.frontDoor()];
      await panel.frame.getByRole('application').click();
      await playByKeys(panel, { size: 21, growth: 3, apples: 1 });
      await door.frame.locator('.games .tile', { hasText: 'By keys' }).click();
      await panel.waitFor(({ mode, phase }) => mode.endsWith('.solid') && phase === 'ready');
      await door.click('Finish your part');
      await panel.waitFor({ phase: 'paused', score: 1 });
      assert.deepEqual([...editor.errors(), ...friend.errors()], []);
    });
  });
});
