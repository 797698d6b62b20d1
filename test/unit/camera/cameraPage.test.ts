import assert from 'node:assert/strict';
import { once } from 'node:events';
import { afterEach, describe, it } from 'mocha';
import { WebSocket } from 'ws';
import { CameraPage, type PageHost } from '../../../src/camera/page/cameraPage';
import { MAX_FRAME_BYTES } from '../../../src/common/cameraFeed';
import { useManualTime } from '../../support/manualTime';
import { until } from '../../support/until';
import { hear } from './heard';

describe('the camera page’s server', () => {
  const pass = useManualTime();
  const pages: CameraPage[] = [];
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));

  async function open(host: Partial<PageHost> = {}) {
    const shown: string[] = [];
    let losses = 0;
    const page = new CameraPage({
      note: undefined,
      isRemote: false,
      preferredPort: 0,
      files: async () => new Map([['', { type: 'text/html', body: 'the page' }]]),
      rememberPort() {},
      onFirstFrame() {},
      onRefusal: () => false,
      onLost: () => (losses += 1),
      ...host,
      show: async (url) => (shown.push(url), host.show?.(url) ?? true),
    });
    pages.push(page);
    const { heard, listener } = hear();
    const feed = page.feed('Desk Camera', listener);
    return {
      page,
      feed,
      heard,
      shown,
      losses: () => losses,
      url: new URL(await until(() => shown[0])),
    };
  }

  async function link(url: URL, headers: Record<string, string> = { Origin: url.origin }) {
    const socket = new WebSocket(new URL('link', url), { headers });
    const received: { type: string; feed?: number }[] = [];
    socket.on('message', (data) => received.push(JSON.parse(String(data))));
    await once(socket, 'open');
    return { socket, received, send: (message: object) => socket.send(JSON.stringify(message)) };
  }

  const frame = (feed: number) => ({
    type: 'frame',
    feed,
    base64Jpeg: 'AQID',
    capturedAt: 1,
    sentAt: 2,
  });

  it('serves the page on the loopback address, to its token alone', async () => {
    const { url } = await open();
    assert.equal(url.hostname, '127.0.0.1');
    const response = await fetch(url);
    assert.equal(await response.text(), 'the page');
    assert.match(response.headers.get('content-security-policy')!, /^default-src 'none'/);
    assert.equal((await fetch(new URL('other.js', url))).status, 404);
    for (const path of ['/', `/${'0'.repeat(48)}/`, `${url.pathname.slice(0, -2)}/`]) {
      assert.equal((await fetch(new URL(path, url))).status, 403);
      await assert.rejects(link(new URL(path, url)), /403/);
    }
  });

  it('refuses a link from a foreign origin, or from none', async () => {
    const { url } = await open();
    for (const Origin of ['https://other.invalid', 'http://127.0.0.1', 'null', 'file://']) {
      await assert.rejects(link(url, { Origin }), /403/);
    }
    await assert.rejects(link(url, {}), /403/);
  });

  it('accepts the origin of the editor’s proxy, and only one link', async () => {
    for (const header of ['Host', 'X-Forwarded-Host']) {
      const { url } = await open();
      await link(url, { Origin: 'https://editor.invalid', [header]: 'editor.invalid' });
      await assert.rejects(link(url), /409/);
    }
  });

  it('keeps its port if that is free, and never its token', async () => {
    const first = await open();
    const preferredPort = Number(first.url.port);
    assert.notEqual((await open({ preferredPort })).url.port, first.url.port);
    await first.page.close();
    const again = await open({ preferredPort });
    assert.equal(again.url.port, first.url.port);
    assert.notEqual(again.url.pathname, first.url.pathname);
  });

  it('is closed only once the page has answered, or has had its time', async () => {
    for (const answers of [true, false]) {
      const { page, url } = await open();
      const { socket } = await link(url);
      if (!answers) socket.pause();
      await page.close();
      assert.equal(socket.readyState === WebSocket.OPEN, !answers);
      socket.terminate();
    }
  });

  it('says where frames travel before the page opens', async () => {
    const { heard } = await open({ note: 'Through afar.' });
    assert.match(heard.waiting[0]!, /^Through afar\. Waiting/);
  });

  it('passes frames on, and serves the next feed from the same tab', async () => {
    const { page, feed, heard, shown, url } = await open();
    const { received, send } = await link(url);
    send(frame(1));
    await until(() => received.length === 2);
    assert.deepEqual(heard.frames, [new Uint8Array([1, 2, 3])]);

    let isFree = false;
    void feed.stop().then(() => (isFree = true));
    await until(() => received.length === 3);
    assert.equal(isFree, false);
    send({ type: 'answer', id: received[2].id });
    await until(() => isFree);

    const next = hear();
    page.feed('', next.listener);
    send(frame(1));
    send(frame(2));
    await until(() => received.length === 5);
    assert.deepEqual(
      received.map(({ type, feed, name }) => name ?? `${type} ${feed}`),
      ['start 1', 'frameTaken 1', 'stop', 'start 2', 'frameTaken 2'],
    );
    assert.deepEqual([heard.frames.length, next.heard.frames.length, shown.length], [1, 1, 1]);
  });

  it('stays linked with no feed, and sends heartbeats only through a proxy', async () => {
    for (const isRemote of [false, true]) {
      const { page, feed, url } = await open({ isRemote });
      await feed.stop();
      const { received } = await link(url);
      pass(60_000);
      page.feed('', hear().listener);
      await until(() => received.at(-1)?.type === 'start');
      assert.deepEqual([page.isWorking, received.length > 1], [true, isRemote]);
    }
  });

  it('waits for the player’s answer, but not for a tab that the browser has frozen', async () => {
    for (const isFrozen of [false, true]) {
      const { page, heard, url } = await open();
      const { send } = await link(url);
      if (!isFrozen) send({ type: 'starting', feed: 1 });
      send({ type: 'waiting', feed: 1, message: 'Hello.' });
      await until(() => heard.waiting.at(-1) === 'Hello.');
      pass(60_000);
      assert.equal(page.isOpen, !isFrozen);
    }
  });

  const endings: [string, RegExp, (socket: WebSocket) => void][] = [
    ['is disconnected', /You disconnected/, (socket) => socket.send('{"type":"disconnect"}')],
    ['sends no message of ours', /other than a picture/, (socket) => socket.send('{"type":')],
    [
      'sends an oversized frame',
      /other than a picture/,
      (socket) =>
        socket.send(JSON.stringify({ ...frame(1), base64Jpeg: 'A'.repeat(MAX_FRAME_BYTES) })),
    ],
    ['freezes', /stopped answering/, () => pass(8000)],
  ];
  for (const [what, message, act] of endings) {
    it(`says so and stops listening when the page ${what}`, async () => {
      const { page, heard, url } = await open();
      const { socket, send } = await link(url);
      socket.on('error', () => {});
      send(frame(1));
      await until(() => heard.frames[0]);
      act(socket);
      assert.match((await until(() => heard.failures[0])).message, message);
      await until(() => socket.readyState === WebSocket.CLOSED);
      assert.deepEqual([page.isOpen, heard.frames.length, heard.failures.length], [false, 1, 1]);
      await assert.rejects(fetch(url));
    });
  }

  it('goes on in a page that is reloaded, and says so when it stays away', async () => {
    const { page, heard, url, losses } = await open();
    (await link(url)).socket.close();
    await until(() => heard.waiting.at(-1)!.includes('has gone'));
    pass(3000);
    const { socket, received, send } = await link(url);
    assert.deepEqual(await until(() => received[0]), {
      type: 'start',
      feed: 1,
      device: 'Desk Camera',
    });
    send(frame(1));
    await until(() => heard.frames[0]);

    socket.close();
    await until(() => heard.waiting.length === 3);
    pass(4000);
    assert.match(heard.failures[0]!.message, /was closed/);
    assert.deepEqual([page.isOpen, losses()], [false, 1]);
  });

  it('tells of a page that is disconnected while no game takes its frames', async () => {
    const { feed, url, losses } = await open();
    await feed.stop();
    (await link(url)).send({ type: 'disconnect' });
    await until(() => losses() === 1);
  });

  it('passes on what the page is waiting for', async () => {
    const { heard, url } = await open();
    (await link(url)).send({ type: 'waiting', feed: 1, message: 'Show this tab.' });
    await until(() => heard.waiting.at(-1) === 'Show this tab.');
  });

  it('says so when the page is declined, or never opens', async () => {
    const declined = await open({ show: async () => false });
    assert.match((await until(() => declined.heard.failures[0])).message, /did not open/);
    const blocked = await open();
    pass(45_000);
    assert.match(blocked.heard.failures[0]!.message, /did not open/);
    assert.equal(blocked.page.isOpen, false);
  });

  it('keeps a page that was refused the camera, unless another browser can be tried', async () => {
    for (const hasOther of [false, true]) {
      const { page, heard, url } = await open({ onRefusal: () => hasOther });
      (await link(url)).send({
        type: 'failed',
        feed: 1,
        failure: { message: 'No.', isRefusal: true },
      });
      assert.equal((await until(() => heard.failures[0])).message, 'No.');
      assert.deepEqual([page.isOpen, page.isWorking], [!hasOther, false]);
    }
  });
});
