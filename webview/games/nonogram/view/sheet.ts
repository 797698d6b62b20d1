import { t } from '@vscode/l10n';
import { element, setAttributes } from '../../../base/dom';
import { cellOf, placesOf } from '../../../base/grid';
import type { ViewParts } from '../../../ui/view';
import { cellLabel, clueLabel } from '../narration';
import type { Intent } from '../rules';
import { linesOf } from '../rules/lines';
import { CROSSED, FILLED, isMet, markAt, runsDone, sizeOf, type State } from '../rules/state';

const MARK_NAMES: Readonly<Record<string, string>> = { [FILLED]: 'filled', [CROSSED]: 'crossed' };

/** One deal's clues and cells, as a table that a screen reader can find its way in. */
export class Sheet {
  readonly node: HTMLElement;
  readonly cells: HTMLElement[];
  private readonly clues: HTMLElement[];
  private marks = '';
  private cursor = 0;

  constructor(state: State, parts: Pick<ViewParts<Intent>, 'act'>) {
    const size = sizeOf(state);
    this.cells = placesOf(size).map((place) => {
      const { x, y } = cellOf(size, place);
      return element('div', { role: 'gridcell', 'data-cell': `${x},${y}`, tabindex: '-1' });
    });
    this.clues = state.picture.clues.map((clue, line) =>
      element(
        'div',
        { role: line < size ? 'rowheader' : 'columnheader' },
        ...(clue.length > 0 ? clue : [0]).map((run) =>
          element('span', { class: run > 9 ? 'wide' : undefined }, `${run}`),
        ),
      ),
    );
    const corner = element('span', { class: 'visually-hidden' }, t('Clues'));
    const top = [element('div', { role: 'columnheader' }, corner), ...this.clues.slice(size)];
    const rows = this.clues
      .slice(0, size)
      .map((clue, row) => [clue, ...this.cells.slice(row * size, (row + 1) * size)]);
    this.node = element(
      'div',
      { class: 'layer', role: 'grid', 'aria-label': t('Cells') },
      ...[top, ...rows].map((nodes) => element('div', { role: 'row' }, ...nodes)),
    );

    const placeOf = ({ target }: Event): number => this.cells.findIndex((cell) => cell === target);
    // A real click has already come as a grab and a drop. One without a count is a screen reader's.
    this.node.addEventListener('click', (event) => {
      if (event.detail === 0 && placeOf(event) >= 0)
        parts.act({ type: 'click', place: placeOf(event) });
    });
    this.node.addEventListener('focusin', (event) => {
      if (![-1, this.cursor].includes(placeOf(event)))
        parts.act({ type: 'goTo', place: placeOf(event) });
    });
    // The focus follows the cursor, which a click has moved already.
    this.node.addEventListener('mousedown', (event) => {
      if (document.hasFocus()) event.preventDefault();
    });
  }

  /** True if the cursor has moved. */
  draw(state: State): boolean {
    if (state.marks !== this.marks) this.drawMarks(state);
    const hasMoved = state.cursor !== this.cursor;
    for (const place of [this.cursor, state.cursor]) {
      const cell = this.cells[place];
      if (cell) setAttributes(cell, { tabindex: place === state.cursor ? '0' : '-1' });
    }
    this.cursor = state.cursor;
    return hasMoved;
  }

  focus(): void {
    this.cells[this.cursor]?.focus({ preventScroll: true });
  }

  private drawMarks(state: State): void {
    this.cells.forEach((cell, place) => {
      const mark = markAt(state, place);
      if (mark !== this.marks[place])
        setAttributes(cell, {
          'data-mark': MARK_NAMES[mark],
          'aria-label': cellLabel(state, place),
        });
    });
    for (const line of linesOf(sizeOf(state))) {
      const [clue, done] = [this.clues[line], runsDone(state, line)];
      if (!clue) continue;
      setAttributes(clue, { 'aria-label': clueLabel(state, line) });
      for (const [run, number] of [...clue.children].entries())
        number.classList.toggle('done', done[run] ?? isMet(state, line));
    }
    this.marks = state.marks;
  }
}
