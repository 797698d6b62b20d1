import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { after, beforeEach, describe, it } from 'mocha';
import { planSources } from '../../../src/camera/plan';
import { ValidatingLink } from '../../../src/protocol/link';
import { type ToHost, type ToPage, ToPageSchema } from '../../../src/protocol/messages';
import { Camera, type CameraStatus } from '../../../webview/hand/sources/camera';
import { useManualTime } from '../../support/manualTime';

const newDocument = () =>
  Object.assign(new EventTarget(), {
    hidden: false,
    featurePolicy: { allowsFeature: () => false },
  });

describe('the chain of sources', () => {
  const pass = useManualTime();
  /** A desktop panel: it has no camera, and decodes every picture but an empty one. */
  const browser = {
    document: newDocument(),
    window: { isSecureContext: true },
    createImageBitmap: async ({ size }: Blob) => (assert.ok(size), { close() {} }),
    VideoFrame: class {
      close() {}
    },
    ...('navigator' in globalThis ? {} : { navigator: {} }),
  };
  beforeEach(() => Object.assign(globalThis, Object.assign(browser, { document: newDocument() })));
  after(() => Object.keys(browser).forEach((name) => Reflect.deleteProperty(globalThis, name)));

  async function start(...sources: string[]) {
    const [sent, statuses]: [ToHost[], CameraStatus[]] = [[], []];
    const link = new ValidatingLink<ToHost, ToPage>(ToPageSchema, (message) => sent.push(message));
    const camera = new Camera(link, { onStatus: (status) => statuses.push(status), onFrame() {} });
    camera.start();
    const { claim } = sent[0] as { claim: number };
    const host = async (type: ToPage['type'], more = {}) => {
      assert.ok(link.receive({ type, claim, ...more }));
      await settle();
    };
    const frame = (...bytes: number[]) =>
      host('feedFrame', { jpeg: new Uint8Array(bytes), capturedAt: 0, sentAt: 0 });
    const goLive = async () => {
      await host('feedOpened', { opened: { device: 'A', devices: ['A'], facts: {} } });
      await frame(1);
    };
    await host('cameraGranted', { sources, device: '', facts: {} });
    const feeds = () =>
      sent.flatMap((message) => (message.type === 'openFeed' ? message.source : []));
    return { camera, host, frame, goLive, feeds, sent, status: () => statuses.at(-1)! };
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

  it('is off while the window is out of sight, and comes back with it', async () => {
    const { goLive, sent, status } = await start('browser');
    await goLive();
    await setHidden(true);
    assert.deepEqual([status().state, sent.at(-1)!.type], ['off', 'suspendCamera']);
    await setHidden(false);
    assert.deepEqual([status().state, sent.at(-1)!.type], ['starting', 'claimCamera']);
  });

  it('may start out of sight but not stay on, and stays off once it is stopped', async () => {
    const { camera, goLive, sent, status } = await start('browser');
    await setHidden(true);
    assert.equal(status().state, 'starting');
    await goLive();
    assert.deepEqual([status().state, sent.at(-1)!.type], ['off', 'suspendCamera']);
    camera.stop();
    await setHidden(false);
    assert.deepEqual([status().state, sent.at(-1)!.type], ['off', 'releaseCamera']);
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
    await host('cameraHeartbeat');
    pass(7000);
    assert.equal(status().state, 'live');
    pass(1000);
    assert.match(JSON.stringify(status()), /"error".*stopped answering/);
    assert.equal(sent.at(-1)!.type, 'cameraFailed');
  });
});
