import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import { button, type Child, element, icon } from '../base/dom';
import './card.css';

export interface Action {
  readonly label: string;
  readonly run: () => void;
  /** The key that does the same. */
  readonly key?: string;
  readonly primary?: boolean;
  /** Set on a choice among several, and on a switch. */
  readonly chosen?: boolean;
}

export interface ActionRow {
  readonly label: string;
  readonly actions: readonly Action[];
}

/** What is said while the game stands still. */
export interface Card {
  readonly title: string;
  readonly score?: string;
  readonly badge?: string;
  readonly alert?: string;
  /** What keeps a hand from playing well. */
  readonly warning?: string;
  readonly lines: readonly (string | false | undefined)[];
  readonly actions: readonly (Action | false)[];
  readonly rows?: readonly ActionRow[];
  readonly checkbox?: Action;
  /** Shows a bar: one that fills as a hand is held up, or one that runs while something loads. */
  readonly bar?: 'filling' | 'running';
}

export class CardView {
  readonly element = element('section', { class: 'card', 'aria-labelledby': 'card-title' });
  private readonly bar = element('div');
  private shown = '';

  /** The same card again leaves the page untouched, and with it the focus. */
  show(card: Card | undefined, progress: number): void {
    this.element.hidden = !card;
    if (card?.bar === 'filling') this.bar.style.scale = `${Math.min(1, progress)} 1`;
    const text = card ? JSON.stringify(card) : '';
    if (text === this.shown) return;
    this.shown = text;
    if (card?.bar !== 'filling') this.bar.style.scale = '';
    const focused = this.controls().find((control) => control === document.activeElement);
    this.element.replaceChildren(...(card ? this.parts(card) : []).filter((part) => !!part));
    if (focused) this.controls().find(sameAs(focused))?.focus();
  }

  private controls(): HTMLElement[] {
    return [...this.element.querySelectorAll<HTMLElement>('button, input')];
  }

  private parts(card: Card): (HTMLElement | false | '' | undefined)[] {
    const actions = card.actions.filter((action) => action !== false);
    return [
      element('h2', { id: 'card-title' }, card.title),
      card.score &&
        element(
          'p',
          { class: 'card-score' },
          card.score,
          card.badge && element('span', { class: 'badge' }, card.badge),
        ),
      card.alert && element('p', { role: 'alert' }, card.alert),
      ...card.lines.map((line) => line && element('p', {}, line)),
      card.warning && element('p', { class: 'warning' }, icon(warningIcon), card.warning),
      card.bar && element('div', { class: `bar ${card.bar}` }, this.bar),
      actions.length > 0 && element('div', { class: 'actions' }, ...actions.map(actionButton)),
      card.checkbox && checkbox(card.checkbox),
      !!card.rows?.length && element('div', { class: 'rows' }, ...card.rows.flatMap(row)),
    ];
  }
}

const sameAs = (before: HTMLElement) => (control: HTMLElement) =>
  control.tagName === before.tagName && control.textContent === before.textContent;

function actionButton({ label, run, key, primary }: Action): HTMLElement {
  return button(
    { class: primary ? 'primary' : 'secondary', 'aria-keyshortcuts': key },
    run,
    label,
    key && element('kbd', { 'aria-hidden': 'true' }, key),
  );
}

export function choiceGroup({ label, actions }: ActionRow): HTMLElement {
  const choices = actions.map(({ label, chosen, run }) =>
    button({ class: 'choice', 'aria-pressed': chosen?.toString() }, run, label),
  );
  return element('div', { class: 'choices', role: 'group', 'aria-label': label }, ...choices);
}

function row(choices: ActionRow): Child[] {
  return [element('span', { 'aria-hidden': 'true' }, choices.label), choiceGroup(choices)];
}

function checkbox({ label, run, chosen }: Action): HTMLElement {
  const box = element('input', { type: 'checkbox', checked: chosen ? '' : undefined });
  box.addEventListener('change', run);
  return element('label', {}, box, label);
}
