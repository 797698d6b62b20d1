import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { formatDay, MINUTE_MS } from '../../../src/common/calendar';
import { earnSomething } from '../../players/earning';
import { Editor } from '../../support/editor';
import { until } from '../../support/until';

const DAY_MINUTES = 24 * 60;

/** No test can set the host's clock, so this is a made-up zone where the day ends in a minute or two. */
function zoneBeforeMidnight() {
  const midnight = Math.ceil(Date.now() / MINUTE_MS) + 1;
  const day = Math.round(midnight / DAY_MINUTES);
  const ahead = day * DAY_MINUTES - midnight;
  const offset = new Date(Math.abs(ahead) * MINUTE_MS).toISOString().slice(11, 16);
  return { timezoneId: `GMT${ahead < 0 ? '-' : '+'}${offset}`, tomorrow: formatDay(day) };
}

describe('at the player’s midnight', () => {
  it('the scores, the front door and a ready card move on, with no key or click', async () => {
    const { timezoneId, tomorrow } = zoneBeforeMidnight();
    const editor = new Editor({ timezoneId, viewport: { width: 1440, height: 1000 } });
    try {
      await editor.start();
      await earnSomething(await editor.deal('trail', 'standard', 3), 'trail');
      await editor.run("Arcade: Play Today's Challenge");
      const panel = await editor.panel('classic');
      const { mode } = await panel.waitFor({ phase: 'ready' });
      const door = await editor.frontDoor();
      const lastDay = () => door.frame.locator('.week > :last-child').getAttribute('title');
      const weekday = new Date(tomorrow).toLocaleDateString('en', {
        weekday: 'long',
        timeZone: 'UTC',
      });
      assert.equal((await editor.expandRows()).at(-1).description, 'Today');
      assert.ok(!(await lastDay()).startsWith(weekday));

      await until(
        () => editor.rows(),
        (rows) => rows.at(-1).description === 'Yesterday',
        3 * MINUTE_MS,
      );
      await until(lastDay, (title) => title.startsWith(weekday));
      await panel.waitFor((facts) => facts.phase === 'ready' && facts.mode !== mode);
    } finally {
      await editor.stop();
    }
  });
});
