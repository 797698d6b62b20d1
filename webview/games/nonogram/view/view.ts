import { t } from '@vscode/l10n';
import { NONOGRAM_SPRINT } from '../../../../src/common/games/nonogram';
import { button, element, setAttributes } from '../../../base/dom';
import { type Action, toolOf } from '../../../input/actions';
import { Strip } from '../../../ui/strip';
import type { View, ViewParts, ViewProps } from '../../../ui/view';
import type { Aim } from '../aim';
import { LETTERS, markOf } from '../controls';
import { cellsArea } from '../layout';
import { hintSentence, howToPlay, lineSentence } from '../narration';
import type { Pictures } from '../pictures';
import type { Intent } from '../rules';
import { linesThrough } from '../rules/lines';
import { CROSSED, isSolved, sizeOf, type State } from '../rules/state';
import { endStroke, strokePlaces } from '../rules/strokes';
import { Guides } from './guides';
import './nonogram.css';
import { colourIn } from './reveal';
import { Sheet } from './sheet';

export class NonogramView implements View<State> {
  private readonly node = element('div', { class: 'layer nonogram' });
  private readonly guides = new Guides();
  private readonly reading = element('div', { class: 'visually-hidden', 'aria-live': 'polite' });
  private readonly pen: HTMLElement;
  private readonly strip: Strip;
  private shown: { sheet: Sheet; state: State; isInPlay: boolean; isRevealed: boolean } | undefined;
  private readonly isByTouch = matchMedia('(pointer: coarse)').matches;
  private toRead: 'readRow' | 'readColumn' | undefined;

  constructor(
    private readonly parts: ViewParts<Intent>,
    private readonly pictures: Pick<Pictures, 'withImage'>,
    private readonly aim: Aim,
  ) {
    const label = t('Cross out instead of filling');
    this.pen = button(
      { class: 'pen', title: label, 'aria-label': label, tabindex: '-1' },
      ({ detail }) => detail === 0 && parts.act({ type: 'switchPen' }),
      element('i', { 'data-mark': 'filled' }),
      element('i', { 'data-mark': 'crossed' }),
    );
    parts.board.append(this.node, this.reading);
    this.strip = new Strip(parts, []);
  }

  hear(action: Action): void {
    const tool = toolOf(action, LETTERS);
    if (tool === 'readRow' || tool === 'readColumn') this.toRead = tool;
    this.aim.hear(action, markOf(action) !== undefined);
  }

  draw(state: State, { phase, extent }: ViewProps): boolean {
    const { node, aim } = this;
    const cells = cellsArea(state);
    const isInPlay = phase === 'playing';
    const isDealt = this.shown?.state.picture === state.picture;
    const before = isDealt ? this.shown : undefined;
    const sheet = before?.sheet ?? this.layOut(state, { ...cells, all: extent.width });
    const isRevealed = isSolved(state);
    this.shown = { sheet, state, isInPlay: isInPlay && isDealt, isRevealed };
    if (isRevealed && !before?.isRevealed) this.reveal(sheet, state);

    const hasMoved = sheet.draw(endStroke(state));
    const isByKeys = aim.input === 'keys';
    const inFocus = aim.placeIn(state) ?? (state.stroke || isByKeys ? state.cursor : undefined);
    this.guides.draw(state, inFocus, strokePlaces(state));
    setAttributes(node, { 'data-status': phase, 'data-by-keys': isByKeys ? '' : undefined });
    setAttributes(this.pen, { 'aria-pressed': `${state.pen === CROSSED}` });

    // Focusing a new sheet in its first frame would have it laid out twice.
    this.passFocus(isInPlay, before !== undefined && (hasMoved || !before.isInPlay));
    this.readOut(state, inFocus ?? state.cursor);
    this.strip.draw(state, isInPlay, {});
    const byPointer = aim.input === 'hand' || this.isByTouch ? 'finger' : 'mouse';
    const howTo =
      (state.isSprint && !isByKeys && NONOGRAM_SPRINT.help?.()) ||
      howToPlay(isByKeys ? 'keys' : byPointer);
    this.strip.say(howTo, isInPlay, state.hint && hintSentence(state, state.hint));
    // A frame that was asked for at once would follow that long one with no turn for anything else.
    if (!isDealt) setTimeout(() => this.parts.redraw());
    return false;
  }

  focus(): void {
    if (this.shown?.isInPlay) this.shown.sheet.focus();
  }

  private passFocus(isInPlay: boolean, hasNewCursor: boolean): void {
    const { board } = this.parts;
    // Focusing anything while the page lacks the keyboard would take that from the editor.
    const isHere = document.hasFocus();
    if (isHere && !isInPlay && this.node.contains(document.activeElement)) board.focus();
    this.node.inert = !isInPlay;
    if (isHere && hasNewCursor) this.focus();
  }

  private readOut(state: State, place: number): void {
    if (!this.toRead) return;
    const [row, column] = linesThrough(sizeOf(state), place);
    const words = lineSentence(state, this.toRead === 'readRow' ? row : column);
    this.reading.replaceChildren(element('p', {}, words));
    this.toRead = undefined;
  }

  private layOut(state: State, units: Record<'x' | 'y' | 'width' | 'all', number>): Sheet {
    const sheet = new Sheet(state, this.parts);
    const { x: left, y: top, width: size, all } = units;
    for (const [name, value] of Object.entries({ left, top, size, all }))
      this.node.style.setProperty(`--${name}`, `${value}`);
    this.node.classList.remove('coloured');
    this.node.replaceChildren(sheet.node, this.guides.node, this.pen);
    return sheet;
  }

  /** An image that cannot be had any more leaves the cells as they are, which are the picture too. */
  private reveal(sheet: Sheet, state: State): void {
    const showing = this.pictures.withImage(state.picture, (still, part) => {
      if (this.shown?.sheet !== sheet) return;
      this.node.append(colourIn(sheet.cells, state, still, part));
      this.node.classList.add('coloured');
    });
    showing.catch(() => undefined);
  }
}
