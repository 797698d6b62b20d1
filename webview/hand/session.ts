import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { type Facts, LAST_ERROR } from '../../src/common/camera';
import { RateLimit } from '../../src/common/cameraFeed';
import type { HostLink } from '../../src/common/messages';
import { DEFAULT_REACH, SettingsSchema, type Settings } from '../../src/common/settings';
import type { Point } from '../base/geometry';
import { type Advice, adviceFor, SteadyAdvice } from './advice';
import { isBlack } from './flow/light';
import { FramePixels } from './framePixels';
import { allowedBackends } from './model/backends';
import { probeGraphics, type Graphics } from './model/graphics';
import type { HandReading, Sight } from './reading';
import { Camera, type CameraStatus } from './sources/camera';
import type { Terms } from './sources/lease';
import { FrameThrottle } from './frameThrottle';
import { Tracker } from './tracker';

export type { HandReading, Sight, Terms };

/** `starting` until both the camera and the tracker are ready. After an `error` both are off. */
export type HandStatus = CameraStatus;

export interface HandListener {
  onStatus(status: HandStatus): void;
  /** The picture is not mirrored, and is borrowed for the call. */
  onVideo(pixels: ImageData): void;
  /** Comes for each frame while the status is `live`. */
  onSight(sight: Sight, advice: Advice): void;
}

/** When no playing hand has stirred for this long, the camera turns off. */
const IDLE_MS = 60_000;
/** A camera may send black frames for this long as it wakes. */
const WAKING_MS = 2500;

const TRACKER_SETTINGS = ['hand.model', 'hand.processor', 'hand.confidence'] as const;

export class HandSession {
  reach = DEFAULT_REACH;
  /** Set Up Camera shows what the camera can do, so it takes and shows every frame. */
  isThrottled = false;
  private readonly camera: Camera;
  private readonly pixels = new FramePixels();
  private readonly shownRate = new RateLimit();
  private isReading = false;
  private throttle: FrameThrottle | undefined;
  private settings: Settings = v.parse(SettingsSchema, {});
  private cameraStatus: CameraStatus = { state: 'off' };
  private graphics: Graphics | undefined;
  private tracker: Tracker | undefined;
  private hadTracker = false;
  private trackerReady = false;
  private trackerError: string | undefined;
  private advice = new SteadyAdvice();
  private lastSight: Sight | undefined;
  /** When the status last changed, and when that or a playing hand last did. */
  private reportedAt = 0;
  private activeAt = 0;

  constructor(
    private readonly link: HostLink,
    private readonly listener: HandListener,
  ) {
    this.camera = new Camera(link, {
      onStatus: (status) => {
        this.cameraStatus = status;
        this.lastSight = undefined;
        this.tracker?.forgetHands();
        if (status.state === 'starting' && !this.tracker) this.startTracker();
        this.report();
      },
      onFrame: (frame, capturedAt) => void this.receive(frame, capturedAt),
    });
  }

  configure(settings: Settings): void {
    const changed = TRACKER_SETTINGS.some((name) => settings[name] !== this.settings[name]);
    this.settings = settings;
    if (changed) this.loadBackend();
  }

  /** Loads the models ahead of the camera, which starts sooner than they do. It tries only once. */
  prepare(): void {
    this.graphics ??= probeGraphics();
    if (this.graphics && !this.hadTracker) this.startTracker();
  }

  /** Also tries again after an error. With a source or a device, it switches to that. */
  start(terms: Terms): void {
    this.trackerError = undefined;
    this.graphics ??= probeGraphics();
    if (this.graphics) {
      this.camera.start(terms);
      return;
    }
    this.fail(
      t(
        'Hand tracking needs WebGL, which is turned off in this window. Turn hardware acceleration on, restart the editor and try again.',
      ),
    );
  }

  stop(): void {
    this.trackerError = undefined;
    this.camera.stop();
  }

  /** The fingertip to draw at this `performance.now()`: smoothed, and predicted. */
  pointerAt(now: number): Point | undefined {
    return this.tracker?.pointerAt(now);
  }

  get framesPerSecond(): number {
    return this.tracker?.figures().framesPerSecond ?? 0;
  }

