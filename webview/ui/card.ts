import calledIcon from '@vscode/codicons/src/icons/bell.svg';
import stoppedIcon from '@vscode/codicons/src/icons/debug-pause.svg';
import failedIcon from '@vscode/codicons/src/icons/error.svg';
import endedIcon from '@vscode/codicons/src/icons/info.svg';
import succeededIcon from '@vscode/codicons/src/icons/pass.svg';
import asksIcon from '@vscode/codicons/src/icons/question.svg';
import emptyStar from '@vscode/codicons/src/icons/star-empty.svg';
import fullStar from '@vscode/codicons/src/icons/star-full.svg';
import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import { t } from '@vscode/l10n';
import type { EndedWait } from '../../src/common/waits';
import { button, element, icon, setHidden } from '../base/dom';
import type { Choice } from '../engine/events';
import './card.css';
import './report.css';

type Choose = (choice: Choice) => void;

export interface Button {
  readonly label: string;
  /** Nothing, for an option that is chosen already. */
  readonly does: Choice | undefined;
  readonly key?: string;
  readonly primary?: boolean;
  /** Set on a choice among several, and on a switch. */
  readonly chosen?: boolean;
}

export interface ButtonRow {
  readonly label: string;
  readonly buttons: readonly Button[];
}

export interface Report {
  readonly name: string;
  readonly text: string;
  readonly message?: string;
  readonly result: EndedWait['result'];
}

const RESULT_ICONS = {
  succeeded: succeededIcon,
  failed: failedIcon,
  ended: endedIcon,
  stopped: stoppedIcon,
  done: succeededIcon,
  asks: asksIcon,
  called: calledIcon,
  quiet: calledIcon,
  signalled: endedIcon,
};

export interface Card {
  readonly title: string;
  readonly score?: string;
  readonly stars?: number;
  readonly badges?: readonly string[];
  /** The first badge is then this medal's. */
  readonly medal?: number;
  readonly isWin?: boolean;
  readonly alert?: string;
  readonly warning?: string;
  readonly lines: readonly (string | false | undefined)[];
  readonly buttons: readonly (Button | false)[];
  readonly reports?: readonly Report[];
  readonly options?: readonly ButtonRow[];
  readonly games?: readonly Button[];
  readonly checkbox?: Button;
  readonly bar?: 'filling' | 'running';
}

export class CardView {
  readonly element = element('section', { class: 'card', 'aria-labelledby': 'card-title' });
  private readonly bar = element('div');
  private shown = '';

  constructor(private readonly choose: Choose) {}

  /** The same card again leaves the page untouched, and with it the focus. */
  show(card: Card | undefined, progress: number): void {
    setHidden(this.element, !card);
    if (card?.bar === 'filling') this.bar.style.scale = `${Math.min(1, progress)} 1`;
    const text = card ? JSON.stringify(card) : '';
    if (text === this.shown) return;
    this.shown = text;
    if (card?.bar !== 'filling') this.bar.style.scale = '';
    const focused = this.controls().find((control) => control === document.activeElement);
    this.element.replaceChildren(...(card ? this.parts(card) : []).filter((part) => !!part));
    if (focused) this.controls().find(sameAs(focused))?.focus();
    else this.element.scrollTop = 0;
  }

  private controls(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>('button, input')];
  }

  private parts(card: Card): (HTMLElement | false | '' | undefined)[] {
    const buttons = card.buttons.filter((one) => one !== false);
    const { choose } = this;
    return [
      element('h2', { id: 'card-title' }, card.title),
      card.score &&
        element(
          'p',
          { class: 'card-score', 'data-medal': card.medal?.toString() },
          card.score,
          ...(card.badges ?? []).map((text) => element('span', { class: 'badge' }, text)),
        ),
      card.stars !== undefined && stars(card.stars),
      ...(card.reports ?? []).map(report),
      card.alert && element('p', { role: 'alert' }, card.alert),
      ...card.lines.map((line) => line && element('p', {}, line)),
      card.warning && element('p', { class: 'warning' }, icon(warningIcon), card.warning),
      card.bar && element('div', { class: `bar ${card.bar}` }, this.bar),
      buttons.length > 0 &&
        element('div', { class: 'actions' }, ...buttons.map((one) => cardButton(one, choose))),
      card.checkbox && checkbox(card.checkbox, choose),
      !!card.options?.length &&
        element('div', { class: 'options' }, ...card.options.map((row) => option(row, choose))),
      !!card.games?.length &&
        element(
          'div',
          { class: 'games', role: 'group', 'aria-label': t('Other games') },
          ...card.games.map((game) => choice(game, choose)),
        ),
    ];
  }
}

const sameAs = (before: HTMLElement) => (control: HTMLElement) =>
  control.tagName === before.tagName && nameOf(control) === nameOf(before);

/** A folded option changes its text with every press. */
const nameOf = ({ dataset, textContent }: HTMLElement): unknown => dataset.option ?? textContent;

function cardButton({ label, does, key, primary }: Button, choose: Choose): HTMLElement {
  return button(
    { class: primary ? 'primary' : 'secondary', 'aria-keyshortcuts': key, 'data-label': label },
    () => does && choose(does),
    label,
    key && element('kbd', { 'aria-hidden': 'true' }, keyName(key)),
  );
}

function keyName(key: string): string {
  return { Space: t('Space'), Enter: t('Enter'), Esc: t('Esc') }[key] ?? key;
}

export function starsText(count: number): string {
  return t('{0} of 3 stars', count);
}

function stars(count: number): HTMLElement {
  const icons = [1, 2, 3].map((star) => icon(star <= count ? fullStar : emptyStar));
  return element('p', { class: 'stars', role: 'img', 'aria-label': starsText(count) }, ...icons);
}

function report({ name, text, message, result }: Report): HTMLElement {
  const quote = message !== undefined && element('q', {}, message);
  const words = element('span', {}, name !== '' && element('code', {}, name), ' ', text, quote);
  return element('p', { class: `report ${result}` }, icon(RESULT_ICONS[result]), words);
}

function choice({ label, chosen, does }: Button, choose: Choose): HTMLElement {
  return button(
    { class: 'choice', 'aria-pressed': chosen?.toString() },
    () => does && choose(does),
    label,
  );
}

/** All of an option's choices, and for where they do not fit one button that goes through them. */
export function option({ label, buttons }: ButtonRow, choose: Choose): HTMLElement {
  const at = buttons.findIndex(({ chosen }) => chosen);
  const value = buttons[at]?.label ?? '';
  const name = t('{0}: {1}', label, value);
  const next = buttons[(at + 1) % buttons.length]?.does;
  return element(
    'div',
    { class: 'option' },
    element('span', { 'aria-hidden': 'true' }, label),
    element(
      'div',
      { class: 'choices', role: 'group', 'aria-label': label },
      ...buttons.map((one) => choice(one, choose)),
    ),
    button(
      { class: 'choice next', title: name, 'aria-label': name, 'data-option': label },
      () => next && choose(next),
      value,
    ),
  );
}

function checkbox({ label, does, chosen }: Button, choose: Choose): HTMLElement {
  const box = element('input', { type: 'checkbox', checked: chosen ? '' : undefined });
  box.addEventListener('click', (event) => {
    // The next card ticks it, unless the click was too early.
    event.preventDefault();
    if (does) choose(does);
  });
  return element('label', {}, box, label);
}
