import undoSvg from '@vscode/codicons/src/icons/discard.svg';
import peekSvg from '@vscode/codicons/src/icons/eye.svg';
import hintSvg from '@vscode/codicons/src/icons/lightbulb.svg';
import redoSvg from '@vscode/codicons/src/icons/redo.svg';
import numbersSvg from '@vscode/codicons/src/icons/symbol-numeric.svg';
import { t } from '@vscode/l10n';
import { element, iconButton, setAttributes } from '../../../shell/dom';
import type { Scene } from '../../../shell/game';
import { LETTERS } from '../controls';
import { statusOf, type State } from '../state';

export type ToolName = keyof typeof LETTERS;

/** The buttons for what the letter keys do. */
export class Tools {
  readonly node: HTMLElement;
  private readonly buttons: Record<ToolName, HTMLButtonElement>;

  constructor(use: (name: ToolName) => void) {
    const tool = (name: ToolName, label: string, svg: string): HTMLButtonElement => {
      const node = iconButton(label, svg, () => use(name));
      const key = LETTERS[name].toUpperCase();
      setAttributes(node, { title: `${label} (${key})`, 'aria-keyshortcuts': key });
      // The keyboard stays with the tiles after a click.
      node.addEventListener('mousedown', (event) => {
        if (document.hasFocus()) event.preventDefault();
      });
      return node;
    };
    this.buttons = {
      undo: tool('undo', t('Undo'), undoSvg),
      redo: tool('redo', t('Redo'), redoSvg),
      hint: tool('hint', t('Hint'), hintSvg),
      peek: tool('peek', t('Peek at the picture'), peekSvg),
      numbers: tool('numbers', t('Tile numbers'), numbersSvg),
    };
    this.buttons.hint.title += `\n${t('A game with hints sets no record.')}`;
    this.node = element('div', { class: 'choices' }, ...Object.values(this.buttons));
  }

  draw(state: State, { phase, settings }: Scene): void {
    const { undo, redo, hint, peek, numbers } = this.buttons;
    const solving = phase === 'playing' && statusOf(state) === 'solving';
    // Not `disabled`, which would drop the focus at the last undo.
    setAttributes(undo, { 'aria-disabled': `${!solving || state.done.length === 0}` });
    setAttributes(redo, { 'aria-disabled': `${!solving || state.undone.length === 0}` });
    setAttributes(hint, { 'aria-disabled': `${!solving}` });
    setAttributes(peek, {
      'aria-disabled': `${!solving}`,
      'aria-pressed': `${solving && state.peeking}`,
    });
    setAttributes(numbers, { 'aria-pressed': `${settings['puzzle.showNumbers']}` });
  }
}
