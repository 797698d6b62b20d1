import { t } from '@vscode/l10n';
import { button, element, setText, setHidden } from '../base/dom';
import type { Snapshot } from '../engine/events';
import { WAY_BACK_LETTER } from '../engine/keys';
import './statusLine.css';

export class StatusLine {
  private readonly unsaved = element('p', { role: 'alert' });
  private readonly wayBack: HTMLElement;
  readonly element: HTMLElement;

  constructor(goBack: () => void) {
    const key = WAY_BACK_LETTER.toUpperCase();
    const name = element('kbd', { 'aria-hidden': 'true' }, key);
    const back = button({ 'aria-keyshortcuts': key }, goBack, t('Go back'));
    this.wayBack = element('p', { hidden: '' }, t('You left a game unfinished.'), back, ' ', name);
    const announced = element('div', { 'aria-live': 'polite' }, this.wayBack);
    this.element = element('div', { class: 'status-line' }, this.unsaved, announced);
  }

  draw({ unsaved, wayBackMs, overlay }: Snapshot): void {
    const text =
      unsaved === undefined
        ? ''
        : t('This game is not saved: {0}. Arcade keeps trying while this window is open.', unsaved);
    setText(this.unsaved, text);
    setHidden(this.wayBack, wayBackMs === 0 || (overlay !== undefined && overlay.is !== 'menu'));
  }
}
