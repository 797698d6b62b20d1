import warningIcon from '@vscode/codicons/src/icons/warning.svg';
import { type Child, element, icon, setAttributes, setHidden } from '../base/dom';
import type { Direction } from '../base/geometry';
import type { Action } from '../input/actions';
import { type Card, controlsOf } from './card';
import './card.css';
import * as parts from './cardParts';
import './menu.css';
import './report.css';

export class CardView {
  readonly element = element('section', { class: 'card', 'aria-labelledby': 'card-title' });
  isMenu = false;
  private readonly bar = element('div');
  private shown = '';

  constructor(private readonly choose: parts.Choose) {}

  /** The same card again leaves the page untouched, and with it the focus. */
  show(card: Card | undefined, progress: number): void {
    setHidden(this.element, !card);
    if (card?.bar === 'filling') this.bar.style.scale = `${Math.min(1, progress)} 1`;
    const text = card ? JSON.stringify(card) : '';
    if (text === this.shown) return;
    this.shown = text;
    this.isMenu = card?.isMenu === true;
    setAttributes(this.element, { role: this.isMenu ? 'dialog' : undefined });
    if (card?.bar !== 'filling') this.bar.style.scale = '';
    const label = this.focused()?.dataset.label;
    this.element.replaceChildren(
      ...((card ? this.partsOf(card) : []).filter((part) => !!part) as Node[]),
    );
    if (label !== undefined)
      this.controls()
        .find(({ dataset }) => dataset.label === label)
        ?.focus();
  }

  /** In a menu the keyboard starts on the first choice that is made. */
  focus(): void {
    const chosen = this.controls().find(({ ariaPressed }) => ariaPressed === 'true');
    (this.focused() ?? chosen ?? this.controls()[0])?.focus();
  }

  /** Lets the steering keys and a gamepad work a menu. */
  hear(action: Action): void {
    const from = this.focused();
    if (action.type === 'confirm') from?.click();
    else if (action.type === 'press' && from)
      nearest(from, action.direction, this.controls())?.focus();
  }

  private controls(): HTMLElement[] {
    return [...this.element.querySelectorAll('button')];
  }

  private focused(): HTMLElement | undefined {
    return this.controls().find((control) => control === document.activeElement);
  }

  private partsOf(card: Card): Child[] {
    const { buttons, menus } = controlsOf(card);
    const group = <Item>(
      name: string,
      items: readonly Item[] = [],
      make: (item: Item, choose: parts.Choose) => HTMLElement,
    ): Child =>
      items.length > 0 &&
      element('div', { class: name }, ...items.map((item) => make(item, this.choose)));
    const score =
      card.score !== undefined &&
      element(
        'p',
        { class: 'card-score', 'data-medal': card.medal?.toString() },
        card.score,
        ...(card.badges ?? []).map((text) => element('span', { class: 'badge' }, text)),
      );
    const rating = card.stars !== undefined && parts.stars(card.stars);
    return [
      element(
        'div',
        { class: 'heading' },
        element('h2', { id: 'card-title' }, card.title),
        score,
        rating,
      ),
      card.kicker && element('small', {}, card.kicker),
      ...(card.reports ?? []).map(parts.report),
      card.alert && element('p', { role: 'alert' }, card.alert),
      ...card.lines.map((line) => line && element('p', {}, line)),
      card.marks && parts.marks(card.marks),
      card.warning && element('p', { class: 'warning' }, icon(warningIcon), card.warning),
      card.bar && element('div', { class: `bar ${card.bar}` }, this.bar),
      card.summary && parts.summary(card.summary),
      group('options', card.rows, parts.optionRow),
      group('games', card.games, parts.gameTile),
      group('actions', [...buttons, ...menus], (one, choose) =>
        (menus.includes(one) ? parts.menuButton : parts.actionButton)(one, choose),
      ),
    ];
  }
}

/** Sideways within its line, and up or down to the closest in the next. */
function nearest(
  from: HTMLElement,
  direction: Direction,
  all: HTMLElement[],
): HTMLElement | undefined {
  if (direction === 'left' || direction === 'right')
    return all[all.indexOf(from) + (direction === 'left' ? -1 : 1)];
  const { top, left, width } = from.getBoundingClientRect();
  const ways = all.map((to) => {
    const box = to.getBoundingClientRect();
    const along = Math.round(direction === 'up' ? top - box.top : box.top - top);
    return { to, along, across: Math.abs(box.left + box.width / 2 - left - width / 2) };
  });
  return ways
    .filter(({ along }) => along > 0)
    .sort((a, b) => a.along - b.along || a.across - b.across)[0]?.to;
}
