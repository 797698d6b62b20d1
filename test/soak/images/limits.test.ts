import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'mocha';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { png, scenery, svg } from '../../unit/images/samples';
import { HOSTILE } from './hostileFiles';

/** Far above what any of this needs, and far below what it takes without its limit. */
const CAP = { ms: 8000, megabytes: 400, blockMs: 2000 };

describe('a hostile file, under a cap on time and memory', () => {
  for (const [name, [, verdict]] of Object.entries(HOSTILE)) {
    it(`is ${verdict} as ${name}`, () => {
      const script = join(__dirname, 'hostileFiles.ts');
      const options = [`--max-old-space-size=${CAP.megabytes}`, '--import=tsx', script, name];
      const printed = execFileSync(process.execPath, options, {
        timeout: CAP.ms,
        encoding: 'utf8',
      });
      assert.equal(printed.trim(), verdict);
    });
  }
});

describe('a workspace with costly drawings and a vast ignore file', () => {
  needsData();
  const padded = (content) =>
    svg('viewBox="0 0 800 600"', `<!--${' '.repeat(30_000)}-->${content}`);
  const kernel = `<filter id="f"><feConvolveMatrix order="15" kernelMatrix="${'1 '.repeat(225)}"/></filter>`;
  const editor = useEditor({
    files: () => ({
      '.gitignore': Array.from({ length: 3e6 }, (_, n) => `/built/${n}.png`).join('\n'),
      'costly.svg': readFileSync(dataPath('awkward/costly_filter.svg')),
      'dear.svg': padded(`${kernel}<circle cx="400" cy="300" r="350" filter="url(#f)"/>`),
      'hidden.svg': padded(
        `${kernel}${'<rect width="800" height="600" style="f\\69lter:url(#f)"/>'.repeat(3)}`,
      ),
      'photo.png': png(400, 300, scenery()),
    }),
  });

  it('plays its photo, tells of the ignore file, and draws none of them unasked', async () => {
    // In a browser the panels share the window's thread.
    const watch = await editor.page.evaluateHandle(() => {
      const watch = { longest: 0, last: performance.now() };
      setInterval(() => {
        watch.longest = Math.max(watch.longest, performance.now() - watch.last);
        watch.last = performance.now();
      }, 20);
      return watch;
    });
    const panel = await editor.goOn('puzzle');
    await panel.frame.getByText('photo.png, in 90').first().waitFor({ timeout: CAP.ms });
    await editor.notification(/without “.gitignore”.* 1 MB/).waitFor();
    await editor.run('Notifications: Clear All Notifications');
    await panel.click('Resume');
    await panel.waitFor({ phase: 'playing' });
    await panel.click('Choose an image');
    for (const name of ['costly.svg', 'dear.svg', 'hidden.svg']) {
      await panel.button(name).scrollIntoViewIfNeeded();
      await panel.button(name).getByText('No preview').waitFor();
    }
    assert.equal(await editor.notification(/gitignore/).count(), 0);
    await editor.chooseInExplorer('costly.svg', 'Play Jigsaw');
    await editor.notification(/would freeze the editor/).waitFor();
    assert.ok((await watch.evaluate(({ longest }) => longest)) < CAP.blockMs);
    const status = readFileSync(`/proc/${editor.latestHostPid()}/status`, 'utf8');
    assert.ok(Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1024 < CAP.megabytes);
  });
});
