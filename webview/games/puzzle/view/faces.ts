import { context2d } from '../../../base/canvas';
import { element } from '../../../base/dom';
import type { Point } from '../../../base/geometry';
import { cellOf, placesOf } from '../../../base/grid';
import { at } from '../rules/board';
import type { TilePositions } from './positions';

function cutFace(image: HTMLCanvasElement, size: number, tile: number): HTMLElement {
  const { x, y } = cellOf(size, tile);
  const [width, height] = [image.width / size, image.height / size];
  const canvas = element('canvas', {
    width: `${Math.ceil(width)}`,
    height: `${Math.ceil(height)}`,
  });
  context2d(canvas).drawImage(
    image,
    x * width,
    y * height,
    width,
    height,
    0,
    0,
    canvas.width,
    canvas.height,
  );
  const number = element('span', { class: 'number' }, `${tile + 1}`);
  return element('div', { class: 'face' }, element('div', { class: 'piece' }, canvas, number));
}

function moveTo(face: HTMLElement, { x, y }: Point): void {
  face.style.translate = `${x * 100}% ${y * 100}%`;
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
      moveTo(face, at(spots, tile));
      face.classList.toggle('held', held.includes(tile));
      face.classList.toggle('gap', tile === gap);
    });
  }
}
