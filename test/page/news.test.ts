import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GUARD_MS } from '../../webview/engine/machine';
import { begin } from '../players/anyGame';
import { PuzzlePage } from '../players/puzzlePage';
import { postTo, useGamePages } from '../support/gamePage';
import { until } from '../support/until';

const WAIT = {
  id: 7,
  name: 'npm test',
  result: 'failed',
  exitCode: 1,
  elapsedMs: 42_000,
  beganEarlier: false,
};

describe('the end of a wait', () => {
  const desk = useGamePages();
  const closings = () => desk.sent.filter(({ type }) => type === 'close');
  const card = (panel) => panel.frame.locator('.card').innerText();

  async function open(game) {
    const panel = await desk.open(game);
    if (game === 'puzzle') await new PuzzlePage(panel).waitOutPreview();
    const news = [];
    const end = async (changes = {}) => {
      const wait = { ...WAIT, ...changes };
      news.push(wait);
      postTo(panel.frame.page(), { type: 'waits', running: [], news });
      await panel.frame.locator('.card code').getByText(wait.name, { exact: true }).waitFor();
    };
    return { panel, end };
  }

  for (const game of ['classic', 'racer', 'puzzle']) {
    it(`stops ${game}, outlasts the keys in flight, and leads back to work`, async () => {
      const { panel, end } = await open(game);
      await begin(panel, game);
      await end();
      await panel.press('ArrowUp', 'Space', 'Enter', 'p', 'r');
      await panel.button('Keep playing').click({ force: true });
      await panel.pass(GUARD_MS);
      await panel.press('ArrowDown', 'a', 'j');
      await panel.pass(3000);
      assert.match(await card(panel), /npm test\s+Failed after 0:42, with exit code 1\./);
      assert.deepEqual([(await panel.read()).phase, closings()], ['paused', []]);
      assert.match(await panel.frame.locator('.card .primary').innerText(), /^Back to work/);
      await panel.press('Enter');
      assert.deepEqual(await until(closings, ({ length }) => length), [
        { type: 'close', backTo: 7 },
      ]);
    });
  }

  it('outlasts a puzzle player who goes on moving, and takes no Space for Back to work', async () => {
    const { panel, end } = await open('puzzle');
    await end();
    for (const key of ['ArrowUp', 'ArrowLeft', 'Enter', 'Space']) {
      await panel.pass(GUARD_MS - 100);
      await panel.press(key);
    }
    await panel.press('p');
    await panel.waitFor({ phase: 'playing' });
    assert.deepEqual(closings(), []);
  });

  it('goes when the host withdraws it', async () => {
    const { panel, end } = await open('classic');
    await end();
    postTo(panel.frame.page(), { type: 'waits', running: [], news: [] });
    await panel.button('Back to work').waitFor({ state: 'detached' });
  });

  it('says what an agent wants, with its own words as text, and leads to the one that asks', async () => {
    const { panel, end } = await open('classic');
    await end({ name: 'codex', result: 'asks' });
    await end({ id: 8, name: 'claude', result: 'called', message: '<b>Ready</b>', elapsedMs: 0 });
    await end({ id: 9, name: 'gemini', result: 'quiet' });
    assert.match(
      await card(panel),
      /codex\s+Needs you after 0:42\.\s+gemini\s+Went quiet after 0:42\.\s+claude\s+Called for you\.\s+<b>Ready<\/b>/,
    );
    await panel.click('Back to work');
    assert.equal((await until(() => closings()[0])).backTo, 7);
  });

  it('shows on the ready screen, which no steering key then starts', async () => {
    const { panel, end } = await open('snake');
    await end({ result: 'succeeded', beganEarlier: true });
    await panel.pass(GUARD_MS);
    await panel.press('ArrowUp');
    await panel.pass(100);
    assert.match(await card(panel), /Succeeded after more than 0:42/);
    await panel.press('p');
    await panel.button('Use camera').waitFor();
    assert.equal((await panel.read()).phase, 'ready');
  });

  it('shows on the end screen with the score, and R still plays again', async () => {
    const { panel, end } = await open('classic');
    await begin(panel, 'classic');
    await panel.pass(5000);
    await end();
    assert.match(await card(panel), /^Game Over[^]*npm test[^]*Back to work[^]*Play again\sR/);
    await panel.pass(GUARD_MS);
    await panel.press('r');
    await panel.waitFor({ phase: 'ready' });
    assert.doesNotMatch(await card(panel), /npm test/);
  });

  it('gives one card for several, with their names as text, and leads to the failure', async () => {
    const { panel, end } = await open('racer');
    await begin(panel, 'racer');
    await end();
    await end({ id: 8, name: '<img src=x onerror=alert(1)>', result: 'succeeded' });
    assert.equal(await panel.frame.locator('.card .report').count(), 2);
    await panel.pass(GUARD_MS);
    await panel.click('Back to work');
    assert.equal((await until(() => closings()[0])).backTo, 7);
    assert.doesNotMatch(JSON.stringify(desk.sent), /npm test|onerror/);
  });

  it('is not shown again in a later pause', async () => {
    const { panel, end } = await open('racer');
    await begin(panel, 'racer');
    await end();
    await panel.pass(GUARD_MS);
    await panel.press('p');
    await panel.pass(1900);
    await panel.waitFor({ phase: 'playing' });
    await panel.press('p');
    await panel.button('Resume').waitFor();
  });

  it('is counted down to in a quiet line, which moves nothing', async () => {
    const panel = await desk.open('racer');
    const board = () => panel.frame.getByRole('application').boundingBox();
    const before = await board();
    postTo(panel.frame.page(), {
      type: 'waits',
      news: [],
      running: [{ name: 'npm test', elapsedMs: 42_000, beganEarlier: false }],
    });
    const line = panel.frame.locator('.wait-line');
    await line.getByText('0:42').waitFor();
    await panel.pass(3000);
    assert.equal(await line.textContent(), 'npm test · 0:45');
    assert.deepEqual(await board(), before);
  });

  it('leaves a race that Space started to the keys, whatever the mouse does', async () => {
    const { panel } = await open('racer');
    await panel.press('Space');
    const { matrix } = await panel.waitFor({ phase: 'playing' });
    await panel.frame.getByRole('application').hover({ position: { x: 5, y: 200 } });
    await panel.pass(300);
    assert.equal((await panel.read()).matrix, matrix);
    await panel.passUntil({ phase: 'over' }, 1000);
    await desk.sidebarShows(/^Standard, Keys/);
  });
});
