// What is saved of the way a player looks at the table.
import * as v from 'valibot';
import type { Area } from '../../../base/area';
import { PointSchema, type Size } from '../../../base/geometry';
import { type Cut, frameOf } from './cut';

const FractionSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const SizeSchema = v.object({ width: v.number(), height: v.number() });

/** Its place and size are shares of the board, so that it suits the panel after a resize. */
const LidSchema = v.object({
  /** From 0 at the left or the top to 1 at the right or the bottom. */
  x: FractionSchema,
  y: FractionSchema,
  /** The square root of the share of the board that it covers. */
  share: FractionSchema,
  isHidden: v.boolean(),
});
export type Lid = Readonly<v.InferOutput<typeof LidSchema>>;

export const LookSchema = v.object({
  size: SizeSchema,
  scale: v.pipe(v.number(), v.gtValue(0)),
  middle: PointSchema,
  fittedTo: v.optional(SizeSchema),
  lid: LidSchema,
});
export type Look = Readonly<v.InferOutput<typeof LookSchema>>;

export const FIRST_LID: Lid = { x: 1, y: 0, share: 0.23, isHidden: false };

export function lidArea({ x, y, share }: Lid, board: Size, cut: Cut): Area {
  const frame = frameOf(cut);
  const scale = Math.min(
    share * Math.sqrt((board.width * board.height) / (frame.width * frame.height)),
    board.width / frame.width,
    board.height / frame.height,
  );
  const [width, height] = [scale * frame.width, scale * frame.height];
  return { x: x * (board.width - width), y: y * (board.height - height), width, height };
}
