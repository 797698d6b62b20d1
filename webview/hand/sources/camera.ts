import { t } from '@vscode/l10n';
import type { Facts, Failure, Opened } from '../../../src/common/camera';
import { type Feed, type FeedListener } from '../../../src/common/cameraFeed';
import type { HostLink } from '../../../src/common/messages';
import type { CameraSource } from '../../../src/common/settings';
import { joinSentences } from '../../../src/common/text';
import { canBeSeen, watchVisibility } from '../../base/visibility';
import { type Grant, Lease, type Terms } from './lease';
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
  | {
      state: 'error';
      message: string;
      device?: string;
      devices?: readonly string[];
      offerPage?: boolean;
    };

export interface CameraSink {
  onStatus(status: CameraStatus): void;
  /** The sink closes the frame. `capturedAt` is on this page's `performance.now()` clock. */
  onFrame(frame: VideoFrame, capturedAt: number): void;
}

/**
 * The player who has allowed the camera on the camera page has this long to come back to the game.
 * Safari and Firefox would not start it again while its tab is hidden.
 */
const WAY_BACK_MS = 20_000;

export class Camera {
  private status: CameraStatus = { state: 'off' };
  private lease: Lease | undefined;
  private feed: Feed | undefined;
  private knownFacts: Facts = {};
  /** Off only while the page is out of sight. */
  private suspended = false;
  /** Until then a feed that is starting goes on unseen: a prompt or the camera page may hide us. */
  private excusedUntil = 0;
  /** The cameras still to try in place of a black one. Undefined until one has been black. */
  private standIns: string[] | undefined;
  private keptIn: Lease | undefined;

  constructor(
    private readonly link: HostLink,
    private readonly sink: CameraSink,
  ) {
    watchVisibility(() => {
      if (this.suspended && canBeSeen()) this.request({ byPlayer: false });
      else this.checkSeen();
    });
  }

  get facts(): Readonly<Facts> {
    return this.knownFacts;
  }

  /** Turns the camera on, or tries again after an error. With a source or device, it switches. */
  start(terms: Terms): void {
    if (this.lease && !terms.source && !terms.device) return;
    this.standIns = terms.device ? [] : undefined;
    this.request(terms);
  }

  /** `note` tells a player who did not ask for it why. */
  stop(note?: string): void {
    this.end({ state: 'off', note });
  }

  pace(gapMs: number): void {
    this.feed?.pace?.(gapMs);
  }

  /** The picture is black: tries the next camera, and after the last one goes back to the first. */
  passOver(): void {
    if (this.status.state !== 'live') return;
    const { device, devices } = this.status;
    const others = devices.filter((other) => other !== device);
    this.standIns ??= others.length > 0 ? [...others, device] : [];
    this.tryStandIn();
  }

  /** The picture shows something, so this camera stays, even if the room gets dark. */
  keepDevice(): void {
    if (!this.lease || this.keptIn === this.lease) return;
    this.keptIn = this.lease;
    this.standIns = [];
    this.link.send({ type: 'keepCamera', lease: this.lease.id });
  }

  private tryStandIn(): boolean {
    const device = this.standIns?.shift();
    if (device !== undefined) this.request({ byPlayer: false, device });
    return device !== undefined;
  }

  private request(terms: Terms): void {
    const message = terms.device ? t('Trying the camera “{0}”…', terms.device) : undefined;
    this.close({ state: 'starting', message: message ?? t('Starting the camera…') });
    this.lease = new Lease(this.link, terms, {
      onGranted: (grant) => {
        this.knownFacts = grant.facts;
        if (grant.isChosen) this.standIns = [];
        const isStandIn =
          terms.device !== undefined && !terms.byPlayer && this.standIns?.length !== 0;
        this.openFirst(
          grant,
          isStandIn ? t('The usual camera was black, so this is “{0}”.', grant.device) : undefined,
        );
      },
      onBeat: () => this.checkSeen(),
      onEnded: (mayReturn) => {
        if (!mayReturn) this.close({ state: 'off' });
        else if (canBeSeen()) this.request({ byPlayer: false });
        else this.suspend();
      },
      onHostSilent: () => {
        const message = t(
          'The editor’s extensions stopped answering, so the camera was turned off. Try again, or reload the window.',
        );
        this.end({ state: 'error', message });
      },
    });
  }

  private checkSeen(): void {
    if (this.lease && !canBeSeen() && performance.now() >= this.excusedUntil) this.suspend();
  }

  private suspend(): void {
    this.close({ state: 'off' });
    this.suspended = true;
  }

  /** `detour` says why this is not the expected camera, or not ffmpeg, which would need no tab. */
  private openFirst(grant: Grant, detour?: string): void {
    const [source, ...others] = grant.sources;
    if (!source) return;
    let opened: Opened | undefined;
    let hadVideo = false;
    const listener: FeedListener<VideoFrame> = {
      onWaiting: (message) => {
        // There is no picture yet, and each source limits its own wait.
        this.excusedUntil = Infinity;
        opened = undefined;
        this.report({ state: 'starting', message: joinSentences(message, detour) });
      },
      onOpened: (details) => {
        opened = details;
        const wayBackMs = source === 'browser' ? WAY_BACK_MS : 0;
        this.excusedUntil = Math.min(this.excusedUntil, performance.now() + wayBackMs);
        this.learn(details.facts);
      },
      onFrame: (frame, capturedAt) => {
        if (!opened || !canBeSeen()) {
          frame.close();
          this.checkSeen();
          return;
        }
        if (this.status.state !== 'live') {
          [hadVideo, this.excusedUntil] = [true, 0];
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
        this.sink.onFrame(frame, capturedAt);
      },
      onFailure: ({ message, facts, devices = opened?.devices, needsPlayer }: Failure) => {
        this.excusedUntil = 0;
        this.learn({ ...facts, [`Source ${source}`]: message });
        if (!hadVideo && this.tryStandIn()) return;
        if (hadVideo || others.length === 0 || needsPlayer) {
          const device = opened?.device ?? (grant.device || devices?.[0]);
          this.end({ state: 'error', message, device, devices, offerPage: source !== 'browser' });
        } else {
          this.openFirst({ ...grant, sources: others }, source === 'ffmpeg' ? message : detour);
        }
      },
    };
    this.feed =
      source === 'panel'
        ? new UserMediaFeed(grant.device, listener)
        : new RelayedFeed(this.link, grant.lease, source, listener);
  }

  private end(status: CameraStatus): void {
    this.link.send({ type: 'endLease' });
    this.close(status);
  }

  private close(status: CameraStatus): void {
    void this.feed?.stop();
    this.lease?.drop();
    this.feed = this.lease = undefined;
    this.suspended = false;
    this.excusedUntil = 0;
    this.report(status);
  }

  private learn(facts: Facts): void {
    this.knownFacts = { ...this.knownFacts, ...facts };
  }

  private report(status: CameraStatus): void {
    this.status = status;
    this.sink.onStatus(status);
  }
}
