import type { FromDoor } from '../../src/common/frontDoor';
import { type Child, element } from '../base/dom';

export type Send = (message: FromDoor) => void;

/** A heading and what lies beneath it. */
export class Section {
  readonly element: HTMLElement;
  private readonly heading: HTMLElement;
  private shown = '';

  constructor(id: string, title: string) {
    this.heading = element('h2', { id }, title);
    this.element = element('section', { class: id, 'aria-labelledby': id });
  }

  /** The same facts again leave it untouched. Otherwise the keyboard stays on its button, or in its place. */
  show(facts: unknown, parts: () => Child[]): void {
    const text = JSON.stringify(facts);
    if (text === this.shown) return;
    this.shown = text;
    const buttons = (): HTMLElement[] => [...this.element.querySelectorAll('button')];
    const place = buttons().findIndex((one) => one === document.activeElement);
    const key = buttons()[place]?.dataset.key;
    this.element.replaceChildren(this.heading, ...(parts().filter(Boolean) as Node[]));
    if (place < 0 || !document.hasFocus()) return;
    const same = buttons().find(({ dataset }) => key !== undefined && dataset.key === key);
    (same ?? buttons()[place] ?? buttons().at(-1))?.focus({ preventScroll: true });
  }
}
