import { t } from '@vscode/l10n';
import type { WebSocket } from 'ws';
import {
  cameraPageRequests,
  type Failure,
  type FromCameraPage,
  FromCameraPageSchema,
  type ToCameraPage,
} from '../../common/camera';
import {
  type Feed,
  type FeedListener,
  ForeignClock,
  HEARTBEAT_MS,
  type Jpeg,
} from '../../common/cameraFeed';
import { JsonLink } from '../../common/cameraLink';
import { joinSentences, messageOf } from '../../common/text';
import { HOST_SILENCE_MS, Watchdog } from '../../common/watchdog';
import { PageServer, type ServedFile } from './server';

export interface PageHost {
  /** Where frames travel, if they leave the player's computer. */
  readonly note: string | undefined;
  readonly isRemote: boolean;
  readonly preferredPort: number;
  files(): Promise<ReadonlyMap<string, ServedFile>>;
  rememberPort(port: number): void;
  /** False if the player declined. */
  show(url: string): Promise<boolean>;
  onFirstFrame(): void;
  /** True if the page is better opened anew, in another browser. */
  onRefusal(): boolean;
  onLost(): void;
}

type PageEnd = JsonLink<ToCameraPage, FromCameraPage>;

/** A feed that is asked of the page. It goes on in a page that was reloaded. */
interface Order {
  readonly feed: number;
  readonly device: string;
  readonly listener: FeedListener<Jpeg>;
  gapMs: number;
}

/** Long enough to answer a pop-up blocker, and for a browser to start. */
const CONNECT_MS = 45_000;
/** A closed tab looks like one that is being reloaded, until it fails to come back. */
const RELOAD_MS = 4000;
/** A page that takes longer to say that its camera is off is frozen or gone. */
const STOP_MS = 3000;

/** The proxy before a remote editor drops a link that has been silent for a minute. */
const KEEP_ALIVE_MS = 25_000;

/** One tab of the camera page and its server. It stays linked between feeds, with its camera off. */
export class CameraPage {
  private server: PageServer | undefined;
  private link: PageEnd | undefined;
  private order: Order | undefined;
  /** Waits for the page to connect, or for its next frame. */
  private watchdog: Watchdog | undefined;
  private heartbeat: NodeJS.Timeout | undefined;
  private feeds = 0;
  private hadVideo = false;
  private hasFailed = false;
  private readonly closing = new AbortController();

  constructor(private readonly host: PageHost) {
    this.launch().catch((error: unknown) => {
      this.giveUp(t('The camera page could not be started ({0}). Try again.', messageOf(error)));
    });
  }

  get isOpen(): boolean {
    return !this.closing.signal.aborted;
  }

  /** Open, and its camera did not fail the last time. */
  get isWorking(): boolean {
    return this.isOpen && !this.hasFailed;
  }

  feed(device: string, listener: FeedListener<Jpeg>): Feed {
    const order = (this.order = { feed: ++this.feeds, device, listener, gapMs: 0 });
    this.hasFailed = false;
    this.tellWaiting(
      this.hadVideo
        ? t('Starting the camera…')
        : t('Waiting for the camera page. Allow the camera there, then come back.'),
    );
    this.matchOrder();
    return { stop: () => this.stop(order), pace: (gapMs) => (order.gapMs = gapMs) };
  }

  /** The page turns its camera off as soon as its link drops. */
  async close(): Promise<void> {
    this.closing.abort();
    this.unlink();
    await this.server?.close();
  }

  private async launch(): Promise<void> {
    const server = new PageServer(await this.host.files(), (socket) => this.accept(socket));
    await server.listen(this.host.preferredPort);
    this.server = server;
    if (!this.isOpen) return server.close();
    this.host.rememberPort(server.port);
    const notOpened = t('The camera page did not open. Allow pop-ups and links, and try again.');
    this.expect(CONNECT_MS, notOpened);
    if (!(await this.host.show(server.url))) this.giveUp(notOpened);
  }

