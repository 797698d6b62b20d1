import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import which from 'which';
import { until } from '../../support/until';
import { TOGGLE_KEY, useWorkplace } from '../../support/workplace';

const SPINNER = `let frame = 0;
setInterval(() => frame++ % 150 < 90 && process.stdout.write('\\r\\x1b[K' + '-\\\\|/'[frame % 4]), 80);`;
/** Draws its whole prompt again for each key, as agents do. */
const PROMPT = `let text = '';
process.stdout.write('\\x1b[?2004h');
process.stdin.setRawMode(true).on('data', (key) => process.stdout.write('\\x1b[G> ' + (text += key).slice(-40)));`;
const SERVER = `let count = 0;
setInterval(() => count++ % 300 < 200 && console.log('\\x1b[32mGET\\x1b[0m / 200'), 30);`;

describe('what is no end of a wait', () => {
  const { editor, newTerminal, playOn } = useWorkplace({
    files: { 'spinner.js': SPINNER, 'prompt.js': PROMPT, 'server.js': SERVER },
  });

  it('stops no game in a minute', async () => {
    await editor.putAway(await playOn());
    const tools = ['vim -u DEFAULTS work.js', 'top', 'less work.js'];
    const installed = tools.filter((line) => which.sync(line.split(' ')[0], { nothrow: true }));
    console.log(`      With: ${installed.join(', ')}`);
    for (const line of [
      'sleep 600',
      'node spinner.js',
      'node server.js',
      `node -e "console.log('Listening'); setInterval(() => {}, 1e3)"`,
      'head -c 3000000 /dev/urandom | tr -d "\\033"; sleep 600',
      ...installed,
      'node prompt.js',
    ]) {
      await newTerminal();
      await editor.page.keyboard.insertText(line);
      await editor.page.keyboard.press('Enter');
    }
    await editor.page.keyboard.type('a long prompt that is never sent '.repeat(3), { delay: 70 });
    await editor.page.keyboard.press(TOGGLE_KEY);
    const panel = await editor.panel('snake');
    await panel.waitForFocus();
    await panel.command('Space');
    await panel.waitFor({ phase: 'playing' });
    const phases = new Set();
    // Only the five commands that take no keys are waits.
    const line = panel.frame.locator('.wait-line');
    await until(
      async () => (phases.add((await panel.read()).phase), line.textContent()),
      (text) => /^head.* · 1:[3-5]\d · 4 more$/.test(text),
      150_000,
    );
    assert.deepEqual([...phases], ['playing']);
  }).timeout(300_000);
});
