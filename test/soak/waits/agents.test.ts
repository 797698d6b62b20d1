import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, it } from 'mocha';
import { dataPath, needsData } from '../../support/data';
import { followKeyboard } from '../../support/keyboardTrail';
import { until } from '../../support/until';
import { useWorkplace } from '../../support/workplace';

const PLAYER = join(__dirname, '../../support/playRecording.mjs');
const TURN_MS = 60_000;

describe('the recording of an agent in the terminal', () => {
  needsData();
  const { editor, inWorkspace, newTerminal, killTerminals, finish, playOn, reports, waitLine } =
    useWorkplace();
  const read = (file) =>
    existsSync(inWorkspace(file)) ? `${readFileSync(inWorkspace(file))}` : '';
  const markOf = (name, mark) => Number(read(`${name}.marks`).split(`${mark} `)[1]?.split('\n')[0]);
  let runs = 0;
  afterEach(async () => {
    await editor.closeTabs();
    await killTerminals();
  });

  /** It stands before its first prompt is typed, until it is told to go on. */
  async function start(recording, options = '') {
    const [name, terminal] = [`run${++runs}`, await newTerminal()];
    const file = dataPath('terminal', `${recording}.cast`);
    await editor.page.keyboard.insertText(`node ${PLAYER} ${file} ${name} --from types ${options}`);
    await editor.page.keyboard.press('Enter');
    await until(() => markOf(name, 'ready'));
    return { name, terminal, goOn: () => finish(`${name}.go`) };
  }

  const nextStop = ({ frame }) =>
    frame.evaluate(
      () =>
        new Promise((resolve) => {
          const main = document.querySelector('main');
          const look = () => main.dataset.phase === 'paused' && resolve(Date.now());
          new MutationObserver(look).observe(main, { attributeFilter: ['data-phase'] });
          look();
        }),
    );

  const quiet = [/^node .*Went quiet after 0:(09|1\d)/s, /^node .*Went quiet after 0:(09|1\d)/s];
  for (const [recording, options, withinMs, cards] of [
    ['codex', '', 1000, [/^codex\s+Done after 0:(09|1\d)/, /^codex\s+Needs you after 0:(09|1\d)/]],
    ['codex', '--bare', 3000, quiet],
    ['gemini', '', 3000, quiet],
    ['gemini', '--bare', 3000, quiet],
  ]) {
    it(`${recording} ${options} stops the game at done and at asks, and never before`, async () => {
      const { name, goOn } = await start(recording, options);
      const panel = await playOn();
      await waitLine(panel, /^$/);
      goOn();
      for (const [index, mark] of ['done', 'asks'].entries()) {
        const lateMs = (await nextStop(panel)) - markOf(name, mark);
        console.log(`      ${mark}: ${lateMs} ms after`);
        assert.ok(lateMs >= 0 && lateMs <= withinMs);
        assert.match(`${await reports(panel)}`, cards[index]);
        await waitLine(panel, /^$/);
        await panel.command('p');
        await panel.waitFor({ phase: 'playing' });
      }
    }).timeout(3 * TURN_MS);
  }

  it('times the turn, and of two leads the reply to the one that finished', async () => {
    const [first, second] = [await start('gemini'), await start('codex')];
    const panel = await playOn();
    first.goOn();
    await waitLine(panel, /^node .* · 0:0[4-9]$/);
    await nextStop(panel);
    const trail = await followKeyboard(editor);
    await panel.command('Enter');
    await editor.waitForKeyboardIn('.xterm');
    await editor.page.keyboard.type('yes please');
    await until(() => read(`${first.name}.typed`).includes('yes please'));
    assert.deepEqual(
      [await trail(), read(`${second.name}.typed`).match(/yes/)],
      [[first.terminal], null],
    );
  }).timeout(3 * TURN_MS);
});
