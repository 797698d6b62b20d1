import type { Opened, RelayedSource } from '../common/camera';
import {
  type Feed,
  type FeedListener,
  FRAMES_IN_FLIGHT,
  type Jpeg,
  NewestOnly,
} from '../common/cameraFeed';
import type { PageLink } from '../common/messages';

export type OpenFeed = (listener: FeedListener<Jpeg>) => Feed;

export class Relay {
  hasFailed = false;
  private feed: Feed | undefined;
  private stopped = false;
  private panel: FeedListener<Jpeg> | undefined;
  private outbox: NewestOnly<{ jpeg: Jpeg; capturedAt: number }> | undefined;
  /** What a panel that comes later has missed. */
  private news: { readonly waiting: string } | { readonly opened: Opened } | undefined;

  constructor(
    readonly source: RelayedSource,
    readonly device: string,
    loading: Promise<OpenFeed>,
  ) {
    void loading.then((open) => {
      if (this.stopped) return;
      this.feed = open({
        onWaiting: (waiting) => this.tell({ waiting }),
        onOpened: (opened) => this.tell({ opened }),
        onFrame: (jpeg, capturedAt) => this.panel?.onFrame(jpeg, capturedAt),
        onFailure: (failure) => {
          this.hasFailed = true;
          this.panel?.onFailure(failure);
        },
      });
    });
  }

  attach(link: PageLink, lease: number): void {
    const outbox = (this.outbox = new NewestOnly<{ jpeg: Jpeg; capturedAt: number }>(
      FRAMES_IN_FLIGHT,
      (frame) => link.send({ type: 'feedFrame', lease, ...frame, sentAt: performance.now() }),
    ));
    this.panel = {
      onWaiting: (message) => link.send({ type: 'feedWaiting', lease, message }),
      onOpened: (opened) => link.send({ type: 'feedOpened', lease, opened }),
      onFrame: (jpeg, capturedAt) => outbox.offer({ jpeg, capturedAt }),
      onFailure: (failure) => link.send({ type: 'feedFailed', lease, failure }),
    };
    if (this.news) this.tell(this.news);
  }

  detach(): void {
    this.panel = this.outbox = undefined;
  }

  frameTaken(gapMs: number): void {
    this.feed?.pace?.(gapMs);
    this.outbox?.credit();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.detach();
    await this.feed?.stop();
  }

  private tell(news: NonNullable<Relay['news']>): void {
    this.news = news;
    if ('waiting' in news) this.panel?.onWaiting(news.waiting);
    else this.panel?.onOpened(news.opened);
  }
}
