import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { LEAVING_MS } from '../../../webview/engine/machine';
import { runOf } from '../../../src/runs/record';
import { useManualTime } from '../../support/manualTime';
import { StandInHost } from '../../support/standInHost';
import { openPage, settle, TURN_BASED } from './counter';

const of = fc.constantFrom;
const step = (name, ...values) => fc.tuple(of(name), ...values);
const weighed = (weight, arbitrary) => ({ weight, arbitrary });

const choices = of(
  ...['pause', 'resume', 'dismiss', 'quit', 'goBack', 'gallery', 'putAway'].map((type) => ({
    type,
  })),
  ...['last', 'same', 'anotherImage'].map((like) => ({ type: 'deal', like })),
  ...[1, 2].map((scene) => ({ type: 'chooseImage', subject: { scene } })),
  { type: 'act', intent: 'up' },
);
/** A gamepad's buttons arrive as these actions do. */
const buttons = of('confirm', 'cancel', 'pause', 'restart', 'quit').map((type) => ({ type }));
const events = of('blur', 'focus', 'hidden', 'putAway', 'chooseImage').map((type) => ({ type }));

const steps = fc.oneof(
  weighed(10, step('press', of('up', 'up', 'up', 'up', 'up', 'left'), of(undefined, 'r'))),
  weighed(1, step('press', of('down'))),
  weighed(3, step('type', of(...'rqpbe'))),
  weighed(3, step('act', buttons)),
  weighed(4, step('choose', choices, fc.boolean())),
  weighed(2, step('send', events)),
  weighed(1, step('endWait')),
  weighed(4, step('wait', of(10, 500))),
  weighed(5, step('goOn')),
  weighed(2, step('host', of('play', 'challenge', 'deal', 'discard', 'refresh'))),
  weighed(2, step('reload', of('alive', 'killed'))),
  weighed(1, step('silence')),
);

/** Two windows of one folder, and the most that each run has ever scored on a page. */
async function play(changes, script) {
  const game = changes.id ?? 'racer';
  const first = await openPage(changes);
  const pages = [first, await openPage(changes, await first.host.nextWindow(), 'command')];
  const [reached, mayLeave] = [new Map(), new Set()];
  const isSilent = [false, false];

  async function reload(at, how) {
    const { host, seen, close } = pages[at];
    if (how === 'alive' && isSilent[at]) await pages[at].answerAll();
    // A save is left with the panel as soon as one before it is unanswered.
    if (how === 'killed' && isSilent[at]) await pages[at].send({ type: 'putAway' });
    if (how === 'alive') close();
    const next = await host.nextWindow();
    await next.recover(game, seen.inPanel);
    [pages[at], isSilent[at]] = [await openPage(changes, next, 'restored'), false];
  }

  async function asHost({ host, session }, what) {
    await host.shelf.refresh();
    const [record] = host.shelf.shelved();
    if (what === 'deal') session.open({ deal: { mode: first.run().deal.mode, seed: 9 } });
    else if (what === 'play' || what === 'challenge') session.play(what);
    else if (what === 'discard' && record) {
      mayLeave.add(record.id);
      host.shelf.mark(record, 'discarded');
    }
    await settle();
  }

  for (const [at, [name, ...values]] of script) {
    const page = pages[at];
    const closings = () => page.seen.sent.filter(({ type }) => type === 'close').length;
    const [before, viewed, closed] = [page.now(), page.seen.toView.length, closings()];
    if (name === 'reload') await reload(at, ...values);
    else if (name === 'host') await (isSilent[at] || asHost(page, ...values));
    else if (name === 'silence') isSilent[at] ||= Boolean(page.silence());
    else if (name === 'goOn') {
      for (const type of ['dismiss', 'resume']) await page.choose({ type });
      await page.wait(game === 'racer' ? 1810 : 500);
    } else await page[name](...values);
    // The host leaves this page open, and so the player goes on in it.
    if (closings() > closed) await page.wait(LEAVING_MS);

    const after = page.now();
    if (before.overlay && after.overlay && before.run?.id === after.run?.id && name !== 'host')
      assert.deepEqual([after.run?.state, page.seen.toView.length], [before.run?.state, viewed]);
    for (const { run } of pages.map((one) => one.now()))
      if (run?.state.score > (reached.get(run?.id) ?? 0)) reached.set(run.id, run.state.score);
    if (after.run?.phase === 'over') mayLeave.add(after.run.id);
  }
  for (const at of [0, 1]) await reload(at, 'killed');
  await pages[0].host.shelf.flush();
  return { host: await pages[1].host.nextWindow(), reached, mayLeave };
}

describe('any mix of keys, clicks, gamepad, host messages, reloads and a second window', () => {
  useManualTime(['Interval']);
  const scripts = fc.array(fc.tuple(of(0, 0, 1), steps), { minLength: 30, maxLength: 60 });

  async function check(changes, holds) {
    let checked = 0;
    await fc.assert(
      fc.asyncProperty(scripts, async (script) => {
        const { host, reached, mayLeave } = await play(changes, script);
        assert.deepEqual(host.told, new StandInHost().told);
        for (const [id, score] of reached) {
          if (mayLeave.has(id)) continue;
          const kept = host.shelf.shelved().filter((record) => record.id === id);
          holds(host, id, score, Math.max(0, ...kept.map((record) => runOf(record).state.score)));
          checked += 1;
        }
      }),
      { seed: 20, numRuns: Number(process.env.ARCADE_RUNS ?? 150) },
    );
    assert.ok(checked > 100, `Only ${checked} runs had work.`);
  }

  it('leaves every move of a turn-based run on the shelf, until it is finished or discarded', () =>
    check(TURN_BASED, (_, id, score, shelved) => assert.equal(shelved, score, id)));

  it('leaves a real-time run there until a later one has its place, and its points for ever', () =>
    check({}, (host, id, score, shelved) => {
      const { entries } = host.store.ledger;
      const isDisplaced = host.shelf.all().some((record) => record.id === id && record.left);
      const points = entries.filter((entry) => entry.id === id).map((entry) => entry.score);
      // A daily table lists only the best of its day.
      const ofDay = entries.filter(({ kind }) => kind === 'daily').map((entry) => entry.score);
      assert.ok(shelved === score || isDisplaced, `${id} has left the shelf.`);
      assert.ok(Math.max(...(points.length > 0 ? points : ofDay)) >= score, `${id} lost points.`);
    }));
});
