import { t } from '@vscode/l10n';
import type { FromCameraPage, ToCameraPage } from '../../src/protocol/camera';
import { FRAMES_IN_FLIGHT, NewestOnly } from '../../src/protocol/cameraFeed';
import type { JsonLink } from '../../src/protocol/cameraLink';
import { HOST_SILENCE_MS, Watchdog } from '../../src/protocol/watchdog';
import { UserMediaFeed } from '../hand/sources/userMediaFeed';
import type { View } from './view';

export type HostEnd = JsonLink<FromCameraPage, ToCameraPage>;

/** One spell of the camera being on: its frames go to the host until either side ends it. */
export class Turn {
  private readonly feed: UserMediaFeed;
  private readonly hostWatchdog: Watchdog;
  private readonly subscriptions: (() => void)[];
  private on = true;

  constructor(
    link: HostEnd,
    { turn, device }: { turn: number; device: string },
    view: View,
    onHostLost: () => void,
  ) {
    // The picture waits on the canvas, so only a frame that is sent gets encoded.
    const outbox = new NewestOnly<number>(FRAMES_IN_FLIGHT, (capturedAt) => {
      const base64Jpeg = view.picture.encode();
      link.send({ type: 'frame', turn, base64Jpeg, capturedAt, sentAt: performance.now() });
    });
    this.hostWatchdog = new Watchdog(HOST_SILENCE_MS, onHostLost);
    this.subscriptions = [
      link.on('heartbeat', () => this.hostWatchdog.reset()),
      link.on('frameTaken', (receipt) => {
        if (receipt.turn === turn) outbox.credit();
      }),
    ];
    this.feed = new UserMediaFeed(device, {
      onWaiting: (message) => view.show('starting', message),
      onOpened: (opened) => {
        view.show('on', t('The camera is on. Leave this tab open, and go back to the game.'));
        link.send({ type: 'opened', turn, opened });
      },
      onFrame: (frame, capturedAt) => {
        view.picture.draw(frame);
        frame.close();
        outbox.offer(capturedAt);
      },
      onFailure: (failure) => {
        void this.stop();
        view.show('error', failure.message);
        link.send({ type: 'failed', turn, failure });
      },
    });
  }

  get isOn(): boolean {
    return this.on;
  }

  /** Resolves once the device is free. */
  stop(): Promise<void> {
    this.on = false;
    this.hostWatchdog.stop();
    for (const unsubscribe of this.subscriptions) unsubscribe();
    return this.feed.stop();
  }
}
