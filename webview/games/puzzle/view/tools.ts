import undoSvg from '@vscode/codicons/src/icons/discard.svg';
import peekSvg from '@vscode/codicons/src/icons/eye.svg';
import hintSvg from '@vscode/codicons/src/icons/lightbulb.svg';
import redoSvg from '@vscode/codicons/src/icons/redo.svg';
import numbersSvg from '@vscode/codicons/src/icons/symbol-numeric.svg';
import { t } from '@vscode/l10n';
import { element, setAttributes } from '../../../base/dom';
import { keyedTool } from '../../../ui/strip';
import { LETTERS } from '../controls';
import type { State } from '../rules/state';

export type ToolName = keyof typeof LETTERS;

/** The buttons for what the letter keys do. */
export class Tools {
  readonly node: HTMLElement;
  private readonly buttons: Record<ToolName, HTMLButtonElement>;

  constructor(use: (name: ToolName) => void) {
    const tool = (name: ToolName, label: string, svg: string): HTMLButtonElement =>
      keyedTool(label, LETTERS[name], svg, () => use(name));
    this.buttons = {
      undo: tool('undo', t('Undo'), undoSvg),
      redo: tool('redo', t('Redo'), redoSvg),
      hint: tool('hint', t('Hint'), hintSvg),
      peek: tool('peek', t('Peek at the image'), peekSvg),
      numbers: tool('numbers', t('Tile numbers'), numbersSvg),
    };
    this.buttons.hint.title += `\n${t('A game with hints sets no record.')}`;
    this.node = element('div', { class: 'choices' }, ...Object.values(this.buttons));
  }

  draw(state: State, solving: boolean, numbered: boolean): void {
    const { undo, redo, hint, peek, numbers } = this.buttons;
    // Not `disabled`, which would drop the focus at the last undo.
    setAttributes(undo, { 'aria-disabled': `${!solving || state.done.length === 0}` });
    setAttributes(redo, { 'aria-disabled': `${!solving || state.undone.length === 0}` });
    setAttributes(hint, { 'aria-disabled': `${!solving}` });
    setAttributes(peek, {
      'aria-disabled': `${!solving}`,
      'aria-pressed': `${solving && state.peeking}`,
    });
    setAttributes(numbers, { 'aria-pressed': `${numbered}` });
  }
}
