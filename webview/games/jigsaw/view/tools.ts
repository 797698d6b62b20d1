import undoSvg from '@vscode/codicons/src/icons/discard.svg';
import peekSvg from '@vscode/codicons/src/icons/eye.svg';
import hintSvg from '@vscode/codicons/src/icons/lightbulb.svg';
import gatherSvg from '@vscode/codicons/src/icons/magnet.svg';
import edgesSvg from '@vscode/codicons/src/icons/primitive-square.svg';
import fitSvg from '@vscode/codicons/src/icons/screen-full.svg';
import zoomInSvg from '@vscode/codicons/src/icons/zoom-in.svg';
import zoomOutSvg from '@vscode/codicons/src/icons/zoom-out.svg';
import { t } from '@vscode/l10n';
import { element, setAttributes } from '../../../base/dom';
import { keyedTool } from '../../../ui/strip';
import { LETTERS, type Tool } from '../controls';
import type { State } from '../rules/state';

/** The buttons for what the letter keys do. */
export class Tools {
  readonly node: HTMLElement;
  private readonly buttons: Record<Tool, HTMLButtonElement>;

  constructor(use: (tool: Tool) => void) {
    const tool = (name: Tool, label: string, svg: string): HTMLButtonElement =>
      keyedTool(label, LETTERS[name], svg, () => use(name));
    this.buttons = {
      undo: tool('undo', t('Undo'), undoSvg),
      hint: tool('hint', t('Hint'), hintSvg),
      peek: tool('peek', t('Peek at the image'), peekSvg),
      edges: tool('edges', t('Edge pieces only'), edgesSvg),
      gather: tool('gather', t('Gather the loose pieces'), gatherSvg),
      zoomOut: tool('zoomOut', t('Zoom out'), zoomOutSvg),
      zoomIn: tool('zoomIn', t('Zoom in'), zoomInSvg),
      fit: tool('fit', t('Fit to view'), fitSvg),
    };
    this.buttons.hint.title += `\n${t('A game with hints sets no record.')}`;
    this.node = element('div', { class: 'choices' }, ...Object.values(this.buttons));
  }

  draw({ history, peeking, edgesOnly }: State, isPlaying: boolean): void {
    const { undo, peek, edges } = this.buttons;
    for (const button of Object.values(this.buttons)) {
      // Not `disabled`, which would drop the focus at the last undo.
      const isIdle = !isPlaying || (button === undo && history.length === 0);
      setAttributes(button, { 'aria-disabled': `${isIdle}` });
    }
    setAttributes(peek, { 'aria-pressed': `${peeking}` });
    setAttributes(edges, { 'aria-pressed': `${edgesOnly}` });
  }
}
