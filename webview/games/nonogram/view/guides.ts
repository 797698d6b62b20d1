import { element, setHidden, setText } from '../../../base/dom';
import { cellOf } from '../../../base/grid';
import { linesThrough } from '../rules/lines';
import { sizeOf, type State } from '../rules/state';

function placeAt(node: HTMLElement, { x, y }: { x: number; y: number }): void {
  node.style.setProperty('--x', `${x}`);
  node.style.setProperty('--y', `${y}`);
}

/** What lies over the sheet: the row and column in focus, a hint's line, and a drag's length. */
export class Guides {
  private readonly bands = [element('div', { class: 'band' }), element('div', { class: 'band' })];
  private readonly hint = element('div', { class: 'band hinted' });
  private readonly count = element('div', { class: 'count' });
  readonly node = element(
    'div',
    { class: 'layer guides', 'aria-hidden': 'true' },
    ...this.bands,
    this.hint,
    this.count,
  );

  draw(state: State, inFocus: number | undefined, stroke: readonly number[]): void {
    const size = sizeOf(state);
    const lines = inFocus === undefined ? [] : linesThrough(size, inFocus);
    this.bands.forEach((band, at) => this.drawBand(band, size, lines[at]));
    this.drawBand(this.hint, size, state.hint?.line);
    const [first = 0, second = 0] = stroke;
    setHidden(this.count, stroke.length < 2);
    if (stroke.length < 2) return;
    setText(this.count, `${stroke.length}`);
    // Beside the drag's end, where neither a finger nor the mouse's arrow covers it.
    const { x, y } = cellOf(size, stroke.at(-1) ?? 0);
    placeAt(this.count, Math.abs(second - first) === 1 ? { x, y: y - 1.4 } : { x: x - 1.4, y });
  }

  private drawBand(band: HTMLElement, size: number, line: number | undefined): void {
    setHidden(band, line === undefined);
    if (line === undefined) return;
    band.classList.toggle('upright', line >= size);
    placeAt(band, { x: line - size, y: line });
  }
}
