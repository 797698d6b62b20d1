import cameraIcon from '@vscode/codicons/src/icons/device-camera.svg';
import errorIcon from '@vscode/codicons/src/icons/error.svg';
import { t } from '@vscode/l10n';
import type { Reach } from '../../src/common/settings';
import type { HandSession, HandStatus } from '../hand/session';
import { CameraLayer } from '../hand/view/cameraLayer';
import { WHOLE_FRAME } from '../hand/view/crop';
import { button, element, icon, setText } from '../base/dom';
import type { Point } from '../base/geometry';
import './preview.css';

const percent = (fraction: number): string => `${(fraction * 100).toFixed(2)}%`;

export class Preview {
  readonly element = element('div', { class: 'preview' });
  private readonly layer = new CameraLayer();
  private readonly reach = element('div', { class: 'reach' }, element('span', {}, t('Reach')));
  private readonly fingertip = element('div', { class: 'fingertip' });
  private readonly marks = element('div', { class: 'layer marks' }, this.reach, this.fingertip);
  private readonly cameraIcon = icon(cameraIcon);
  private readonly errorIcon = icon(errorIcon);
  private readonly message = element('p', { role: 'status' });
  private readonly alert = element('p', { role: 'alert' });
  private readonly cover = element('div', { class: 'cover' });
  private readonly startButton: HTMLButtonElement;
  private readonly pageButton: HTMLButtonElement;
  private readonly stopButton: HTMLButtonElement;

  constructor(session: HandSession) {
    this.startButton = button({ class: 'primary' }, () => session.start({ byPlayer: true }));
    this.pageButton = button(
      { class: 'secondary' },
      () => session.start({ byPlayer: true, source: 'browser' }),
      t('Use the camera page'),
    );
    this.stopButton = button(
      { class: 'secondary stop' },
      () => session.stop(),
      t('Turn camera off'),
    );
    this.marks.setAttribute('aria-hidden', 'true');
    this.cover.append(
      this.cameraIcon,
      this.errorIcon,
      element('div', {}, this.message, this.alert),
      element('div', { class: 'buttons' }, this.startButton, this.pageButton),
    );
    this.element.append(this.layer.element, this.marks, this.cover, this.stopButton);
  }

  showStatus(status: HandStatus): void {
    const hadFocus = this.element.matches(':focus-within');
    const { state } = status;
    const isOn = state === 'starting' || state === 'live';
    this.cover.hidden = state === 'live';
    this.marks.hidden = state !== 'live';
    this.cameraIcon.hidden = state === 'error';
    this.errorIcon.hidden = state !== 'error';
    this.startButton.hidden = isOn;
    this.stopButton.hidden = !isOn;
    this.pageButton.hidden = !(state === 'error' && status.offerPage);
    setText(this.startButton, state === 'error' ? t('Try again') : t('Use camera'));
    setText(this.alert, state === 'error' ? status.message : '');
    const invitation = t('See your hand as the games do. Images are never stored.');
    const whileOff = state === 'off' ? (status.note ?? invitation) : '';
    setText(this.message, state === 'starting' ? status.message : whileOff);
    if (state !== 'live') this.layer.hideVideo();
    this.showHand();
    // The button that was pressed has just been hidden.
    if (hadFocus) this.focus();
  }

  focus(): void {
    (this.startButton.hidden ? this.stopButton : this.startButton).focus();
  }

  showVideo(frame: ImageData): void {
    this.element.style.setProperty('--aspect', `${frame.width / frame.height}`);
    this.layer.showVideo(frame, WHOLE_FRAME);
  }

  showHand(landmarks?: readonly Point[], tip?: Point): void {
    this.layer.showHand(landmarks, WHOLE_FRAME);
    this.fingertip.hidden = !tip;
    if (!tip) return;
    this.fingertip.style.left = percent(tip.x);
    this.fingertip.style.top = percent(tip.y);
  }

  showReach(reach: Reach | undefined): void {
    this.reach.hidden = !reach;
    if (!reach) return;
    const { top, right, bottom, left } = reach;
    this.reach.style.inset = [top, 1 - right, 1 - bottom, left].map(percent).join(' ');
  }
}
