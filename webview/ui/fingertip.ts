import { element, setHidden } from '../base/dom';
import { clamp, type Point, type Size } from '../base/geometry';

export class Fingertip {
  readonly element = element('div', { class: 'fingertip', hidden: '' });
  private pointedAt: HTMLButtonElement | undefined;

  constructor(
    private readonly board: HTMLElement,
    private readonly extent: () => Size,
  ) {}

  draw(at: Point | undefined, pinching: boolean): void {
    setHidden(this.element, !at);
    if (!at) {
      this.pointAt(undefined);
      return;
    }
    const { x, y } = this.inWindow(at);
    this.element.style.translate = `${x.toFixed(1)}px ${y.toFixed(1)}px`;
    this.element.classList.toggle('pinching', pinching);
  }

  /** Marks the button under this point of the board. False if there is none. */
  pointAt(at: Point | undefined): boolean {
    const target = at && this.buttonAt(at);
    if (target !== this.pointedAt) this.pointedAt?.classList.remove('pointed-at');
    target?.classList.add('pointed-at');
    this.pointedAt = target;
    return target !== undefined;
  }

  /** False if there is no button there. */
  press(at: Point): boolean {
    const target = this.buttonAt(at);
    target?.click();
    return target !== undefined;
  }

  private buttonAt(at: Point): HTMLButtonElement | undefined {
    const { x, y } = this.inWindow(at);
    const target = document.elementFromPoint(x, y)?.closest('button');
    // Buttons on the board, such as tiles, are the game's to handle.
    return target && !this.board.contains(target) ? target : undefined;
  }

  /** The mark stays in sight, however far off the board the finger is. */
  private inWindow({ x, y }: Point): Point {
    const box = this.board.getBoundingClientRect();
    const { width, height } = this.extent();
    return {
      x: clamp(box.left + (x / width) * box.width, 1, innerWidth - 1),
      y: clamp(box.top + (y / height) * box.height, 1, innerHeight - 1),
    };
  }
}
