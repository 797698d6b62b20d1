import arrowSvg from '@vscode/codicons/src/icons/arrow-right.svg';
import swapSvg from '@vscode/codicons/src/icons/arrow-both.svg';
import { t } from '@vscode/l10n';
import { button, element, icon, setAttributes } from '../../../base/dom';
import type { ViewParts } from '../../../ui/view';
import { between, type Point } from '../../../base/geometry';
import { cellOf, placeAt, placesOf } from '../../../base/grid';
import { at, slideFrom, type Move } from '../rules/board';
import { placeLabel } from '../narration';
import type { Intent } from '../rules';
import { shownHint, type State } from '../rules/state';

/**
 * A button for each place. They stay put while the picture's pieces move, so that the focus, the
 * reading order and the target of a quick second click do too.
 */
export class Grid {
  readonly node: HTMLElement;
  private readonly buttons: HTMLButtonElement[];
  private readonly arrow = element('div', { class: 'hint-arrow' }, icon(arrowSvg), icon(swapSvg));
  /** The focus is following the cursor, and not the other way round. */
  private focusing = false;

  constructor(
    private readonly size: number,
    private readonly parts: ViewParts<Intent>,
  ) {
    this.buttons = placesOf(size).map((place) => this.createButton(place));
    const cells = this.buttons.map((tile) => element('div', { role: 'gridcell' }, tile));
    const rows = Array.from({ length: size }, (_, row) =>
      element('div', { role: 'row' }, ...cells.slice(row * size, (row + 1) * size)),
    );
    const grid = element(
      'div',
      { class: 'layer', role: 'grid', 'aria-label': t('Tiles') },
      ...rows,
    );
    this.node = element('div', { class: 'layer places' }, grid, this.arrow);
  }

  /** A fingertip has no `:hover` of its own. */
  draw(state: State, fingertip: Point | undefined): void {
    const { board, cursor, cursorShown, selected } = state;
    const hint = shownHint(state);
    const aimedAt = fingertip && placeAt(this.size, fingertip);
    const swapping = board.gap === undefined;
    this.buttons.forEach((node, place) => {
      const tile = at(board.tiles, place);
      const isTile = tile !== board.gap;
      setAttributes(node, {
        'data-tile': isTile ? `${tile}` : undefined,
        'data-place': isTile ? `${place}` : undefined,
        'aria-label': placeLabel(board, place),
        'aria-pressed': swapping ? `${place === selected}` : undefined,
        tabindex: place === cursor ? '0' : '-1',
      });
      node.classList.toggle('movable', swapping || slideFrom(board, place) !== undefined);
      node.classList.toggle('cursor', cursorShown && place === cursor);
      node.classList.toggle('aimed-at', place === aimedAt);
    });
    this.drawHint(hint, swapping);
  }

  focus(place: number): void {
    this.focusing = true;
    at(this.buttons, place).focus({ preventScroll: true });
    this.focusing = false;
  }

  private drawHint(hint: Move | undefined, swapping: boolean): void {
    this.arrow.hidden = !hint;
    if (!hint) return;
    const [from, to] = [cellOf(this.size, hint.from), cellOf(this.size, hint.to)];
    const { x, y } = between(from, to, 0.5);
    this.arrow.style.left = `${((x + 0.5) / this.size) * 100}%`;
    this.arrow.style.top = `${((y + 0.5) / this.size) * 100}%`;
    this.arrow.style.rotate = `${Math.atan2(to.y - from.y, to.x - from.x)}rad`;
    this.arrow.classList.toggle('both-ways', swapping);
  }

  private createButton(place: number): HTMLButtonElement {
    // A real click has already come as a grab and a drop. One without a count is a screen reader's.
    const node = button({ class: 'tile' }, (event) => {
      if (event.detail === 0) this.parts.act({ type: 'pick', place });
    });
    node.addEventListener('focus', () => {
      if (!this.focusing) this.parts.act({ type: 'focus', place });
    });
    return node;
  }
}
