import { t } from '@vscode/l10n';
import type { Facts, Failure, Opened } from '../../../src/protocol/camera';
import { type Feed, type FeedListener } from '../../../src/protocol/cameraFeed';
import type { HostLink } from '../../../src/protocol/messages';
import type { CameraSource } from '../../../src/protocol/settings';
import { joinSentences } from '../../../src/protocol/text';
import { HOST_SILENCE_MS, Watchdog } from '../../../src/protocol/watchdog';
import { RelayedFeed } from './relayedFeed';
import { UserMediaFeed } from './userMediaFeed';

export type CameraStatus =
  | { state: 'off'; note?: string }
  | { state: 'starting'; message: string }
  | {
      state: 'live';
      source: CameraSource;
      device: string;
      devices: readonly string[];
      note?: string;
    }
  | { state: 'error'; message: string; devices?: readonly string[]; offerPage?: boolean };

export interface CameraSink {
  onStatus(status: CameraStatus): void;
  /** The sink closes the frame. `capturedAt` is on this page's `performance.now()` clock. */
  onFrame(frame: VideoFrame, capturedAt: number): void;
}

/** A panel's camera: claims it from the host, and tries the sources that the host grants. */
export class Camera {
  private state: CameraStatus['state'] = 'off';
  private claim: number | undefined;
  private feed: Feed | undefined;
  private hostWatchdog: Watchdog | undefined;
  private knownFacts: Facts = {};
  /** Off only while the window is out of sight. */
  private suspended = false;

  constructor(
    private readonly link: HostLink,
    private readonly sink: CameraSink,
  ) {
    link.on('cameraGranted', ({ claim, sources, device, facts }) => {
      if (claim !== this.claim || this.state !== 'starting') return;
      this.knownFacts = facts;
      this.openFirst(claim, sources, device);
    });
    link.on('cameraHeartbeat', ({ claim }) => {
      if (claim === this.claim) this.hostWatchdog?.reset();
    });
    link.on('cameraSettingsChanged', ({ claim }) => {
      if (claim === this.claim && !this.suspended) this.claimAnew();
    });
    link.on('cameraRevoked', ({ claim }) => {
      if (claim === this.claim) this.stop();
    });
    // A camera that is still starting goes on: it may be the camera page that hides this one.
    document.addEventListener('visibilitychange', () => {
      if (document.hidden && this.state === 'live') this.turnOff('suspendCamera');
      else if (!document.hidden && this.suspended) this.claimAnew();
    });
  }

  /** For a diagnostic report, by label: why sources were passed over, versions, the mode. */
  get facts(): Readonly<Facts> {
    return this.knownFacts;
  }

  /** Turns the camera on, or tries again after an error. With a source, it switches to that. */
  start(options: { source?: 'browser' } = {}): void {
    const isOn = this.state === 'starting' || this.state === 'live';
    if (!isOn || options.source) this.claimAnew(options.source);
  }

  /** `note` tells a player who did not ask for it why. */
  stop(note?: string): void {
    this.turnOff('releaseCamera', note);
  }

  private turnOff(type: 'suspendCamera' | 'releaseCamera', note?: string): void {
    const { claim } = this;
    if (claim === undefined) return;
    this.suspended = type === 'suspendCamera';
    if (!this.suspended) this.claim = undefined;
    void this.closeFeed().then(() => this.link.send({ type, claim }));
    this.report({ state: 'off', note });
  }

  private claimAnew(source?: 'browser'): void {
    this.suspended = false;
    void this.closeFeed();
    // Not a counter: a reloaded page would count the same numbers again.
    const claim = Math.random();
    this.claim = claim;
    this.hostWatchdog = new Watchdog(HOST_SILENCE_MS, () => {
      const message = t(
        'The editor’s extensions stopped answering, so the camera was turned off. Try again, or reload the window.',
      );
      this.fail(claim, { message }, false);
    });
    this.link.send({ type: 'claimCamera', claim, source });
    this.report({ state: 'starting', message: t('Starting the camera…') });
  }

  /** `detour` says why ffmpeg, which would have needed no tab, is not the source. */
  private openFirst(
    claim: number,
    [source, ...others]: readonly CameraSource[],
    device: string,
    detour?: string,
  ): void {
    if (!source) return;
    let opened: Opened | undefined;
    const listener: FeedListener<VideoFrame> = {
      onWaiting: (message) =>
        this.report({ state: 'starting', message: joinSentences(message, detour) }),
      onOpened: (details) => {
        opened = details;
        this.learn(details.facts);
      },
      onFrame: (frame, capturedAt) => {
        if (document.hidden) this.turnOff('suspendCamera');
        else if (opened && this.state === 'starting') {
          this.learn({ 'Frame size': `${frame.displayWidth}x${frame.displayHeight}` });
          const note = joinSentences(opened.note, detour) || undefined;
          this.report({
            state: 'live',
            source,
            device: opened.device,
            devices: opened.devices,
            note,
          });
        }
        if (this.state === 'live') this.sink.onFrame(frame, capturedAt);
        else frame.close();
      },
      onFailure: (failure) => {
        this.learn({ ...failure.facts, [`Source ${source}`]: failure.message });
        if (this.state === 'live' || others.length === 0 || failure.needsPlayer) {
          this.fail(claim, { devices: opened?.devices, ...failure }, source !== 'browser');
        } else {
          this.openFirst(claim, others, device, source === 'ffmpeg' ? failure.message : undefined);
        }
      },
    };
    this.feed =
      source === 'panel'
        ? new UserMediaFeed(device, listener)
        : new RelayedFeed(this.link, claim, source, listener);
  }

  private fail(claim: number, { message, devices }: Failure, offerPage: boolean): void {
    void this.closeFeed();
    this.link.send({ type: 'cameraFailed', claim });
    this.report({ state: 'error', message, devices, offerPage });
  }

  private async closeFeed(): Promise<void> {
    const { feed } = this;
    this.feed = undefined;
    this.hostWatchdog?.stop();
    await feed?.stop();
  }

  private learn(facts: Facts): void {
    this.knownFacts = { ...this.knownFacts, ...facts };
  }

  private report(status: CameraStatus): void {
    this.state = status.state;
    this.sink.onStatus(status);
  }
}
