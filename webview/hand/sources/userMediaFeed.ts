import { t } from '@vscode/l10n';
import type { Failure } from '../../../src/protocol/camera';
import {
  describeDeviceProblem,
  type Device,
  type DeviceProblem,
  findDevice,
  withDistinctNames,
} from '../../../src/protocol/cameraDevices';
import {
  type Feed,
  type FeedListener,
  PictureWatchdog,
  WANTED_MODE,
} from '../../../src/protocol/cameraFeed';
import { readFrames } from './trackFrames';

/** Settles once the latest request for the camera has, so that no two are ever under way. */
let latestOpening: Promise<unknown> = Promise.resolve();

function isBlockedByPolicy(): boolean {
  const { featurePolicy } = document as {
    featurePolicy?: { allowsFeature(name: string): boolean };
  };
  return !('mediaDevices' in navigator) || featurePolicy?.allowsFeature('camera') === false;
}

/** Empty until the page has been allowed the camera. */
async function listDevices(): Promise<Device[]> {
  const all = await navigator.mediaDevices.enumerateDevices().catch(() => []);
  const cameras = all.filter(({ kind, label }) => kind === 'videoinput' && label !== '');
  return withDistinctNames(cameras.map(({ label, deviceId }) => ({ name: label, id: deviceId })));
}

/** An editor that refuses its panels the camera throws the same error as a player who does. */
async function wasRefusedByPlayer(error: Error): Promise<boolean> {
  if (/dismissed|by system/i.test(error.message)) return true;
  if (navigator.userAgent.includes('Electron')) return false;
  const permission = await navigator.permissions.query({ name: 'camera' }).catch(() => undefined);
  return permission?.state === 'denied';
}

/** The camera as a browser gives it: to a panel where that is allowed, and to the camera page. */
export class UserMediaFeed implements Feed {
  private readonly opening: Promise<void>;
  private devices: Device[] = [];
  private track: MediaStreamTrack | undefined;
  private stopReading: (() => void) | undefined;
  private watchdog: PictureWatchdog | undefined;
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

  private async open(): Promise<void> {
    if (isBlockedByPolicy()) {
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
    const track = this.wanted === '' ? await this.request() : await this.requestWanted();
    this.devices = await listDevices();
    this.stopping.signal.throwIfAborted();
    this.watch(track);
  }

  private async requestWanted(): Promise<MediaStreamTrack> {
    this.devices = await listDevices();
    if (this.devices.length === 0) {
      // Names are secret until the player has allowed a camera, in some browsers until one is on.
      const any = await this.request();
      this.devices = await listDevices();
      any.stop();
    }
    const device = findDevice(this.devices, this.wanted);
    if (!device) throw new DOMException('No camera has that name', 'NotFoundError');
    return this.request({ exact: device.id });
  }

  private async request(deviceId?: ConstrainDOMString): Promise<MediaStreamTrack> {
    this.stopping.signal.throwIfAborted();
    this.listener.onWaiting(t('Starting the camera. If the browser asks, allow it.'));
    const { width, height, rate } = WANTED_MODE;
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
    this.watchdog = new PictureWatchdog(failWith);
    this.stopReading = readFrames(track, (frame, capturedAt) => {
      if (this.stopping.signal.aborted) {
        frame.close();
        return;
      }
      this.watchdog?.sawPicture();
      this.listener.onFrame(frame, capturedAt);
    });
    this.listener.onOpened({
      device,
      devices: this.devices.map(({ name }) => name),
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
    this.listener.onFailure({ ...failure, devices: this.devices.map(({ name }) => name) });
  }
}