  diagnostics(): Facts {
    const figures = this.lastSight && this.tracker?.figures();
    return {
      ...this.camera.facts,
      Graphics: (this.graphics ??= probeGraphics())?.name ?? 'none found',
      ...(this.lastSight && {
        Brightness: `${Math.round(this.lastSight.light.brightness * 100)}%`,
      }),
      ...(figures && {
        Model: figures.model ?? 'loading',
        Processor: figures.processor ?? 'loading',
        'Frames a second': figures.framesPerSecond.toFixed(1),
        'Frames a second through the model': figures.modelFramesPerSecond.toFixed(1),
        'Model time a frame': `${figures.modelMs.toFixed(0)} ms`,
        'Capture to pointer': `${figures.latencyMs.toFixed(0)} ms`,
      }),
    };
  }

  private startTracker(): void {
    this.hadTracker = true;
    this.tracker = new Tracker({
      onReady: () => {
        if (this.trackerReady) return;
        this.trackerReady = true;
        if (this.cameraStatus.state === 'live') this.report();
      },
      onFailure: (reason) => {
        this.tracker?.stop();
        [this.tracker, this.trackerReady] = [undefined, false];
        // Someone who has not asked for the camera is not disturbed.
        if (this.cameraStatus.state !== 'starting' && this.cameraStatus.state !== 'live') return;
        this.fail(
          t(
            'The hand model could not be loaded or run ({0}). Try again. If it fails again, set arcade.hand.processor to auto, or reinstall Arcade.',
            reason.split('\n', 1).join(''),
          ),
        );
      },
    });
    this.loadBackend();
  }

  private loadBackend(): void {
    const backends = allowedBackends(this.settings, this.graphics?.software ?? true);
    this.tracker?.use(backends, this.settings['hand.confidence']);
  }

  private async receive(frame: VideoFrame, capturedAt: number): Promise<void> {
    const { cameraStatus, tracker } = this;
    try {
      if (this.isReading || !tracker || !this.trackerReady) return;
      this.isReading = true;
      const pixels = await this.pixels.of(frame).finally(() => (this.isReading = false));
      if (cameraStatus !== this.cameraStatus) return;
      if (this.shownRate.admits(capturedAt)) this.listener.onVideo(pixels);
      const sight = tracker.track(pixels, capturedAt, this.reach);
      if (this.isThrottled) this.thinOut(capturedAt, sight);
      this.takeSight(sight);
    } finally {
      frame.close();
    }
  }

  private takeSight(sight: Sight): void {
    const now = performance.now();
    this.lastSight = sight;
    if (sight.hand?.isConfirmed) this.activeAt = Math.max(this.activeAt, sight.hand.stirredAt);
    this.listener.onSight(sight, this.advice.update(adviceFor(sight, this.framesPerSecond), now));
    if (now - this.activeAt >= IDLE_MS) {
      this.camera.stop(t('The camera went off after a minute with no hand at play.'));
    } else if (!isBlack(sight.light)) this.camera.keepDevice();
    else if (now - this.reportedAt >= WAKING_MS) this.camera.passOver();
  }

  private thinOut(capturedAt: number, { hand }: Sight): void {
    this.throttle ??= new FrameThrottle(this.graphics?.software ?? true);
    const { frameMs, shownMs } = this.throttle.after(
      capturedAt,
      performance.now(),
      hand !== undefined,
    );
    this.camera.pace(frameMs);
    this.shownRate.gapMs = shownMs;
  }

  private fail(message: string): void {
    this.trackerError = message;
    this.camera.stop();
  }

  private report(): void {
    const { status } = this;
    this.reportedAt = this.activeAt = performance.now();
    this.advice = new SteadyAdvice();
    this.throttle = undefined;
    if (status.state === 'error') {
      const facts = { [LAST_ERROR]: status.message, ...this.diagnostics() };
      this.link.send({ type: 'noteCameraError', facts, devices: [...(status.devices ?? [])] });
    }
    this.listener.onStatus(status);
  }

  private get status(): HandStatus {
    const { cameraStatus, trackerError } = this;
    if (trackerError !== undefined) return { state: 'error', message: trackerError };
    const isLoading = cameraStatus.state === 'live' && !this.trackerReady;
    return isLoading ? { state: 'starting', message: t('Loading the hand model…') } : cameraStatus;
  }
}
