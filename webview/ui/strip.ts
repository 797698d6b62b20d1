import { element, iconButton, setAttributes, setText } from '../base/dom';
import './strip.css';
import type { ViewParts } from './view';

/** What a game with no ready screen has under its board: tools, options and a line on how to play. */
export class Strip {
  private readonly howTo = element('p', { class: 'how-to' });
  private readonly notice = element('p', { class: 'stand-in', role: 'alert' });

  constructor(parts: Pick<ViewParts<never>, 'tools' | 'options'>, ...tools: HTMLElement[]) {
    const { howTo, notice } = this;
    parts.tools.append(element('div', { class: 'strip' }, ...tools, parts.options, howTo, notice));
  }

  say(howTo: string, isShown: boolean, notice = ''): void {
    setText(this.howTo, howTo);
    // It keeps its room, so that the board does not move.
    this.howTo.style.visibility = isShown ? '' : 'hidden';
    setText(this.notice, notice);
  }
}

/** A button for what a key does too. */
export function keyedTool(
  label: string,
  letter: string,
  svg: string,
  use: () => void,
): HTMLButtonElement {
  const [node, key] = [iconButton(label, svg, use), letter.toUpperCase()];
  setAttributes(node, {
    title: `${label} (${key})`,
    'aria-keyshortcuts': key.replace('+', 'Plus'),
  });
  return node;
}
