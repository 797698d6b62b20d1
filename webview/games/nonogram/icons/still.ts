import type { Still } from '../../../images/stills';
import { createSurface } from '../../../images/surface';

const VIEW_BOX = 24;
const SIDE = 960;

export function iconStill(path: string, colour: string): Still {
  const size = { width: SIDE, height: SIDE };
  const context = createSurface(size);
  context.scale(SIDE / VIEW_BOX, SIDE / VIEW_BOX);
  context.fillStyle = colour;
  context.fill(new Path2D(path));
  return { source: context.canvas, ...size, vector: true };
}
