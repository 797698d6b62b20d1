import undoSvg from '@vscode/codicons/src/icons/discard.svg';
import imageSvg from '@vscode/codicons/src/icons/file-media.svg';
import hintSvg from '@vscode/codicons/src/icons/lightbulb.svg';
import redoSvg from '@vscode/codicons/src/icons/redo.svg';
import { t } from '@vscode/l10n';
import { element, iconButton, setAttributes, setText } from '../base/dom';
import type { History } from '../base/history';
import { TOOL_LETTERS } from '../input/actions';
import './strip.css';
import type { ViewParts } from './view';

export interface Tool {
  readonly letter: string;
  readonly label: string;
  readonly svg: string;
}

export class Strip {
  private readonly howTo = element('p', { class: 'how-to' });
  private readonly tools = new Map<string, HTMLElement>();
  private hasBegun = false;

  /** `more` stand beside the button that opens the gallery. */
  constructor(parts: ViewParts, own: readonly Tool[], ...more: HTMLElement[]) {
    const usual = [
      { letter: TOOL_LETTERS.undo, label: t('Undo'), svg: undoSvg },
      { letter: TOOL_LETTERS.redo, label: t('Redo'), svg: redoSvg },
      { letter: TOOL_LETTERS.hint, label: t('Hint'), svg: hintSvg },
    ];
    for (const { letter, label, svg } of [...usual, ...own]) {
      const [node, key] = [iconButton(label, svg, () => parts.press(letter)), letter.toUpperCase()];
      const warning =
        letter === TOOL_LETTERS.hint ? `\n${t('A game with hints sets no record.')}` : '';
      setAttributes(node, {
        title: `${label} (${key})${warning}`,
        'aria-keyshortcuts': key.replace('+', 'Plus'),
      });
      this.tools.set(letter, node);
    }
    const gallery = iconButton(t('Choose an image'), imageSvg, () =>
      parts.choose({ type: 'gallery' }),
    );
    const groups = [[...this.tools.values()], [gallery, ...more]].map((nodes) =>
      element('div', { class: 'choices' }, ...nodes),
    );
    parts.tools.append(...groups, parts.options, this.howTo);
  }

  /** `switches` says of some of the game's own letters whether they are on. */
  draw(state: History<unknown>, isInPlay: boolean, switches: Record<string, boolean>): void {
    const { undo, redo } = TOOL_LETTERS;
    this.hasBegun = state.done.length + state.undone.length > 0;
    const steps: Record<string, unknown[]> = { [undo]: state.done, [redo]: state.undone };
    for (const [letter, node] of this.tools) {
      // Not `disabled`, which would drop the focus at the last undo.
      const isIdle = !isInPlay || steps[letter]?.length === 0;
      setAttributes(node, {
        'aria-disabled': `${isIdle}`,
        'aria-pressed': switches[letter]?.toString(),
      });
    }
  }

  /** The line on how to play goes with the first move. A `hint` takes its place at any time. */
  say(howTo: string, isShown: boolean, hint?: string): void {
    setText(this.howTo, hint ?? howTo);
    this.howTo.classList.toggle('gone', this.hasBegun && hint === undefined);
    // It keeps its room, so that the board does not move.
    this.howTo.style.visibility = isShown ? '' : 'hidden';
  }
}
