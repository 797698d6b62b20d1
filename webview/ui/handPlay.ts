import type { HostLink } from '../../src/common/messages';
import { DEFAULT_REACH, type Reach, type Settings } from '../../src/common/settings';
import type { CameraState } from '../engine/events';
import type { Advice } from '../hand/advice';
import { type HandReading, HandSession, type HandStatus, type Terms } from '../hand/session';
import { CameraLayer } from '../hand/view/cameraLayer';
import { type Crop, cropFor, onBoard, WHOLE_FRAME } from '../hand/view/crop';
import { HandActions } from '../input/handActions';
import type { Action } from '../input/actions';
import type { Extent } from './view';
import type { Point, Size } from '../base/geometry';
import { aspectOf } from './layout';

export interface HandPlayListener {
  extent(): Extent;
  onAction(action: Action): void;
  onChange(camera: CameraState): void;
}

/** The camera and the hand, as a game's page sees them: in the board's own units. */
export class HandPlay {
  private status: HandStatus = { state: 'off' };
  private advice: Advice | undefined;
  readonly layer = new CameraLayer();
  private readonly session: HandSession;
  private readonly actions = new HandActions();
  private reading: HandReading | undefined;
  private frame: Size = { width: 16, height: 9 };
  private reach = DEFAULT_REACH;
  private showsVideo = true;
  private hasNewFrame = false;

  constructor(
    link: HostLink,
    private readonly placement: 'behind' | 'corner',
    private readonly listener: HandPlayListener,
  ) {
    this.session = new HandSession(link, {
      onStatus: (status) => this.takeStatus(status),
      onVideo: (frame) => this.takeFrame(frame),
      onSight: ({ hand }, advice) => this.takeReading(hand, advice),
    });
    this.session.isThrottled = true;
  }

  get pinching(): boolean {
    return this.reading?.pinch ?? false;
  }

  get isBehindBoard(): boolean {
    return this.status.state === 'live' && this.showsVideo && this.placement === 'behind';
  }

  configure(settings: Settings, reach: Reach): void {
    this.reach = reach;
    this.showsVideo = settings['camera.showPicture'];
    if (!this.showsVideo) this.layer.hideVideo();
    this.session.configure(settings);
    this.session.reach = reach;
  }

  prepare(): void {
    this.session.prepare();
  }

  start(terms: Terms): void {
    this.session.start(terms);
  }

  stop(): void {
    this.session.stop();
  }

  pointerAt(now: number): Point | undefined {
    const point = this.reading && this.session.pointerAt(now);
    return point && this.toBoard(point);
  }

  private takeStatus(status: HandStatus): void {
    this.status = status;
    if (status.state !== 'live') {
      this.layer.hideVideo();
      this.takeReading(undefined, undefined);
    }
    this.listener.onChange({ status, advice: this.advice });
  }

  private takeFrame(frame: ImageData): void {
    this.hasNewFrame = true;
    if (frame.width !== this.frame.width || frame.height !== this.frame.height) {
      this.frame = { width: frame.width, height: frame.height };
      this.layer.element.style.setProperty('--frame-aspect', `${aspectOf(this.frame)}`);
    }
    if (this.showsVideo && this.status.state === 'live') {
      this.layer.showVideo(frame, this.shownCrop());
    }
  }

  private takeReading(reading: HandReading | undefined, advice: Advice | undefined): void {
    if (!reading && !this.reading && advice === this.advice) return;
    this.reading = reading;
    this.advice = advice;
    // The skeleton belongs to the picture, which may be shown less often than it is tracked.
    if (this.hasNewFrame || !reading) this.layer.showHand(reading?.landmarks, this.shownCrop());
    this.hasNewFrame = false;
    const confirmed = reading?.isConfirmed ? reading : undefined;
    const actions = this.actions.read(confirmed, (point) => this.toBoard(point));
    for (const action of actions) this.listener.onAction(action);
    this.listener.onChange({ status: this.status, advice });
  }

  private boardCrop(): Crop {
    return cropFor(this.frame, this.reach, aspectOf(this.listener.extent()));
  }

  private shownCrop(): Crop {
    return this.placement === 'behind' ? this.boardCrop() : WHOLE_FRAME;
  }

  private toBoard(point: Point): Point {
    return onBoard(point, this.boardCrop(), this.listener.extent());
  }
}
