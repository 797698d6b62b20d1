import { t } from '@vscode/l10n';
import type { FromCameraPage, ToCameraPage } from '../../src/common/camera';
import { FRAMES_IN_FLIGHT, NewestOnly } from '../../src/common/cameraFeed';
import type { JsonLink } from '../../src/common/cameraLink';
import { HOST_SILENCE_MS, Watchdog } from '../../src/common/watchdog';
import { UserMediaFeed } from '../hand/sources/userMediaFeed';
import type { View } from './view';

export type HostEnd = JsonLink<FromCameraPage, ToCameraPage>;

/** A camera that has not opened by then, in a hidden tab, is being held back by the browser. */
const OPENING_MS = 1500;

/** One spell of the camera being on: its frames go to the host until either side ends it. */
export class Capture {
  private readonly camera: UserMediaFeed;
  private readonly endings: (() => void)[];

  constructor(
    link: HostEnd,
    { feed, device }: { feed: number; device: string },
    view: View,
    onHostLost: () => void,
  ) {
    // The picture waits on the canvas, so only a frame that is sent gets encoded.
    const outbox = new NewestOnly<number>(FRAMES_IN_FLIGHT, (capturedAt) => {
      const base64Jpeg = view.latest.encode();
      link.send({ type: 'frame', feed, base64Jpeg, capturedAt, sentAt: performance.now() });
    });
    const hostWatchdog = new Watchdog(HOST_SILENCE_MS, onHostLost);
    const heldBack = setInterval(() => {
      if (!document.hidden) return;
      const message = t(
        'Your browser starts the camera only in a tab that is in view. Show the camera page for a moment, then come back.',
      );
      view.show('held', t('The camera starts once this tab is in view.'));
      link.send({ type: 'waiting', feed, message });
    }, OPENING_MS);
    this.endings = [
      () => hostWatchdog.stop(),
      () => clearInterval(heldBack),
      link.on('heartbeat', () => hostWatchdog.reset()),
      link.on('frameTaken', (receipt) => {
        if (receipt.feed !== feed) return;
        this.camera.pace(receipt.gapMs);
        outbox.credit();
      }),
    ];
    this.camera = new UserMediaFeed(device, {
      onWaiting: (message) => view.show('starting', message),
      onOpened: (opened) => {
        clearInterval(heldBack);
        view.show('on', t('The camera is on. Leave this tab open, and go back to the game.'));
        link.send({ type: 'opened', feed, opened });
      },
      onFrame: (frame, capturedAt) => {
        void view.latest
          .take(frame)
          .then(() => this.isOn && outbox.offer(capturedAt))
          .finally(() => frame.close());
      },
      onFailure: (failure) => {
        void this.stop();
        view.show('error', failure.message);
        link.send({ type: 'failed', feed, failure });
      },
    });
  }

  get isOn(): boolean {
    return this.endings.length > 0;
  }

  stop(): Promise<void> {
    for (const end of this.endings.splice(0)) end();
    return this.camera.stop();
  }
}
