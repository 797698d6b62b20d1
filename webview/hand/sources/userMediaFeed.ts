import { t } from '@vscode/l10n';
import type { Failure } from '../../../src/common/camera';
import {
  describeDeviceProblem,
  type Device,
  type DeviceProblem,
  findDevice,
  ranked,
  withDistinctNames,
} from '../../../src/common/cameraDevices';
import {
  type Feed,
  type FeedListener,
  RateLimit,
  VideoWatchdog,
  WANTED_FORMAT,
} from '../../../src/common/cameraFeed';
import { isCameraForbidden } from './policy';
import { readFrames } from './trackFrames';

/** Settles once the latest request for the camera has, so that no two are ever under way. */
let latestOpening: Promise<unknown> = Promise.resolve();

/** The editor's own browser ends a prompt after 30 s, with the same error as for a refusal. */
const UNANSWERED_MS = 28_000;

/** Firefox holds a listing back until its window has the focus. The last one has to do then. */
const LISTING_MS = 1000;
let lastListing: Device[] = [];

/** Empty until the page has been allowed the camera. */
async function listDevices(): Promise<Device[]> {
  const listing = navigator.mediaDevices.enumerateDevices().then((all) => {
    const cameras = all.filter(({ kind, label }) => kind === 'videoinput' && label !== '');
    lastListing = withDistinctNames(
      cameras.map(({ label, deviceId }) => ({ name: label, id: deviceId })),
    );
  });
  const patience = new Promise((resolve) => setTimeout(resolve, LISTING_MS));
  await Promise.race([listing.catch(() => undefined), patience]);
  return lastListing;
}

/** An editor that refuses its panels the camera throws the same error as a player who does. */
async function wasRefusedByPlayer(error: Error): Promise<boolean> {
  if (/by system/i.test(error.message)) return true;
  if (navigator.userAgent.includes('Electron')) return false;
  const permission = await navigator.permissions.query({ name: 'camera' }).catch(() => undefined);
  return permission?.state === 'denied';
}

export class UserMediaFeed implements Feed {
  private readonly opening: Promise<void>;
  private devices: Device[] = [];
  private askedAt = 0;
  private track: MediaStreamTrack | undefined;
  private stopReading: (() => void) | undefined;
  private watchdog: VideoWatchdog | undefined;
  private readonly thinning = new RateLimit();
  private readonly stopping = new AbortController();

  constructor(
    private readonly wanted: string,
    private readonly listener: FeedListener<VideoFrame>,
  ) {
    this.opening = latestOpening
      .then(() => this.open())
      .catch(async (error: unknown) => this.fail(await this.explain(error)));
    latestOpening = this.opening;
  }

  stop(): Promise<void> {
    this.stopping.abort();
    this.watchdog?.stop();
    this.stopReading?.();
    this.track?.stop();
    return this.opening;
  }

  pace(gapMs: number): void {
    this.thinning.gapMs = gapMs;
  }

  private get names(): string[] {
    return ranked(this.devices).map(({ name }) => name);
  }

  private async open(): Promise<void> {
    if (isCameraForbidden()) {
      const message = window.isSecureContext
        ? t('The camera is not allowed here. Choose another source in Set Up Camera.')
        : t('The camera needs a secure address. Open the editor over https or on localhost.');
      this.fail({ message, isRefusal: true });
      return;
    }
    if (typeof VideoFrame === 'undefined') {
      const message = t('This browser is too old to read a camera. Update it and try again.');
      this.fail({ message, needsPlayer: true });
      return;
    }
    const track = await this.requestBest();
    this.stopping.signal.throwIfAborted();
    this.watch(track);
  }

  /** The camera that is wanted, or else the browser's own choice unless that is an unlikely one. */
  private async requestBest(): Promise<MediaStreamTrack> {
    this.devices = await listDevices();
    // Names are secret until the player has allowed a camera, in some browsers until one is on.
    const given = this.devices.length === 0 ? await this.request() : undefined;
    if (given) this.devices = await listDevices();
    const browsers = this.devices.find(({ name }) => name === given?.label) ?? this.devices[0];
    const best =
      this.wanted === ''
        ? browsers && ranked([browsers, ...this.devices])[0]
        : findDevice(this.devices, this.wanted);
    if (!best && this.wanted !== '') throw new DOMException('No such camera', 'NotFoundError');
    if (given && best === browsers) return given;
    given?.stop();
    return this.request(
      best && (best !== browsers || this.wanted !== '') ? { exact: best.id } : undefined,
    );
  }

  private async request(deviceId?: ConstrainDOMString): Promise<MediaStreamTrack> {
    this.stopping.signal.throwIfAborted();
    this.listener.onWaiting(t('Starting the camera. If the browser asks, allow it.'));
    const { width, height, rate } = WANTED_FORMAT;
    this.askedAt = performance.now();
    const stream = await navigator.mediaDevices.getUserMedia({
      video: { width, height, frameRate: rate, facingMode: 'user', deviceId },
    });
    [this.track] = stream.getVideoTracks();
    if (!this.track) throw new DOMException('The stream has no video', 'NotFoundError');
    if (this.stopping.signal.aborted) this.track.stop();
    return this.track;
  }

  private watch(track: MediaStreamTrack): void {
    const { deviceId, width = 0, height = 0, frameRate = 0 } = track.getSettings();
    const device = this.devices.find(({ id }) => id === deviceId)?.name ?? track.label;
    const failWith = (problem: DeviceProblem): void =>
      this.fail({ message: describeDeviceProblem(problem, device), needsPlayer: true });

    track.addEventListener('ended', () => failWith('unplugged'));
    this.watchdog = new VideoWatchdog(failWith);
    this.stopReading = readFrames(track, (frame, capturedAt) => {
      if (this.stopping.signal.aborted || !this.thinning.admits(capturedAt)) {
        frame.close();
        return;
      }
      this.watchdog?.sawFrame();
      this.listener.onFrame(frame, capturedAt);
    });
    this.listener.onOpened({
      device,
      devices: this.names,
      facts: { Mode: `${width}x${height} at ${Math.round(frameRate)} fps` },
    });
  }

  private async explain(thrown: unknown): Promise<Failure> {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    const facts = { 'Browser error': `${error.name}: ${error.message}` };
    const blame = (problem: DeviceProblem): Failure => ({
      message: describeDeviceProblem(problem, this.wanted),
      facts,
      needsPlayer: true,
    });
    switch (error.name) {
      case 'NotFoundError':
      case 'OverconstrainedError':
        return blame(this.wanted === '' ? 'none' : 'missing');
      case 'NotReadableError':
      case 'AbortError':
        this.devices = await listDevices();
        return blame('busy');
      case 'NotAllowedError':
      case 'SecurityError':
        if (/dismissed/i.test(error.message) || performance.now() - this.askedAt > UNANSWERED_MS) {
          const message = t(
            'The question about the camera got no answer. Try again, and allow the camera.',
          );
          return { message, facts, needsPlayer: true };
        }
        return {
          message: t(
            'Access to the camera was refused. Allow it in the browser’s site settings and the system’s privacy settings, and try again.',
          ),
          facts,
          isRefusal: true,
          needsPlayer: await wasRefusedByPlayer(error),
        };
      default:
        return {
          message: t(
            'The camera could not be opened ({0}). Try again, or choose another source in Set Up Camera.',
            error.message,
          ),
          facts,
        };
    }
  }

  private fail(failure: Failure): void {
    if (this.stopping.signal.aborted) return;
    void this.stop();
    this.listener.onFailure({ ...failure, devices: this.names });
  }
}
