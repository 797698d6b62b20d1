import { context2d } from '../../../base/canvas';
import { element } from '../../../base/dom';
import { cellOf, placesOf } from '../../../base/grid';
import { at } from '../rules/board';
import type { TilePositions } from './positions';

function cutFace(image: HTMLCanvasElement, size: number, tile: number): HTMLElement {
  const { x, y } = cellOf(size, tile);
  const canvas = element('canvas');
  [canvas.width, canvas.height] = [Math.ceil(image.width / size), Math.ceil(image.height / size)];
  const [across, down] = [canvas.width, canvas.height];
  context2d(canvas).drawImage(image, -x * across, -y * down, size * across, size * down);
  const number = element('span', { class: 'number' }, `${tile + 1}`);
  return element('div', { class: 'face' }, element('div', { class: 'piece' }, canvas, number));
}

/** The pieces of the image, which glide about under the buttons that stand for them. */
export class Faces {
  readonly node: HTMLElement;
  private readonly faces: HTMLElement[];

  constructor(image: HTMLCanvasElement, size: number) {
    this.faces = placesOf(size).map((tile) => cutFace(image, size, tile));
    this.node = element('div', { class: 'layer faces', 'aria-hidden': 'true' }, ...this.faces);
  }

  draw({ spots, held, gap }: TilePositions): void {
    this.faces.forEach((face, tile) => {
      const { x, y } = at(spots, tile);
      face.style.translate = `${x * 100}% ${y * 100}%`;
      face.classList.toggle('held', held.includes(tile));
      face.classList.toggle('gap', tile === gap);
    });
  }
}
