import { t } from '@vscode/l10n';
import * as v from 'valibot';
import type { Facts } from '../../src/protocol/camera';
import type { HostLink } from '../../src/protocol/messages';
import { SettingsSchema, type Settings } from '../../src/protocol/settings';
import type { Point } from '../shell/geometry';
import { allowedEngines } from './model/engines';
import { probeGraphics, type Graphics } from './model/graphics';
import type { HandReading } from './reading';
import { Camera, type CameraStatus } from './sources/camera';
import { Tracker } from './tracker';

export type { HandReading };

/** `starting` until both the camera and the tracker are ready. After an `error` both are off. */
export type HandStatus = CameraStatus;

export interface HandListener {
  onStatus(status: HandStatus): void;
  /** The frame is not mirrored, and is borrowed for the call. */
  onPicture(frame: VideoFrame): void;
  /** Follows `onPicture` for each frame while the status is `live`. */
  onHand(hand: HandReading | undefined): void;
}

/** With no hand in view for this long, the camera turns off. */
const IDLE_MS = 60_000;

const TRACKER_SETTINGS = ['hand.model', 'hand.processor', 'hand.confidence'] as const;

/** A camera and the hand in front of it. */
export class HandSession {
  private readonly camera: Camera;
  private settings: Settings = v.parse(SettingsSchema, {});
  private cameraStatus: CameraStatus = { state: 'off' };
  private graphics: Graphics | undefined;
  private tracker: Tracker | undefined;
  private trackerReady = false;
  private trackerError: string | undefined;
  private handSeenAt = 0;

  constructor(
    link: HostLink,
    private readonly listener: HandListener,
  ) {
    this.camera = new Camera(link, {
      onStatus: (status) => {
        this.cameraStatus = status;
        if (status.state === 'off' || status.state === 'error') this.endTracker();
        else if (!this.tracker) this.startTracker();
        this.report();
      },
      onFrame: (frame, capturedAt) => this.receive(frame, capturedAt),
    });
  }

  configure(settings: Settings): void {
    const changed = TRACKER_SETTINGS.some((name) => settings[name] !== this.settings[name]);
    this.settings = settings;
    if (changed) this.loadEngine();
  }

  /** Also tries again after an error. With a source, it switches to that. */
  start(options?: { source?: 'browser' }): void {
    this.trackerError = undefined;
    this.graphics ??= probeGraphics();
    if (this.graphics) {
      this.camera.start(options);
      return;
    }
    this.fail(
      t(
        'Hand tracking needs WebGL, which is turned off in this window. Turn hardware acceleration on, restart the editor and try again.',
      ),
    );
  }

  stop(): void {
    const hadError = this.trackerError !== undefined;
    this.trackerError = undefined;
    this.camera.stop();
    if (hadError) this.report();
  }

  /** The fingertip to draw at this `performance.now()`: smoothed, and predicted. */
  pointerAt(now: number): Point | undefined {
    return this.tracker?.pointerAt(now);
  }

  /** Camera frames tracked in a second, lately. */
  get framesPerSecond(): number {
    return this.tracker?.figures().framesPerSecond ?? 0;
  }

  /** For a bug report, by label. */
  diagnostics(): Facts {
    const figures = this.tracker?.figures();
    return {
      ...this.camera.facts,
      Graphics: this.graphics?.name ?? 'none found',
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
    this.tracker = new Tracker({
      onReady: () => {
        if (this.trackerReady) return;
        this.trackerReady = true;
        this.report();
      },
      onFailure: (reason) =>
        this.fail(
          t(
            'The hand model could not be loaded or run ({0}). Try again. If it fails again, set arcade.hand.processor to auto, or reinstall Arcade.',
            reason.split('\n', 1).join(''),
          ),
        ),
    });
    this.loadEngine();
  }

  private loadEngine(): void {
    const engines = allowedEngines(this.settings, this.graphics?.software ?? true);
    this.tracker?.use(engines, this.settings['hand.confidence']);
  }

  private endTracker(): void {
    this.tracker?.stop();
    this.tracker = undefined;
    this.trackerReady = false;
  }

  private receive(frame: VideoFrame, capturedAt: number): void {
    try {
      this.listener.onPicture(frame);
      if (this.tracker && this.trackerReady) {
        this.takeHand(this.tracker.track(frame, capturedAt));
      }
    } finally {
      frame.close();
    }
  }

  private takeHand(hand: HandReading | undefined): void {
    this.listener.onHand(hand);
    if (hand) this.handSeenAt = performance.now();
    else if (performance.now() - this.handSeenAt >= IDLE_MS) {
      this.camera.stop(t('The camera went off after a minute with no hand in view.'));
    }
  }

  private fail(message: string): void {
    this.trackerError = message;
    if (this.cameraStatus.state === 'off') this.report();
    else this.camera.stop();
  }

  private report(): void {
    const { cameraStatus, trackerError } = this;
    this.handSeenAt = performance.now();
    if (trackerError !== undefined) {
      this.listener.onStatus({ state: 'error', message: trackerError });
    } else if (cameraStatus.state === 'live' && !this.trackerReady) {
      this.listener.onStatus({ state: 'starting', message: t('Loading the hand model…') });
    } else {
      this.listener.onStatus(cameraStatus);
    }
  }
}
