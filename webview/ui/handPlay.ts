import type { HostLink } from '../../src/common/messages';
import { DEFAULT_REACH, type Reach, type Settings } from '../../src/common/settings';
import type { Advice } from '../hand/advice';
import { type HandReading, HandSession, type HandStatus, type Terms } from '../hand/session';
import { CameraLayer } from '../hand/view/cameraLayer';
import { type Crop, cropFor, onBoard, WHOLE_PICTURE } from '../hand/view/crop';
import { HandSignals } from '../input/handSignals';
import type { Signal } from '../input/signals';
import type { Extent } from './view';
import type { Point, Size } from '../base/geometry';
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
  /** What is most wrong with the live picture. */
  advice: Advice | undefined;
  readonly layer = new CameraLayer();
  private readonly session: HandSession;
  private readonly signals = new HandSignals();
  private reading: HandReading | undefined;
  private frame: Size = { width: 16, height: 9 };
  private reach = DEFAULT_REACH;
  private showsPicture = true;
  private hasNewPicture = false;

  constructor(
    link: HostLink,
    private readonly placement: 'behind' | 'corner',
    private readonly listener: HandPlayListener,
  ) {
    this.session = new HandSession(link, {
      onStatus: (status) => this.takeStatus(status),
      onPicture: (frame) => this.takePicture(frame),
      onSight: ({ hand }, advice) => this.takeReading(hand, advice),
    });
    this.session.isThrifty = true;
  }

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
    this.session.configure(settings);
    this.session.reach = reach;
  }

  start(terms: Terms = { byPlayer: true }): void {
    this.session.start(terms);
  }

  stop(): void {
    this.session.stop();
  }

  /** Where to draw the fingertip at this moment. */
  pointerAt(now: number): Point | undefined {
    if (!this.reading) return undefined;
    const point = this.reading.pinch ? this.reading.aim : this.session.pointerAt(now);
    return point && this.toBoard(point);
  }

  private takeStatus(status: HandStatus): void {
    this.status = status;
    if (status.state !== 'live') {
      this.layer.hidePicture();
      this.takeReading(undefined, undefined);
    }
    this.listener.onStatus(status);
  }

  private takePicture(frame: ImageData): void {
    this.hasNewPicture = true;
    if (frame.width !== this.frame.width || frame.height !== this.frame.height) {
      this.frame = { width: frame.width, height: frame.height };
      this.layer.element.style.setProperty('--frame-aspect', `${aspectOf(this.frame)}`);
    }
    if (this.showsPicture && this.status.state === 'live') {
      this.layer.showPicture(frame, this.shownCrop());
    }
  }

  private takeReading(reading: HandReading | undefined, advice: Advice | undefined): void {
    if (!reading && !this.reading && advice === this.advice) return;
    this.reading = reading;
    this.advice = advice;
    // The skeleton belongs to the picture, which may be shown less often than it is tracked.
    if (this.hasNewPicture || !reading) this.layer.showHand(reading?.landmarks, this.shownCrop());
    this.hasNewPicture = false;
    const signals = this.signals.read(reading, (point) => this.toBoard(point));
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
