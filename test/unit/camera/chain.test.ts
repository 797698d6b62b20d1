import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { mock } from 'node:test';
import { after, beforeEach, describe, it } from 'mocha';
import { planSources } from '../../../src/camera/plan';
import { Link } from '../../../src/common/link';
import { type ToHost, type ToPage, ToPageSchema } from '../../../src/common/messages';
import { Camera, type CameraStatus } from '../../../webview/hand/sources/camera';
import { useManualTime } from '../../support/manualTime';

const newDocument = () =>
  Object.assign(new EventTarget(), {
    hidden: false,
    featurePolicy: { allowsFeature: () => false },
  });

const newWindow = () =>
  Object.assign(new EventTarget(), { isSecureContext: true, innerWidth: 800, innerHeight: 600 });

describe('the chain of sources', () => {
  const pass = useManualTime();
  /** A desktop panel: it has no camera, and decodes every picture but an empty one. */
  const browser = {
    document: newDocument(),
    window: newWindow(),
    createImageBitmap: async ({ size }: Blob) => (assert.ok(size), { close() {} }),
    VideoFrame: class {
      close() {}
    },
    ...('navigator' in globalThis ? {} : { navigator: {} }),
  };
  beforeEach(() =>
    Object.assign(
      globalThis,
      Object.assign(browser, { document: newDocument(), window: newWindow() }),
    ),
  );
  after(() => Object.keys(browser).forEach((name) => Reflect.deleteProperty(globalThis, name)));

  async function start(...sources: string[]) {
    const [sent, statuses]: [ToHost[], CameraStatus[]] = [[], []];
    const link = new Link<ToHost, ToPage>(ToPageSchema, (message) => sent.push(message));
    const camera = new Camera(link, { onStatus: (status) => statuses.push(status), onFrame() {} });
    camera.start({ byPlayer: true });
    const requests = () => sent.filter((message) => message.type === 'requestLease');
    const host = async (type: ToPage['type'], more = {}) => {
      assert.ok(link.receive({ type, lease: requests().at(-1)!.lease, ...more }));
      await settle();
    };
    const frame = (...bytes: number[]) =>
      host('feedFrame', { jpeg: new Uint8Array(bytes), capturedAt: 0, sentAt: 0 });
    const goLive = async (device = 'A', devices = ['A']) => {
      await host('feedOpened', { opened: { device, devices, facts: {} } });
      await frame(1);
    };
    const grant = (isChosen = false) =>
      host('leaseGranted', { sources, device: '', isChosen, facts: {} });
    await grant();
    /** How often the lease is renewed in this time. */
    const renewals = (ms: number) => {
      const before = sent.length;
      pass(ms);
      return sent.slice(before).filter(({ type }) => type === 'renewLease').length;
    };
    const feeds = () =>
      sent.flatMap((message) => (message.type === 'openFeed' ? message.source : []));
    return {
      camera,
      host,
      frame,
      goLive,
      grant,
      feeds,
      sent,
      requests,
      renewals,
      status: () => statuses.at(-1)!,
    };
  }

  it('is panel, ffmpeg, camera page, without ffmpeg on a remote host, or what was chosen', () => {
    const plan = (changes = {}) =>
      planSources({ setting: 'auto', wantsPage: false, isRemote: false, ...changes }).sources;
    assert.deepEqual(plan(), ['panel', 'ffmpeg', 'browser']);
    assert.deepEqual(plan({ isRemote: true }), ['panel', 'browser']);
    assert.deepEqual(plan({ isRemote: true, setting: 'ffmpeg' }), ['ffmpeg']);
    assert.deepEqual(plan({ setting: 'ffmpeg', wantsPage: true }), ['browser']);
  });

  it('falls through to the camera page, and says why', async () => {
    const { camera, host, goLive, feeds, status } = await start('panel', 'ffmpeg', 'browser');
    await host('feedFailed', { failure: { message: 'No ffmpeg.' } });
    await goLive();
    assert.deepEqual(feeds(), ['ffmpeg', 'browser']);
    const live = { state: 'live', source: 'browser', device: 'A', devices: ['A'] };
    assert.deepEqual(status(), { ...live, note: 'No ffmpeg.' });
    assert.match(camera.facts['Source panel']!, /not allowed here/);
    assert.equal(camera.facts['Source ffmpeg'], 'No ffmpeg.');
  });

  it('opens no tab by itself when a source fails in mid-game', async () => {
    const { host, goLive, feeds, status } = await start('ffmpeg', 'browser');
    await goLive();
    await host('feedFailed', { failure: { message: 'Gone.' } });
    assert.deepEqual(feeds(), ['ffmpeg']);
    assert.deepEqual(status(), {
      state: 'error',
      message: 'Gone.',
      device: 'A',
      devices: ['A'],
      offerPage: true,
    });
  });

  it('skips a few broken frames, and reports a run of them', async () => {
    const { frame, goLive, status } = await start('ffmpeg');
    await goLive();
    for (let count = 1; count <= 70; count += 1) await (count % 20 ? frame() : frame(1));
    assert.equal(status().state, 'live');
    for (let count = 0; count < 20; count += 1) await frame();
    assert.match(JSON.stringify(status()), /"error".*arrive damaged/);
  });

  async function setHidden(hidden: boolean) {
    browser.document.hidden = hidden;
    browser.document.dispatchEvent(new Event('visibilitychange'));
    await settle();
  }

  async function setCovered(covered: boolean) {
    browser.window.innerWidth = covered ? 0 : 800;
    browser.window.dispatchEvent(new Event('resize'));
    await settle();
  }

  for (const [how, hide] of Object.entries({ hidden: setHidden, covered: setCovered })) {
    it(`lets its lease lapse while the page is ${how}, and asks again when it is back`, async () => {
      const { goLive, requests, renewals, status } = await start('browser');
      await goLive();
      assert.equal(renewals(2000), 2);
      await hide(true);
      assert.deepEqual([status().state, renewals(2000)], ['off', 0]);
      await hide(false);
      assert.deepEqual(
        [status().state, requests().map(({ byPlayer }) => byPlayer)],
        ['starting', [true, false]],
      );
    });
  }

  it('starts out of sight, and gives the player a limited time to come back', async () => {
    const { camera, host, frame, goLive, requests, renewals, status } = await start('browser');
    await host('feedWaiting', { message: 'Allow it there.' });
    await setHidden(true);
    await goLive();
    assert.deepEqual([status().state, renewals(2000)], ['starting', 2]);
    const later = performance.now() + 20_000;
    mock.method(performance, 'now', () => later);
    await frame(1);
    assert.deepEqual([status().state, renewals(2000)], ['off', 0]);
    camera.stop();
    await setHidden(false);
    assert.deepEqual([status().state, requests().length], ['off', 1]);
  });

  it('asks again after a lapse, and not after the camera was taken', async () => {
    const { host, requests, status } = await start('ffmpeg');
    await host('leaseEnded', { mayReturn: true });
    await host('leaseEnded', { mayReturn: false });
    assert.deepEqual([status().state, requests().length], ['off', 2]);
  });

  it('tries each other camera for a black one, and then stays with the first', async () => {
    const { camera, host, goLive, grant, requests, status } = await start('ffmpeg');
    const devices = ['A', 'B', 'C'];
    for (const device of ['A', 'B', 'C', 'A']) {
      if (device === 'B') await host('feedFailed', { failure: { message: 'No video.' } });
      else await goLive(device, devices);
      camera.passOver();
      if (status().state === 'starting') await grant();
    }
    assert.deepEqual(
      requests().map(({ device }) => device),
      [undefined, 'B', 'C', 'A'],
    );
    assert.equal(status().state, 'live');
  });

  it('stays with a black camera that the player has chosen', async () => {
    const { camera, host, goLive, grant, status } = await start('ffmpeg');
    await host('leaseEnded', { mayReturn: true });
    await grant(true);
    await goLive('A', ['A', 'B']);
    camera.passOver();
    assert.equal(status().state, 'live');
  });

  it('opens no tab for a camera that is busy or that the player refused', async () => {
    const { host, feeds, status } = await start('ffmpeg', 'browser');
    await host('feedFailed', { failure: { message: 'Busy.', needsPlayer: true } });
    assert.deepEqual([feeds(), status().state], [['ffmpeg'], 'error']);
  });

  it('gives up on a host that has gone silent, and on no other', async () => {
    const { host, goLive, sent, status } = await start('ffmpeg');
    await goLive();
    pass(7000);
    await host('leaseRenewed');
    pass(7000);
    assert.equal(status().state, 'live');
    pass(1000);
    assert.match(JSON.stringify(status()), /"error".*stopped answering/);
    assert.deepEqual(sent.at(-1), { type: 'endLease' });
  });
});
