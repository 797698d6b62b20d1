import { t } from '@vscode/l10n';
import { DEFAULT_REACH, type Reach } from '../../src/common/settings';
import type { HandReading, HandStatus } from '../hand/session';
import { WHOLE_FRAME } from '../hand/view/crop';
import { button, element, setText } from '../base/dom';
import {
  type Calibration,
  NEW_CALIBRATION,
  progressOf,
  reachOf,
  withFingertip,
} from './calibration';
import { section } from './sections';

export interface ReachActions {
  startCamera(): void;
  track(reach: Reach): void;
  draw(reach: Reach | undefined): void;
  /** Without a reach, the default one applies again. */
  save(reach?: Reach): void;
}

const SIDES = ['left', 'top', 'right', 'bottom'] as const;

export class ReachSection {
  readonly element: HTMLElement;
  private readonly message = element('p', { class: 'quiet', role: 'status' });
  private readonly progress = element('progress', { 'aria-label': t('Calibration') });
  private readonly calibrateButton = button({ class: 'secondary' }, () => this.toggle());
  private readonly resetButton = button({ class: 'secondary' }, () => this.reset(), t('Reset'));
  private saved = DEFAULT_REACH;
  private calibration: Calibration | undefined;

  constructor(private readonly actions: ReachActions) {
    const controls = [this.calibrateButton, this.resetButton, this.progress];
    this.element = section(
      t('Set your reach'),
      element('div', { class: 'buttons' }, ...controls),
      this.message,
    );
    this.end();
  }

  showSaved(reach: Reach): void {
    this.saved = reach;
    this.render();
  }

  showStatus({ state }: HandStatus): void {
    if (!this.calibration) return;
    if (state === 'off' || state === 'error') this.end();
    // Another camera sees another picture.
    else this.calibration = NEW_CALIBRATION;
  }

  follow(hand: HandReading | undefined): void {
    if (!this.calibration || !hand) return;
    this.calibration = withFingertip(this.calibration, hand.tip, hand.capturedAt);
    if (progressOf(this.calibration) < 1) this.render();
    else this.finish(reachOf(this.calibration));
  }

  private toggle(): void {
    if (this.calibration) this.end();
    else this.begin();
  }

  private begin(): void {
    this.calibration = NEW_CALIBRATION;
    setText(
      this.message,
      t('Rest your elbow, and draw wide circles with your index finger, as far as is comfortable.'),
    );
    this.render();
    this.actions.startCamera();
  }

  private finish(reach: Reach | undefined): void {
    if (!reach) {
      this.end(
        t('Your finger hardly moved, so nothing changed. Calibrate again, in wider circles.'),
      );
      return;
    }
    this.saved = reach;
    this.actions.save(reach);
    this.end(t('Saved. Every game now fits its board inside the frame on the picture.'));
  }

  private reset(): void {
    this.actions.save();
    this.calibrateButton.focus();
    this.end(t('The default reach applies again.'));
  }

  private end(
    message = t('Games fit their board inside your reach, so that your arm can rest as you play.'),
  ): void {
    this.calibration = undefined;
    setText(this.message, message);
    this.render();
  }

  private render(): void {
    const { calibration, saved } = this;
    setText(this.calibrateButton, calibration ? t('Cancel') : t('Calibrate'));
    this.resetButton.hidden = calibration !== undefined;
    this.resetButton.disabled = SIDES.every((side) => saved[side] === DEFAULT_REACH[side]);
    this.progress.hidden = !calibration;
    if (calibration) this.progress.value = progressOf(calibration);
    this.actions.track(calibration ? WHOLE_FRAME : saved);
    this.actions.draw(calibration ? reachOf(calibration) : saved);
  }
}
