import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, beforeEach, describe, it } from 'mocha';
import { Lender } from '../../../src/camera/lender';
import type { Jpeg } from '../../../src/camera/loan';
import type { FeedListener } from '../../../src/protocol/cameraFeed';
import { ValidatingLink } from '../../../src/protocol/link';
import type { ToPage } from '../../../src/protocol/messages';
import { type ToHost, ToHostSchema } from '../../../src/protocol/toHost';
import { useManualTime } from '../../support/manualTime';

describe('the owner of the camera', () => {
  const pass = useManualTime(['Interval', 'Timeout']);
  let lender: Lender<{ visible: boolean }>;
  let feeds: { listener: FeedListener<Jpeg>; free?: () => void }[];
  let pageClosings: number;

  beforeEach(() => {
    [feeds, pageClosings] = [[], 0];
    lender = new Lender({
      plan: () => ({ sources: ['ffmpeg'], device: '', facts: {} }),
      load: async () => (listener) => {
        const feed: (typeof feeds)[number] = { listener };
        feeds.push(feed);
        return { stop: () => new Promise((resolve) => (feed.free = resolve)) };
      },
      closePage: () => (pageClosings += 1),
      closeUnwantedPage() {},
    });
  });
  afterEach(() => lender.turnOff());

  function openPanel() {
    const received: ToPage[] = [];
    const link = new ValidatingLink<ToPage, ToHost>(ToHostSchema, (sent) => received.push(sent));
    const panel = {
      visible: true,
      got: (type: ToPage['type']) => received.filter((message) => message.type === type),
      async says(type: ToHost['type'], claim = 1, more = {}) {
        assert.ok(link.receive({ type, claim, ...more }));
        await settle();
      },
    };
    lender.serve(panel, link);
    return panel;
  }

  async function openStreamingPanel() {
    const panel = openPanel();
    await panel.says('claimCamera');
    await panel.says('openFeed', 1, { source: 'ffmpeg' });
    return panel;
  }

  it('hands it over only when the last panel and its feed have both let go', async () => {
    for (const order of [
      [0, 1],
      [1, 0],
    ]) {
      const [first, second] = [await openStreamingPanel(), openPanel()];
      await second.says('claimCamera');
      assert.equal(first.got('cameraRevoked').length, 1);
      const steps = [() => first.says('releaseCamera'), () => feeds.at(-1)!.free!()];
      for (const step of order) {
        assert.equal(second.got('cameraGranted').length, 0);
        await steps[step]!();
        await settle();
      }
      assert.equal(second.got('cameraGranted').length, 1);
      assert.deepEqual([lender.isHeldBy(first), lender.isHeldBy(second)], [false, true]);
      await second.says('cameraFailed');
    }
    assert.equal(pageClosings, 0);
  });

  it('keeps the page when it calls the camera back, until a panel closes instead', async () => {
    const [first, second] = [await openStreamingPanel(), openPanel()];
    lender.callBack();
    assert.equal(first.got('cameraRevoked').length, 1);
    await first.says('releaseCamera');
    assert.deepEqual([lender.isHeldBy(first), pageClosings], [false, 0]);
    lender.forget(second);
    assert.equal(pageClosings, 1);
  });

  it('does not wait for a frozen panel for ever, and grants only the latest claim', async () => {
    const panels = [openPanel(), openPanel(), openPanel()];
    for (const panel of panels) await panel.says('claimCamera');
    pass(3000);
    await settle();
    assert.deepEqual(
      panels.map((panel) => panel.got('cameraGranted').length),
      [1, 0, 1],
    );
  });

  it('stops the feed of a hidden or reloaded panel, and keeps its place and the page', async () => {
    for (const message of [undefined, 'ready', 'suspendCamera'] as const) {
      const panel = await openStreamingPanel();
      if (message) await panel.says(message);
      else lender.suspend(panel);
      feeds.at(-1)!.free!();
      assert.deepEqual([lender.isHeldBy(panel), pageClosings], [true, 0]);
    }
  });

  it('forgets hidden panels too when the player turns it off or closes its panel', async () => {
    for (const closes of [false, true]) {
      const [hidden, shown] = [openPanel(), openPanel()];
      await hidden.says('claimCamera');
      lender.suspend(hidden);
      await shown.says('claimCamera');
      if (closes) lender.forget(shown);
      else await shown.says('releaseCamera');
      assert.deepEqual([lender.isHeldBy(hidden), lender.isHeldBy(shown)], [false, false]);
    }
    assert.equal(pageClosings, 2);
  });

  it('forgets a suspended panel that turns it off', async () => {
    const panel = await openStreamingPanel();
    await panel.says('suspendCamera');
    await panel.says('releaseCamera');
    assert.deepEqual([lender.isHeldBy(panel), pageClosings], [false, 1]);
  });

  it('refuses a hidden panel, and ignores the messages of an earlier claim', async () => {
    const panel = openPanel();
    await panel.says('claimCamera', 1);
    await panel.says('claimCamera', 2);
    await panel.says('openFeed', 1, { source: 'ffmpeg' });
    await panel.says('releaseCamera', 1);
    await Object.assign(openPanel(), { visible: false }).says('claimCamera');
    assert.deepEqual([lender.isHeldBy(panel), feeds.length], [true, 0]);
  });

  it('drops frames for a slow panel, and gives it the newest', async () => {
    const panel = await openStreamingPanel();
    for (let time = 1; time <= 100; time += 1) feeds[0]!.listener.onFrame(new Uint8Array(), time);
    await panel.says('frameTaken');
    await panel.says('frameTaken');
    const times = panel.got('feedFrame').map((frame) => 'capturedAt' in frame && frame.capturedAt);
    assert.deepEqual(times, [1, 2, 100]);
  });

  it('sends a heartbeat only while the camera is on', async () => {
    const panel = await openStreamingPanel();
    pass(3000);
    await panel.says('cameraFailed');
    pass(3000);
    assert.deepEqual([panel.got('cameraHeartbeat').length, lender.isHeldBy(panel)], [3, false]);
  });
});
