import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { dayOf } from '../../src/common/calendar';
import { GAME_IDS, GAMES } from '../../src/common/catalog';
import { crossTrail } from '../players/earning';
import { PuzzlePage } from '../players/puzzlePage';
import { checkReplays } from '../players/replaying';
import { useGamePages } from '../support/gamePage';
import { until } from '../support/until';

describe('modes, replays and the ghost', () => {
  const desk = useGamePages();
  const shows = (panel, text) =>
    panel.frame.locator('.card, .hud').getByText(text).first().waitFor();

  /** Races straight on until the car crashes, and lets the end card's guard pass. */
  async function crash(panel, key = 'ArrowDown') {
    await panel.press(key);
    const facts = await panel.passUntil({ phase: 'over' }, 1000);
    await panel.readCard();
    return facts;
  }

  for (const game of GAME_IDS.filter((id) => !GAMES[id].isTurnBased)) {
    it(`chooses each mode of ${game} on the ready card, which explains it`, async () => {
      const panel = await desk.open(game);
      for (const { id, label, help } of GAMES[game].modes.filter((mode) => mode.help)) {
        await panel.choose('Mode', label());
        await panel.waitFor({ mode: id, phase: 'ready' });
        await shows(panel, help());
      }
      await panel.choose('Mode', 'Standard');
      await panel.waitFor({ mode: GAMES[game].modes[0].id });
    });
  }

  it('replays a run by keys, and records nothing', async () => {
    const panel = await desk.open('racer', { mode: 'rally', seed: 2 });
    const { score } = await crash(panel, 'ArrowRight');
    await checkReplays(panel);
    assert.deepEqual([desk.host.listed(), desk.host.played('racer')], [[score], 1]);
  });

  it('goes on with a replay where it was, after a time of input with no frame', async () => {
    const panel = await desk.open('racer', { mode: 'rally', seed: 2 });
    await crash(panel, 'ArrowRight');
    await panel.click('Replay');
    await panel.passUntil({ replay: 'ending' });
    // In one task, so that no frame comes between them.
    await panel.frame.evaluate(() => {
      let now = performance.now();
      performance.now = () => now;
      for (let left = 10_000; left > 0; left -= 100) {
        now += 100;
        document.body.dispatchEvent(new KeyboardEvent('keyup', { code: 'ArrowUp', bubbles: true }));
      }
    });
    await panel.nextFrame();
    assert.equal((await panel.read()).replay, 'ending');
  });

  it('replays a run by mouse, and Esc only ends the replay', async () => {
    const panel = await desk.open('trail');
    await crossTrail(panel);
    await checkReplays(panel);
    await panel.click('Whole run');
    await panel.passUntil({ replay: 'whole' });
    await panel.press('Escape', 'Enter');
    await panel.readCard();
    await panel.button('Play again').waitFor();
    assert.ok(!desk.sent.some(({ type }) => type === 'close'));
  });

  it('shows the ghost on a second try, and offers to turn it off', async () => {
    const panel = await desk.open('racer', { seed: 2 });
    const { score } = await crash(panel);
    assert.equal(await panel.frame.getByText('New record').count(), 0);
    await panel.click('Same deal');
    // The ghost's log is checked in parts, with a timeout between them.
    await until(() => panel.pass(100).then(() => panel.button(`Ghost of ${score}`).isVisible()));
    await panel.choose('Opponent', 'No ghost');
    assert.deepEqual(desk.sent.at(-1), {
      type: 'changeSetting',
      change: { name: 'ghost', value: false },
    });
    await panel.press('ArrowLeft');
    await panel.pass(1000);
    assert.equal((await panel.waitFor({ phase: 'playing' })).ghost, undefined);
  });

  it('shows the score to beat, and a verdict at the end', async () => {
    for (const [target, verdict] of [
      [57, 'You did not beat 57.'],
      [1, 'You beat 1'],
    ]) {
      const panel = await desk.open('racer', { seed: 2, target });
      await panel.waitFor({ target: `${target}` });
      await shows(panel, `Beat ${target}`);
      await crash(panel);
      await shows(panel, verdict);
    }
  });

  it('offers no line for a score of 0', async () => {
    const panel = await desk.open('classic');
    assert.equal((await crash(panel)).score, 0);
    assert.equal(await panel.button('Copy result').count(), 0);
  });

  it('counts a look at the day’s puzzle as a try', async () => {
    const panel = await desk.open('puzzle', { mode: 'challenge', seed: dayOf(new Date()) });
    const look = () => new PuzzlePage(panel).waitOutPreview().then(() => panel.pass(1000));
    for (const count of [1, 2]) {
      await look();
      await panel.press('r');
      await panel.waitFor({ phase: 'ready' });
      await until(() => desk.host.standings('puzzle').challenge.parts[0]?.tries === count);
    }
  });

  it('rates the day’s puzzle by its medal alone, and gives a hinted one none', async () => {
    for (const [hint, medal] of [
      [true, 0],
      [false, 3],
    ]) {
      const panel = await desk.open('puzzle', { mode: 'challenge', seed: dayOf(new Date()) });
      await new PuzzlePage(panel).waitOutPreview();
      if (hint) await panel.press('t');
      await new PuzzlePage(panel).solveByClicks();
      await panel.button('Next part').waitFor();
      assert.equal(await panel.frame.getByRole('img', { name: /stars/ }).count(), 0);
      assert.equal(await panel.frame.locator('.badge', { hasText: 'Gold' }).count(), Number(!hint));
      await until(() => desk.host.standings('puzzle').challenge.parts[0]?.medal === medal);
    }
  });
});
