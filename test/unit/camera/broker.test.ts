import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { afterEach, beforeEach, describe, it } from 'mocha';
import { Broker } from '../../../src/camera/broker';
import type { FeedListener, Jpeg } from '../../../src/common/cameraFeed';
import { Link } from '../../../src/common/link';
import type { ToPage } from '../../../src/common/messages';
import { type ToHost, ToHostSchema } from '../../../src/common/messages';
import { useManualTime } from '../../support/manualTime';

describe('the broker of the camera', () => {
  const pass = useManualTime();
  let broker: Broker<object>;
  /** A feed has `free` once it is told to stop. */
  let feeds: { device: string; listener: FeedListener<Jpeg>; free?: () => void }[];
  let setting: string;

  beforeEach(() => {
    [feeds, setting] = [[], ''];
    broker = new Broker({
      facts: { Arcade: '1.2.3' },
      plan: () => ({ sources: ['panel', 'ffmpeg', 'browser'], device: setting, facts: {} }),
      load: async (_, device) => (listener) => {
        const feed: (typeof feeds)[number] = { device, listener };
        feeds.push(feed);
        return { stop: () => new Promise((resolve) => (feed.free = resolve)) };
      },
      async closePage() {},
      closeUnwantedPage() {},
    });
  });
  afterEach(() => broker.turnOff());

  const openFeeds = () => feeds.filter(({ free }) => !free).length;
  const freeAll = async () => {
    for (const feed of feeds) feed.free?.();
    await settle();
  };

  function openPanel() {
    const received: ToPage[] = [];
    const link = new Link<ToPage, ToHost>(ToHostSchema, (sent) => received.push(sent));
    const panel = {
      link,
      visible: false,
      got: (type: ToPage['type']) => received.filter((message) => message.type === type),
      async says(type: ToHost['type'], more = {}) {
        assert.ok(link.receive({ type, lease: 1, ...more }));
        await settle();
      },
      /** Whether it is given the camera without the player's word, as when it is shown again. */
      async getsItBack() {
        await freeAll();
        const isTold = broker.greeting(panel).some(({ type }) => type === 'useCamera');
        await panel.says('requestLease', { lease: 9, byPlayer: false });
        assert.equal(broker.holder === panel, isTold);
        return isTold;
      },
    };
    broker.serve(panel, link);
    return panel;
  }

  async function openStreamingPanel(source = 'ffmpeg', terms = {}) {
    const panel = openPanel();
    await freeAll();
    await panel.says('requestLease', { byPlayer: true, ...terms });
    await panel.says('openFeed', { source });
    return panel;
  }

  it('keeps the camera on while the lease is renewed, and lets it lapse in 3 s', async () => {
    const panel = await openStreamingPanel();
    for (let second = 0; second < 10; second++) {
      pass(1000);
      await panel.says('renewLease');
    }
    assert.deepEqual([panel.got('leaseRenewed').length, openFeeds()], [10, 1]);
    pass(3000);
    assert.deepEqual([openFeeds(), broker.holder], [0, undefined]);
    assert.deepEqual(panel.got('leaseEnded'), [{ type: 'leaseEnded', lease: 1, mayReturn: true }]);
    assert.ok(await panel.getsItBack());
  });

  it('passes an open feed on to the next panel, without opening the camera again', async () => {
    const [first, second] = [await openStreamingPanel('browser'), openPanel()];
    feeds[0]!.listener.onOpened({ device: 'A', devices: ['A'], facts: {} });
    broker.passTo(second, second.link);
    assert.deepEqual(first.got('leaseEnded'), [{ type: 'leaseEnded', lease: 1, mayReturn: false }]);
    assert.ok(await second.getsItBack());
    assert.deepEqual(second.got('leaseGranted')[0].sources, ['browser']);
    await second.says('openFeed', { lease: 9, source: 'browser' });
    feeds[0]!.listener.onFrame(new Uint8Array(), 1);
    const frames = [first, second].map((panel) => panel.got('feedFrame').length);
    assert.deepEqual([feeds.length, second.got('feedOpened').length, frames], [1, 1, [0, 1]]);
  });

  it('turns the camera off if the panel that it was passed to never asks', async () => {
    await openStreamingPanel();
    const second = openPanel();
    broker.passTo(second, second.link);
    pass(3000);
    assert.equal(openFeeds(), 0);
  });

  it('grants another camera only once the last one is free, and only to the latest', async () => {
    await openStreamingPanel();
    const panels = [openPanel(), openPanel()];
    for (const panel of panels) await panel.says('requestLease', { byPlayer: true, device: 'B' });
    const grants = () => panels.map((panel) => panel.got('leaseGranted').length);
    assert.deepEqual(grants(), [0, 0]);
    await freeAll();
    assert.deepEqual(grants(), [0, 1]);
  });

  const endings = {
    'turned it off': (panel) => panel.says('endLease'),
    'closed its panel': (panel) => broker.forget(panel),
    'disconnected the camera page': () => broker.losePage(),
    'turned it off, and changed a setting': async (panel) => {
      await panel.says('endLease');
      broker.reconsider('source');
    },
  };
  for (const [what, end] of Object.entries(endings)) {
    it(`gives no panel the camera back once the player has ${what}`, async () => {
      const hidden = await openStreamingPanel('browser');
      pass(3000);
      const last = await openStreamingPanel('browser');
      pass(3000);
      await end(last);
      assert.deepEqual([await hidden.getsItBack(), await last.getsItBack()], [false, false]);
      assert.equal(openFeeds(), 0);
    });
  }

  it('turns it off at once when asked, and tells later pages to expect it', async () => {
    const greeting = () => broker.greeting({}).map(({ type }) => type);
    assert.deepEqual(greeting(), ['cameraFacts']);
    await (await openStreamingPanel()).says('endLease');
    assert.deepEqual([openFeeds(), greeting()], [0, ['cameraFacts', 'expectCamera']]);
  });

  it('leaves it on when another panel closes or quits', async () => {
    const [panel, other] = [await openStreamingPanel(), openPanel()];
    await other.says('endLease');
    broker.forget(other);
    assert.deepEqual([broker.holder, openFeeds()], [panel, 1]);
  });

  it('starts anew for a changed setting, unless that names the camera in use', async () => {
    const panel = await openStreamingPanel('ffmpeg', { device: 'B' });
    assert.equal(feeds[0]!.device, 'B');
    setting = 'B';
    broker.reconsider('device');
    assert.equal(openFeeds(), 1);
    setting = 'C';
    broker.reconsider('device');
    assert.deepEqual([openFeeds(), panel.got('leaseEnded')[0].mayReturn], [0, true]);
  });

  it('keeps a stand-in camera over a lapse, and not once it is turned off', async () => {
    const panel = await openStreamingPanel('ffmpeg', { device: 'B' });
    pass(3000);
    await panel.getsItBack();
    assert.equal(panel.got('leaseGranted').at(-1).device, 'B');
    broker.turnOff();
    await openStreamingPanel();
    assert.equal(feeds.at(-1)!.device, '');
  });

  it('does not return to a panel that showed it as off beside the one that took it', async () => {
    const [hidden, beside, taker] = [
      await openStreamingPanel(),
      await openStreamingPanel(),
      await openStreamingPanel(),
    ];
    beside.visible = taker.visible = true;
    await taker.says('renewLease');
    pass(3000);
    assert.deepEqual([await beside.getsItBack(), await hidden.getsItBack()], [false, true]);
  });

  it('lets no camera stand in for one that has shown a picture, until it is turned off', async () => {
    const panel = await openStreamingPanel();
    await panel.says('keepCamera');
    pass(3000);
    await panel.getsItBack();
    broker.turnOff();
    const grants = [panel, await openStreamingPanel()].flatMap((each) => each.got('leaseGranted'));
    assert.deepEqual(
      grants.map(({ isChosen }) => isChosen),
      [false, true, false],
    );
  });

  it('ignores the messages of an earlier lease', async () => {
    const panel = openPanel();
    for (const lease of [1, 2]) await panel.says('requestLease', { lease, byPlayer: true });
    await panel.says('openFeed', { source: 'ffmpeg' });
    await panel.says('renewLease');
    assert.deepEqual([broker.holder, feeds, panel.got('leaseRenewed')], [panel, [], []]);
  });

  it('drops frames for a slow panel, and gives it the newest', async () => {
    const panel = await openStreamingPanel();
    for (let time = 1; time <= 100; time += 1) feeds[0]!.listener.onFrame(new Uint8Array(), time);
    await panel.says('frameTaken', { gapMs: 0 });
    await panel.says('frameTaken', { gapMs: 0 });
    const times = panel.got('feedFrame').map((frame) => frame.capturedAt);
    assert.deepEqual(times, [1, 2, 100]);
  });

  it('tells every panel the version and the last error, now and later', async () => {
    const [game, setup] = [openPanel(), openPanel()];
    await game.says('noteCameraError', { facts: { 'Last error': 'Busy.' }, devices: [] });
    const facts = { Arcade: '1.2.3', 'Last error': 'Busy.' };
    const told = [{ type: 'cameraFacts', facts, devices: [] }];
    assert.deepEqual([setup.got('cameraFacts'), broker.greeting({})], [told, told]);
  });

  it('tells of an error as past, without its figures, once the camera works', async () => {
    const game = openPanel();
    const facts = { 'Last error': 'Busy.', Mode: '640x480' };
    await game.says('noteCameraError', { facts, devices: [] });
    await (await openStreamingPanel()).says('keepCamera');
    assert.deepEqual(game.got('cameraFacts').at(-1).facts, {
      Arcade: '1.2.3',
      'Earlier error, over by now': 'Busy.',
    });
  });
});
