import type { Point } from '../shell/geometry';
import { Thumbnails } from './flow/thumbnails';
import { Follower } from './follower';
import { Meter } from './meter';
import { Detector, type DetectorListener } from './model/detector';
import type { Engine } from './model/engines';
import type { HandReading } from './reading';

/** Measured over the last second or so; 0 where nothing has been measured yet. */
export interface TrackerFigures {
  readonly model: Engine['model'] | undefined;
  readonly processor: Engine['processor'] | undefined;
  /** Camera frames through which the hand is followed. */
  readonly framesPerSecond: number;
  /** Those of them that the model sees too, and the time it takes for one. */
  readonly modelFramesPerSecond: number;
  readonly modelMs: number;
  /** From a frame's capture to its reading. */
  readonly latencyMs: number;
}

/** Turns camera frames into readings of one hand, from its first `use` until `stop`. */
export class Tracker {
  private readonly thumbnails = new Thumbnails();
  private readonly follower = new Follower();
  private readonly detector: Detector;
  private readonly frames = new Meter();
  private readonly detections = new Meter();
  private readonly modelMs = new Meter();
  private readonly latencyMs = new Meter();

  constructor(listener: Omit<DetectorListener, 'onDetection'>) {
    this.detector = new Detector({
      ...listener,
      onDetection: ({ hand, elapsedMs }) => {
        this.detections.add(performance.now());
        this.modelMs.add(elapsedMs);
        this.follower.answer(hand);
      },
    });
  }

  use(engines: readonly Engine[], confidence: number): void {
    this.detector.use(engines, confidence);
  }

  /** The frame stays the caller's. */
  track(frame: VideoFrame, capturedAt: number): HandReading | undefined {
    const pixels = this.thumbnails.of(frame);
    const reading = this.follower.see(pixels, capturedAt);
    if (this.detector.wantsFrame()) {
      const size = { width: pixels.width, height: pixels.height };
      const focus = this.follower.ask();
      // A clone shares the frame's pixels.
      void this.detector.detect({ type: 'detect', frame: frame.clone(), size, focus });
    }
    this.frames.add(capturedAt);
    this.latencyMs.add(performance.now() - capturedAt);
    return reading;
  }

  pointerAt(now: number): Point | undefined {
    return this.follower.pointerAt(now);
  }

  figures(): TrackerFigures {
    return {
      model: this.detector.engine?.model,
      processor: this.detector.engine?.processor,
      framesPerSecond: this.frames.rate,
      modelFramesPerSecond: this.detections.rate,
      modelMs: this.modelMs.mean,
      latencyMs: this.latencyMs.mean,
    };
  }

  stop(): void {
    this.detector.stop();
  }
}
