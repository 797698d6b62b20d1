import { t } from '@vscode/l10n';
import type { HostLink } from '../../src/protocol/messages';
import { DEFAULT_REACH, type Reach, type Settings } from '../../src/protocol/settings';
import type { HandReading, HandSession, HandStatus } from '../hand/session';
import { CameraLayer } from '../hand/view/cameraLayer';
import { type Crop, cropFor, onBoard, WHOLE_PICTURE } from '../hand/view/crop';
import { HandSignals } from '../input/handSignals';
import type { Signal } from '../input/signals';
import type { Extent } from './game';
import type { Point, Size } from './geometry';
import { aspectOf } from './layout';

export interface HandPlayListener {
  extent(): Extent;
  onSignal(signal: Signal): void;
  onStatus(status: HandStatus): void;
  /** The hand has moved, or gone. */
  onChange(): void;
}

/** The camera and the hand, as a game's page sees them: in the board's own units. */
export class HandPlay {
  status: HandStatus = { state: 'off' };
  readonly layer = new CameraLayer();
  /** Its code is loaded when the camera is first turned on. */
  private session: HandSession | undefined;
  private settings: Settings | undefined;
  private readonly signals = new HandSignals();
  private reading: HandReading | undefined;
  private frame: Size = { width: 16, height: 9 };
  private reach = DEFAULT_REACH;
  private showsPicture = true;

  constructor(
    private readonly link: HostLink,
    private readonly placement: 'behind' | 'corner',
    private readonly listener: HandPlayListener,
  ) {}

  get isOn(): boolean {
    return this.status.state === 'starting' || this.status.state === 'live';
  }

  get pinching(): boolean {
    return this.reading?.pinch ?? false;
  }

  get isBehindBoard(): boolean {
    return this.status.state === 'live' && this.showsPicture && this.placement === 'behind';
  }

  configure(settings: Settings, reach: Reach): void {
    this.reach = reach;
    this.showsPicture = settings['camera.showPicture'];
    if (!this.showsPicture) this.layer.hidePicture();
    this.settings = settings;
    this.session?.configure(settings);
  }

  start(source?: 'browser'): void {
    if (this.isOn) return;
    if (this.session) this.session.start(source && { source });
    else void this.load();
  }

  stop(): void {
    if (this.session) this.session.stop();
    else this.takeStatus({ state: 'off' });
  }

  /** Where to draw the fingertip at this moment. */
  pointerAt(now: number): Point | undefined {
    if (!this.reading) return undefined;
    const point = this.reading.pinch ? this.reading.aim : this.session?.pointerAt(now);
    return point && this.toBoard(point);
  }

  private async load(): Promise<void> {
    const loading = { state: 'starting', message: t('Starting the camera…') } as const;
    this.takeStatus(loading);
    const loaded = await import('../hand/session').catch(() => undefined);
    // The player may have turned the camera off again meanwhile.
    if (this.status !== loading) return;
    if (!loaded) {
      const message = t(
        'Hand tracking could not be loaded. Reload the window, or reinstall Arcade.',
      );
      this.takeStatus({ state: 'error', message });
      return;
    }
    this.session = new loaded.HandSession(this.link, {
      onStatus: (status) => this.takeStatus(status),
      onPicture: (frame) => this.takePicture(frame),
      onHand: (reading) => this.takeReading(reading),
    });
    if (this.settings) this.session.configure(this.settings);
    this.session.start();
  }

  private takeStatus(status: HandStatus): void {
    this.status = status;
    if (status.state !== 'live') {
      this.reading = undefined;
      this.layer.hidePicture();
      this.layer.showHand(undefined, WHOLE_PICTURE);
    }
    this.listener.onStatus(status);
  }

  private takePicture(frame: VideoFrame): void {
    if (frame.displayWidth !== this.frame.width || frame.displayHeight !== this.frame.height) {
      this.frame = { width: frame.displayWidth, height: frame.displayHeight };
      this.layer.element.style.setProperty('--frame-aspect', `${aspectOf(this.frame)}`);
    }
    if (this.showsPicture && this.status.state === 'live') {
      this.layer.showPicture(frame, this.shownCrop());
    }
  }

  private takeReading(reading: HandReading | undefined): void {
    if (!reading && !this.reading) return;
    this.reading = reading;
    this.layer.showHand(reading?.landmarks, this.shownCrop());
    const signals = reading ? this.signals.read(reading, (point) => this.toBoard(point)) : [];
    for (const signal of signals) this.listener.onSignal(signal);
    this.listener.onChange();
  }

  private boardCrop(): Crop {
    return cropFor(this.frame, this.reach, aspectOf(this.listener.extent()));
  }

  private shownCrop(): Crop {
    return this.placement === 'behind' ? this.boardCrop() : WHOLE_PICTURE;
  }

  private toBoard(point: Point): Point {
    return onBoard(point, this.boardCrop(), this.listener.extent());
  }
}
