import type { Area } from '../../../base/area';
import type { Ink } from './ink';

/** Widths are in their own heights, and the mark's height is in the name's. */
const MARK = { narrowest: 0.4, widest: 1.9, leastHeight: 0.6 };
const NAME = { narrowest: 1, strokes: 4 };

/** The box of a logo without its name, which no grid could show. Of a bare name, its first letters. */
export function markIn(ink: Ink): Area {
  const box = ink.boxIn();
  const isLong = box.width > MARK.widest * box.height;
  const [start, length] = isLong ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const hasInk = (at: number): boolean =>
    ink.amountIn({ ...box, [start]: box[start] + at, [length]: 1 }) > 0.5;
  let best = { mark: box, gap: 0 };
  for (let at = 1; at < box[length]; at++) {
    if (hasInk(at) || !hasInk(at - 1)) continue;
    const mark = ink.boxIn({ ...box, [length]: at });
    const rest = ink.boxIn({ ...box, [start]: box[start] + at, [length]: box[length] - at });
    const [proportion, gap] = [mark.width / mark.height, rest[start] - box[start] - at];
    const isMark = proportion >= MARK.narrowest && proportion <= MARK.widest;
    const isLogo = isMark && mark.height >= MARK.leastHeight * rest.height && isName(ink, rest);
    if (isLogo && gap > best.gap) best = { mark, gap };
  }
  return best.mark;
}

function isName(ink: Ink, { x, y, width, height }: Area): boolean {
  const isInked = (at: number): boolean =>
    ink.amountIn({ x: x + at, y: y + height / 2, width: 1, height: 1 }) > 0.3;
  let strokes = 0;
  for (let at = 0; at < width; at++) if (isInked(at) && !isInked(at - 1)) strokes += 1;
  return width >= NAME.narrowest * height && strokes >= NAME.strokes;
}
