import type { Area } from './area';

type Attributes = Readonly<Record<string, string | undefined>>;
export type Child = Node | string | false | undefined;

/** Builds an element. Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  setAttributes(node, attributes);
  node.append(...children.filter((child) => child !== false && child !== undefined));
  return node;
}

/** Undefined removes an attribute. One that already has its value is left untouched. */
export function setAttributes(node: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
}

/** Writing `hidden` makes the browser work out the styles again, even if it has not changed. */
export function setHidden(node: Element, isHidden: boolean): void {
  node.toggleAttribute('hidden', isHidden);
}

/** On whole pixels, so that its border stays crisp. */
export function placeOver(node: HTMLElement, area: Area): void {
  const [left, top, width, height] = [area.x, area.y, area.width, area.height].map(
    (pixels) => `${Math.round(pixels)}px`,
  );
  Object.assign(node.style, { left, top, width, height });
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function icon(svg: string): HTMLElement {
  const node = element('span', { class: 'icon', 'aria-hidden': 'true' });
  node.innerHTML = svg;
  return node;
}

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const node = element('button', { type: 'button', ...attributes }, ...children);
  node.addEventListener('click', onClick);
  return node;
}

/** A toolbar button that shows only an icon. */
export function iconButton(
  label: string,
  svg: string,
  onClick: (event: MouseEvent) => void,
): HTMLButtonElement {
  return button({ class: 'tool', title: label, 'aria-label': label }, onClick, icon(svg));
}
