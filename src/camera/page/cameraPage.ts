import { t } from '@vscode/l10n';
import type { WebSocket } from 'ws';
import {
  type FromCameraPage,
  FromCameraPageSchema,
  type ToCameraPage,
} from '../../protocol/camera';
import {
  type Feed,
  type FeedListener,
  ForeignClock,
  HEARTBEAT_MS,
} from '../../protocol/cameraFeed';
import { awaitAnswer, JsonLink } from '../../protocol/cameraLink';
import { joinSentences, messageOf } from '../../protocol/text';
import { HOST_SILENCE_MS, Watchdog } from '../../protocol/watchdog';
import type { Jpeg } from '../loan';
import { PageServer, type ServedFile } from './server';

/** What the camera page needs of the editor. */
export interface PageHost {
  /** Where frames travel, if they leave the player's computer. */
  readonly note: string | undefined;
  readonly preferredPort: number;
  files(): Promise<ReadonlyMap<string, ServedFile>>;
  rememberPort(port: number): void;
  /** False if the player declined. */
  show(url: string): Promise<boolean>;
  onFirstPicture(): void;
  /** True if the page is better opened anew, in another browser. */
  onRefusal(): boolean;
}

type PageEnd = JsonLink<ToCameraPage, FromCameraPage>;

/** Long enough to answer a pop-up blocker, and for a browser to start. */
const CONNECT_MS = 45_000;

/** One tab of the camera page and its server. It outlasts its feeds, so that the tab is reused. */
export class CameraPage {
  private readonly linked: Promise<PageEnd>;
  private server: PageServer | undefined;
  private connectWatchdog: Watchdog | undefined;
  private failFeed: ((message: string) => void) | undefined;
  private turns = 0;
  private hadPicture = false;
  private hasFailed = false;
  private readonly closing = new AbortController();

  constructor(private readonly host: PageHost) {
    this.linked = new Promise((resolve) => {
      this.launch((socket) => resolve(this.accept(socket))).catch((error: unknown) => {
        this.giveUp(t('The camera page could not be started ({0}). Try again.', messageOf(error)));
      });
    });
  }

  get isOpen(): boolean {
    return !this.closing.signal.aborted;
  }

  /** Open, and its camera did not fail the last time. */
  get isWorking(): boolean {
    return this.isOpen && !this.hasFailed;
  }

  /** Turns the page's camera on. */
  feed(device: string, listener: FeedListener<Jpeg>): Feed {
    this.hasFailed = false;
    this.turns += 1;
    const turn = this.turns;
    let stopTurn: (() => Promise<void>) | undefined;
    let stopped: Promise<void> | undefined;
    const stop = (): Promise<void> => {
      if (turn === this.turns) this.failFeed = undefined;
      return (stopped ??= stopTurn?.() ?? Promise.resolve());
    };
    const onFailure: typeof listener.onFailure = (failure) => {
      void stop();
      listener.onFailure(failure);
    };
    this.failFeed = (message) => onFailure({ message });
    const waiting = t('Waiting for the camera page. Allow the camera there, then come back.');
    listener.onWaiting(joinSentences(this.host.note, waiting));
    void this.linked.then((link) => {
      if (!stopped) stopTurn = this.startTurn(link, turn, device, { ...listener, onFailure });
    });
    return { stop };
  }

  /** The page turns its camera off as soon as its link drops. */
  close(): void {
    this.closing.abort();
    this.connectWatchdog?.stop();
    this.server?.close();
  }

  private async launch(onLink: (socket: WebSocket) => void): Promise<void> {
    const server = new PageServer(await this.host.files(), onLink);
    await server.listen(this.host.preferredPort);
    this.server = server;
    if (!this.isOpen) {
      server.close();
      return;
    }
    this.host.rememberPort(server.port);
    const notOpened = (): void =>
      this.giveUp(t('The camera page did not open. Allow pop-ups and links, and try again.'));
    this.connectWatchdog = new Watchdog(CONNECT_MS, notOpened);
    if (!(await this.host.show(server.url))) notOpened();
  }

  private accept(socket: WebSocket): PageEnd {
    this.connectWatchdog?.stop();
    const link: PageEnd = new JsonLink(FromCameraPageSchema, (text) => socket.send(text));
    const misbehaved = (): void =>
      this.giveUp(t('The camera page sent something other than a picture. Try again.'));
    socket.on('message', (data: Buffer) => {
      if (!link.receiveText(data.toString())) misbehaved();
    });
    socket.on('error', misbehaved);
    socket.on('close', () => this.giveUp(t('The camera page was closed. Try again to reopen it.')));
    return link;
  }

  /** Returns what ends the turn. */
  private startTurn(
    link: PageEnd,
    turn: number,
    device: string,
    listener: FeedListener<Jpeg>,
  ): () => Promise<void> {
    const pageClock = new ForeignClock();
    const heartbeat = setInterval(() => link.send({ type: 'heartbeat' }), HEARTBEAT_MS);
    let watchdog: Watchdog | undefined;
    const subscriptions = [
      link.on('opened', (event) => {
        if (event.turn === turn) listener.onOpened({ ...event.opened, note: this.host.note });
      }),
      link.on('frame', (event) => {
        if (event.turn !== turn) return;
        pageClock.observe(event.sentAt, performance.now());
        const jpeg = new Uint8Array(Buffer.from(event.base64Jpeg, 'base64'));
        listener.onFrame(jpeg, pageClock.toLocal(event.capturedAt));
        link.send({ type: 'frameTaken', turn });
        // The page reports a stalled camera by itself, and sooner. This is for a frozen page.
        watchdog ??= new Watchdog(HOST_SILENCE_MS, () =>
          this.giveUp(t('The camera page stopped answering. Try again to reopen it.')),
        );
        watchdog.reset();
        if (!this.hadPicture) this.host.onFirstPicture();
        this.hadPicture = true;
      }),
      link.on('failed', (event) => {
        if (event.turn !== turn) return;
        this.hasFailed = true;
        listener.onFailure(event.failure);
        if (event.failure.isRefusal && this.host.onRefusal()) this.close();
      }),
    ];
    link.send({ type: 'start', turn, device });

    return async () => {
      clearInterval(heartbeat);
      watchdog?.stop();
      for (const unsubscribe of subscriptions) unsubscribe();
      if (!this.isOpen) return;
      link.send({ type: 'stop', turn });
      await awaitAnswer(link, 'stopped', (event) => event.turn === turn, this.closing.signal);
    };
  }

  private giveUp(message: string): void {
    if (!this.isOpen) return;
    this.close();
    this.failFeed?.(message);
  }
}