  private accept(socket: WebSocket): void {
    this.unlink();
    const link = (this.link = new JsonLink<ToCameraPage, FromCameraPage>(
      FromCameraPageSchema,
      (text) => socket.send(text),
    ));
    const misbehaved = (): void =>
      this.giveUp(t('The camera page sent something other than a picture. Try again.'));
    socket.on('message', (data: Buffer) => {
      if (!link.receiveText(data.toString())) misbehaved();
    });
    socket.on('error', misbehaved);
    socket.on('close', () => {
      if (this.link !== link) return;
      this.unlink();
      this.tellWaiting(t('The camera page has gone. Waiting a moment for it to come back…'));
      this.expect(RELOAD_MS, t('The camera page was closed. Try again to reopen it.'));
    });
    this.listen(link);
    this.matchOrder();
  }

  /** Sets the page and the timers to the order, or to none. The camera needs the heartbeat to stay on. */
  private matchOrder(): void {
    const { link, order } = this;
    if (!link) return;
    this.watchdog?.stop();
    clearInterval(this.heartbeat);
    if (order || this.host.isRemote) {
      const beat = (): void => link.send({ type: 'heartbeat' });
      this.heartbeat = setInterval(beat, order ? HEARTBEAT_MS : KEEP_ALIVE_MS);
    }
    if (!order) return;
    link.send({ type: 'start', feed: order.feed, device: order.device });
    this.expectAnswer();
  }

  /** The page reports a slow or stalled camera by itself. This is for a page that is frozen. */
  private expectAnswer(): void {
    this.expect(HOST_SILENCE_MS, t('The camera page stopped answering. Try again to reopen it.'));
  }

  private listen(link: PageEnd): void {
    const pageClock = new ForeignClock();
    const listenerOf = (feed: number): Order['listener'] | undefined =>
      this.order?.feed === feed ? this.order.listener : undefined;
    link.on('starting', ({ feed }) => {
      if (listenerOf(feed)) this.watchdog?.stop();
    });
    link.on('waiting', ({ feed, message }) => {
      if (listenerOf(feed)) this.tellWaiting(message);
    });
    link.on('opened', ({ feed, opened }) => {
      listenerOf(feed)?.onOpened({ ...opened, note: this.host.note });
    });
    link.on('frame', ({ feed, base64Jpeg, capturedAt, sentAt }) => {
      const listener = listenerOf(feed);
      if (!listener) return;
      pageClock.observe(sentAt, performance.now());
      listener.onFrame(
        new Uint8Array(Buffer.from(base64Jpeg, 'base64')),
        pageClock.toLocal(capturedAt),
      );
      link.send({ type: 'frameTaken', feed, gapMs: this.order?.gapMs ?? 0 });
      this.expectAnswer();
      if (!this.hadVideo) this.host.onFirstFrame();
      this.hadVideo = true;
    });
    link.on('failed', ({ feed, failure }) => {
      if (!listenerOf(feed)) return;
      this.hasFailed = true;
      this.fail(failure);
      if (failure.isRefusal && this.host.onRefusal()) void this.close();
    });
    link.on('disconnect', () =>
      this.giveUp(t('You disconnected the camera page. Try again to reopen it.')),
    );
  }

  private async stop({ feed }: Order): Promise<void> {
    const { link } = this;
    if (this.order?.feed !== feed) return;
    this.order = undefined;
    if (!link) return;
    this.matchOrder();
    const patience = { withinMs: STOP_MS, signal: this.closing.signal };
    await Promise.allSettled([cameraPageRequests.request(link, 'stop', undefined, patience)]);
  }

  private tellWaiting(message: string): void {
    this.order?.listener.onWaiting(joinSentences(this.host.note, message));
  }

  private expect(withinMs: number, otherwise: string): void {
    this.watchdog?.stop();
    this.watchdog = new Watchdog(withinMs, () => this.giveUp(otherwise));
  }

  private unlink(): void {
    this.link = undefined;
    this.watchdog?.stop();
    clearInterval(this.heartbeat);
  }

  private fail(failure: Failure): void {
    const { order } = this;
    this.order = undefined;
    this.matchOrder();
    order?.listener.onFailure(failure);
  }

  private giveUp(message: string): void {
    if (!this.isOpen) return;
    void this.close();
    this.fail({ message });
    this.host.onLost();
  }
}
