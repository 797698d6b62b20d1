import type { Failure, Opened } from './camera';
import { Watchdog } from './watchdog';

/** Enough for the tracker, and cheap to encode, send and decode. */
export const WANTED_FORMAT = { width: 640, height: 480, rate: 30 } as const;
/** Frames that cross a process are scaled down to this. Larger ones queue up on a busy machine. */
export const LONGEST_SIDE = 480;
/** Several times the size of a JPEG of pure noise at that size. */
export const MAX_FRAME_BYTES = 1024 * 1024;
/** Two, so that the round trip of a receipt does not set the frame rate. */
export const FRAMES_IN_FLIGHT = 2;

export const HEARTBEAT_MS = 1000;
/** A lease lapses this long after it was last renewed, and the camera goes off. */
export const LEASE_MS = 3000;
const FIRST_FRAME_MS = 10_000;
const STALL_MS = 5000;

export type Jpeg = Uint8Array<ArrayBuffer>;

/** An open camera. After `stop` or a failure its listener hears no more. */
export interface Feed {
  /** Resolves once the device is free. */
  stop(): Promise<void>;
  /** Asks for frames no closer together than this, which spares the work of sending them. */
  pace?(gapMs: number): void;
}

export interface FeedListener<Frame> {
  /** Says what the feed waits for. It may come again after frames, which have then stopped. */
  onWaiting(message: string): void;
  /** Comes before the first frame. */
  onOpened(opened: Opened): void;
  /** `capturedAt` is on the listener's own `performance.now()` clock. */
  onFrame(frame: Frame, capturedAt: number): void;
  onFailure(failure: Failure): void;
}

/** Delivers an item for each credit. With none left, only the newest item waits. */
export class NewestOnly<Item> {
  private waiting: Item | undefined;

  constructor(
    private credits: number,
    private readonly deliver: (item: Item) => void,
  ) {}

  offer(item: Item): void {
    if (this.credits === 0) {
      this.waiting = item;
      return;
    }
    this.credits -= 1;
    this.deliver(item);
  }

  credit(): void {
    const { waiting } = this;
    this.waiting = undefined;
    this.credits += 1;
    if (waiting !== undefined) this.offer(waiting);
  }
}

/** Thins frames out, to no less than a gap between two. */
export class RateLimit {
  private lastAt = -Infinity;

  constructor(public gapMs = 0) {}

  admits(capturedAt: number): boolean {
    if (Math.abs(capturedAt - this.lastAt) < this.gapMs) return false;
    this.lastAt = capturedAt;
    return true;
  }
}

const CLOCK_SAMPLES = 90;

/** Another clock, known by the quickest of its recent messages: delays only ever add time. */
export class ForeignClock {
  private readonly offsets: number[] = [];

  observe(sentAt: number, receivedAt: number): void {
    this.offsets.push(receivedAt - sentAt);
    if (this.offsets.length > CLOCK_SAMPLES) this.offsets.shift();
  }

  toLocal(time: number): number {
    return time + Math.min(...this.offsets);
  }
}

/** Notices a camera that sends no first picture, or no further one. */
export class VideoWatchdog {
  private watchdog: Watchdog;
  private hasVideo = false;

  constructor(
    private readonly onProblem: (problem: 'silent' | 'stalled') => void,
    firstFrameMs = FIRST_FRAME_MS,
  ) {
    this.watchdog = new Watchdog(firstFrameMs, () => onProblem('silent'));
  }

  sawFrame(): void {
    this.watchdog.reset();
    if (this.hasVideo) return;
    this.hasVideo = true;
    this.watchdog.stop();
    this.watchdog = new Watchdog(STALL_MS, () => this.onProblem('stalled'));
  }

  stop(): void {
    this.watchdog.stop();
  }
}
