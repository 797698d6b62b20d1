import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { challengeOn } from '../../../src/common/challenge';
import { parseResultLine } from '../../../src/common/resultLine';
import { GUARD_MS } from '../../../webview/engine/machine';
import { useDate } from '../../support/date';
import { StandInHost } from '../../support/standInHost';
import { openPage } from '../engine/counter';

const DAY = 20_813;
const WITH_MARKS = { marks: () => [1, 2, 3] };

const openPart = (id, host = new StandInHost(), deal = { mode: 'challenge', seed: DAY }) =>
  openPage({ ...WITH_MARKS, id }, host, deal);

/** Plays to the end card, presses Enter, and returns what that asks of the host. */
async function finish(page, points) {
  for (let point = 0; point < points; point++) await page.press('up');
  await page.press('down');
  await page.wait(GUARD_MS);
  await page.act({ type: 'confirm' });
  return page.seen.sent.findLast(({ type }) => ['openGame', 'dealGame', 'copy'].includes(type));
}

describe('the parts of a challenge', () => {
  const setDate = useDate();
  const daysPlayed = ({ host }) => host.standings('racer').challenge.days.map(({ day }) => day);

  it('lead from any one to those that are unplayed, and then to one line for the day', async () => {
    setDate('2026-12-26T12:00Z', 'UTC');
    const host = new StandInHost();
    const leadsTo = async (game, points) => finish(await openPart(game, host), points);
    assert.equal((await leadsTo('racer', 2)).game, 'puzzle');
    assert.equal((await leadsTo('puzzle', 0)).game, 'nonogram');
    assert.equal((await leadsTo('nonogram', 1)).game, 'classic');
    assert.equal(
      (await leadsTo('classic', 4)).text,
      'Arcade 2026-12-26 · 🐍 4🥇 🏁 2🥈 🧩 0 🔳 1🥉 · 1-day streak',
    );
    assert.match((await leadsTo('racer', 1)).text, /🏁 2🥈/);
    const { week } = challengeOn(host.standings('racer').challenge, DAY + 1);
    assert.deepEqual(week.map(({ played }) => played).slice(-3), ['none', 'all', 'none']);
  });

  it('of a friend’s line follow each other with their scores to beat, also on a later day', async () => {
    setDate('2026-12-29T12:00Z', 'UTC');
    const { game, deal } = parseResultLine('Arcade 2026-12-26 · 🐍 4🥇 🏁 2🥈 🧩 9 · 1-day streak');
    const page = await openPart(game, undefined, deal);
    const next = await finish(page, 1);
    assert.deepEqual([next.game, next.deal.seed, next.deal.target], ['racer', DAY, 2]);
    assert.deepEqual(daysPlayed(page), []);
  });

  it('of a line end with its last score', async () => {
    setDate('2026-12-29T12:00Z', 'UTC');
    const after = async (...targets) => {
      const page = await openPart('puzzle', undefined, { mode: 'challenge', seed: DAY, targets });
      return (await finish(page, 1))?.game;
    };
    assert.deepEqual([await after(4, 2, 9), await after(4, 2, 9, 700)], [undefined, 'nonogram']);
  });

  it('are dealt anew when a ready card was left overnight, even to the first key', async () => {
    setDate('2026-12-26T22:00+01:00', 'Europe/Oslo');
    const page = await openPart('racer');
    setDate('2026-12-27T08:00+01:00', 'Europe/Oslo');
    await page.press('up');
    assert.deepEqual([page.run().deal.seed, page.run().phase], [DAY + 1, 'ready']);
    await finish(page, 1);
    assert.deepEqual(daysPlayed(page), [DAY + 1]);
  });

  it('count for the day on which they were begun, and then lead to the new day', async () => {
    setDate('2026-12-26T23:59+01:00', 'Europe/Oslo');
    const page = await openPart('racer');
    await page.press('up');
    setDate('2026-12-27T00:01+01:00', 'Europe/Oslo');
    assert.equal((await finish(page, 1)).game, 'classic');
    assert.deepEqual(daysPlayed(page), [DAY]);
  });
});
