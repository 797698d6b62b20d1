import passIcon from '@vscode/codicons/src/icons/pass.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import { t } from '@vscode/l10n';
import type { Facts } from '../../src/common/camera';
import { type Advice, adviceText } from '../hand/advice';
import type { HandStatus } from '../hand/session';
import { element, icon, setText } from '../base/dom';
import { sourceLabel } from './cameraSection';

const SAMPLE_MS = 500;
const NOTHING = '–';

interface Gesture {
  readonly fist: boolean;
  readonly pinch?: boolean;
}

function gestureLabel(hand: Gesture | undefined): string {
  if (!hand) return t('No hand');
  if (hand.fist) return t('Fist');
  return hand.pinch ? t('Pinch') : t('Open or pointing');
}

export class Readout {
  readonly element = element('div', { class: 'readout' });
  private readonly source = element('dd');
  private readonly rate = element('dd');
  private readonly gesture = element('dd');
  private readonly note = element('p', { class: 'quiet' });
  private readonly passIcon = icon(passIcon);
  private readonly warningIcon = icon(warningIcon);
  private readonly adviceLine = element('span');
  private advice: Advice | undefined;
  private rateShownAt = 0;

  constructor() {
    const figure = (label: string, value: HTMLElement): HTMLElement =>
      element('div', {}, element('dt', { class: 'quiet' }, label), value);
    const adviceParts = [this.passIcon, this.warningIcon, this.adviceLine];
    this.element.append(
      element(
        'dl',
        {},
        figure(t('Source in use'), this.source),
        figure(t('Frames a second'), this.rate),
        figure(t('Gesture'), this.gesture),
      ),
      element('p', { class: 'advice', role: 'status' }, ...adviceParts),
      this.note,
    );
  }

  showStatus(status: HandStatus): void {
    const live = status.state === 'live' ? status : undefined;
    this.element.hidden = !live;
    setText(this.source, live ? sourceLabel(live.source) : '');
    setText(this.rate, NOTHING);
    setText(this.gesture, NOTHING);
    setText(this.note, live?.note ?? '');
    this.rateShownAt = performance.now();
    this.showAdvice(undefined);
  }

  showHand(hand: Gesture | undefined, advice: Advice, framesPerSecond: number): void {
    const now = performance.now();
    setText(this.gesture, gestureLabel(hand));
    if (now - this.rateShownAt >= SAMPLE_MS) {
      this.rateShownAt = now;
      setText(this.rate, framesPerSecond.toFixed(0));
    }
    this.showAdvice(advice);
  }

  facts(): Facts {
    return this.advice ? { Advice: this.advice } : {};
  }

  private showAdvice(advice: Advice | undefined): void {
    this.advice = advice;
    this.passIcon.hidden = advice !== 'good';
    this.warningIcon.hidden = advice === 'good' || !advice;
    setText(this.adviceLine, advice ? adviceText(advice) : '');
  }
}
