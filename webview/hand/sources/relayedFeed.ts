import type { Failure, RelayedSource } from '../../../src/common/camera';
import { describeDeviceProblem } from '../../../src/common/cameraDevices';
import {
  type Feed,
  type FeedListener,
  ForeignClock,
  type Jpeg,
  NewestOnly,
} from '../../../src/common/cameraFeed';
import type { HostLink } from '../../../src/common/messages';

interface EncodedFrame {
  readonly jpeg: Jpeg;
  readonly capturedAt: number;
}

/** About a second's worth. Fewer in a row are skipped without a word. */
const MAX_BROKEN_FRAMES = 30;

const type = 'image/jpeg';

/** `ImageDecoder` is about twice as quick as a bitmap, but not every browser has it. */
async function decode(data: Jpeg): Promise<VideoFrame> {
  if (typeof ImageDecoder === 'undefined') {
    const bitmap = await createImageBitmap(new Blob([data], { type }));
    try {
      return new VideoFrame(bitmap, { timestamp: 0 });
    } finally {
      bitmap.close();
    }
  }
  const decoder = new ImageDecoder({ data, type });
  try {
    return (await decoder.decode()).image;
  } finally {
    decoder.close();
  }
}

export class RelayedFeed implements Feed {
  private readonly subscriptions: (() => void)[];
  private readonly decoder = new NewestOnly<EncodedFrame>(1, (frame) => void this.deliver(frame));
  private brokenFrames = 0;
  private gapMs = 0;
  private stopped = false;

  constructor(
    link: HostLink,
    lease: number,
    source: RelayedSource,
    private readonly listener: FeedListener<VideoFrame>,
  ) {
    const hostClock = new ForeignClock();
    this.subscriptions = [
      link.on('feedWaiting', (event) => {
        if (event.lease === lease) listener.onWaiting(event.message);
      }),
      link.on('feedOpened', (event) => {
        if (event.lease === lease) listener.onOpened(event.opened);
      }),
      link.on('feedFrame', (event) => {
        if (event.lease !== lease) return;
        hostClock.observe(event.sentAt, performance.now());
        this.decoder.offer({ jpeg: event.jpeg, capturedAt: hostClock.toLocal(event.capturedAt) });
        link.send({ type: 'frameTaken', lease, gapMs: this.gapMs });
      }),
      link.on('feedFailed', (event) => {
        if (event.lease === lease) this.fail(event.failure);
      }),
    ];
    link.send({ type: 'openFeed', lease, source });
  }

  /** The device is the host's to free, when the lease ends or asks for another feed. */
  stop(): Promise<void> {
    this.stopped = true;
    for (const unsubscribe of this.subscriptions) unsubscribe();
    return Promise.resolve();
  }

  pace(gapMs: number): void {
    this.gapMs = gapMs;
  }

  private async deliver(encoded: EncodedFrame): Promise<void> {
    const frame = await decode(encoded.jpeg).catch(() => undefined);
    if (this.stopped) {
      frame?.close();
      return;
    }
    this.decoder.credit();
    this.brokenFrames = frame ? 0 : this.brokenFrames + 1;
    if (frame) this.listener.onFrame(frame, encoded.capturedAt);
    else if (this.brokenFrames === MAX_BROKEN_FRAMES) {
      this.fail({ message: describeDeviceProblem('damaged') });
    }
  }

  private fail(failure: Failure): void {
    void this.stop();
    this.listener.onFailure(failure);
  }
}
