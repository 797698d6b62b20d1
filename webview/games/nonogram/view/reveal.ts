import type { Area } from '../../../base/area';
import { element } from '../../../base/dom';
import { clamp, type Size } from '../../../base/geometry';
import { cellOf } from '../../../base/grid';
import { chooseGround } from '../../../images/ground';
import { alphaAt, type Colour, colourAt } from '../../../images/pixels';
import type { Still } from '../../../images/stills';
import { readPixels } from '../../../images/surface';
import { FILLED, sizeOf, type State } from '../rules/state';
import { drawPart } from '../shape/sketch';

/** Of 255. A cell with less of the image in it has no colour worth showing. */
const ALPHA = { forFilled: 16, forEmpty: 240 };
const SIDE = { shown: 900, glance: 96 };
/** Further out, a long image would be a sliver. */
const MOST_ZOOM = 4;

const css = (colour: Colour): string => `rgb(${colour.join(' ')})`;
const square = (side: number): Size => ({ width: side, height: side });

/**
 * Gives the cells the image's colours. Returns the image, ready to come up over them: first the `part`
 * that they show, and then all of it.
 */
export function colourIn(
  cells: HTMLElement[],
  state: State,
  still: Still,
  part: Area,
): HTMLElement {
  const size = sizeOf(state);
  const frame = frameAround(part);
  const { canvas } = drawPart(still, frame, square(SIDE.shown));
  const zoom = frame.width / part.width;
  const [x, y] = [(part.x - frame.x) / frame.width, (part.y - frame.y) / frame.height];
  const shown = { source: canvas, ...square(SIDE.shown), vector: true };
  const coarse = readPixels(drawPart(shown, { x, y, ...square(1 / zoom) }, square(size)));
  const glance = readPixels(drawPart(shown, { x: 0, y: 0, ...square(1) }, square(SIDE.glance)));
  const ground = css(chooseGround(glance));

  const solid = cells.flatMap((_, place) => (alphaAt(coarse, place) > ALPHA.forEmpty ? place : []));
  const usual = css(colourAt(coarse, solid[solid.length >> 1] ?? 0));
  cells.forEach((cell, place) => {
    const isFilled = state.marks[place] === FILLED;
    const hasOwn = alphaAt(coarse, place) > (isFilled ? ALPHA.forFilled : ALPHA.forEmpty);
    const at = cellOf(size, place);
    const colour = hasOwn ? css(colourAt(coarse, place)) : isFilled ? usual : ground;
    cell.style.setProperty('--colour', colour);
    cell.style.setProperty('--turn', `${(at.x + at.y) / (2 * size)}`);
  });
  const image = element('div', { class: 'image', 'aria-hidden': 'true' }, canvas);
  image.style.background = ground;
  image.style.setProperty('--close', `scale(${zoom}) translate(${-100 * x}%, ${-100 * y}%)`);
  return image;
}

/** The square that holds the whole image, or as much of it around the part as is worth seeing. */
function frameAround(part: Area): Area {
  const zoom = clamp(1 / Math.min(part.width, part.height), 1, MOST_ZOOM);
  const [width, height] = [zoom * part.width, zoom * part.height];
  return {
    x: clamp((1 - width) / 2, part.x + part.width - width, part.x),
    y: clamp((1 - height) / 2, part.y + part.height - height, part.y),
    width,
    height,
  };
}
