import {
  type Feed,
  type FeedListener,
  FRAMES_IN_FLIGHT,
  HEARTBEAT_MS,
  NewestOnly,
} from '../protocol/cameraFeed';
import type { PageLink } from '../protocol/messages';

export type Jpeg = Uint8Array<ArrayBuffer>;
export type OpenFeed = (listener: FeedListener<Jpeg>) => Feed;

/** One panel's use of the camera, from its claim until the camera is off. */
export class Loan {
  private readonly heartbeat: NodeJS.Timeout;
  private outbox: NewestOnly<{ jpeg: Jpeg; capturedAt: number }> | undefined;
  private feed: Feed | undefined;
  private freed: Promise<unknown> = Promise.resolve();
  private over = false;

  constructor(
    readonly link: PageLink,
    readonly claim: number,
  ) {
    this.heartbeat = setInterval(() => link.send({ type: 'cameraHeartbeat', claim }), HEARTBEAT_MS);
  }

  get isOver(): boolean {
    return this.over;
  }

  /** Passes a feed on to the panel, once the feed before it has freed the device. */
  async relay(loading: Promise<OpenFeed>): Promise<void> {
    const { link, claim } = this;
    const freed = this.stopFeed();
    const outbox = new NewestOnly<{ jpeg: Jpeg; capturedAt: number }>(FRAMES_IN_FLIGHT, (frame) =>
      link.send({ type: 'feedFrame', claim, ...frame, sentAt: performance.now() }),
    );
    this.outbox = outbox;
    const [open] = await Promise.all([loading, freed]);
    if (this.over || this.outbox !== outbox) return;
    this.feed = open({
      onWaiting: (message) => link.send({ type: 'feedWaiting', claim, message }),
      onOpened: (opened) => link.send({ type: 'feedOpened', claim, opened }),
      onFrame: (jpeg, capturedAt) => outbox.offer({ jpeg, capturedAt }),
      onFailure: (failure) => link.send({ type: 'feedFailed', claim, failure }),
    });
  }

  frameTaken(): void {
    this.outbox?.credit();
  }

  /** Resolves once no feed of this loan has the device. */
  async end(): Promise<void> {
    this.over = true;
    clearInterval(this.heartbeat);
    await this.stopFeed();
  }

  private stopFeed(): Promise<unknown> {
    this.freed = Promise.all([this.freed, this.feed?.stop()]);
    this.feed = undefined;
    this.outbox = undefined;
    return this.freed;
  }
}
