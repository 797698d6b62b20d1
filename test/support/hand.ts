import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_REACH } from '../../src/common/settings';
import { between, distance, type Size } from '../../webview/base/geometry';
import type { VirtualCamera } from './camera';
import type { Panel, Point } from './panel';
import { until } from './until';

/** A board in its own units, and its proportions if those units are not square. */
export interface Board {
  width: number;
  height: number;
  aspect?: number;
}

const FRAME_MS = 1000 / 30;

/** Where a point of a board lies in the mirrored picture, in fractions of that. */
export function inPicture(point: Point, board: Board, frame: Size): Point {
  const { left, top, right, bottom } = DEFAULT_REACH;
  const { width, height, aspect = width / height } = board;
  const shape = (aspect * frame.height) / frame.width;
  // The board shows the largest crop of its own shape in the middle of the reach.
  const cropHeight = Math.min(bottom - top, (right - left) / shape);
  return {
    x: (left + right) / 2 + (point.x / width - 0.5) * cropHeight * shape,
    y: (top + bottom) / 2 + (point.y / height - 0.5) * cropHeight,
  };
}

/** The photo of a hand, moved in a board's units. */
export class Hand {
  /** Where the photo's fingertip is. */
  private at: Point | undefined;

  constructor(
    private readonly camera: VirtualCamera,
    private readonly panel: Panel,
    private readonly board: Board,
  ) {}

  /** Puts the fingertip there at once, and does not wait for the page to see it. */
  jumpTo(point: Point): Promise<void> {
    this.at = point;
    return this.camera.pointAt(inPicture(point, this.board, this.camera.size));
  }

  /** Moves one frame's worth toward a point, slowly enough to be tracked. True once there. */
  async stepToward(point: Point): Promise<boolean> {
    const from = this.at ?? point;
    const fraction = Math.min(1, this.board.height / 30 / distance(from, point));
    await this.jumpTo(between(from, point, fraction));
    await sleep(FRAME_MS);
    return fraction === 1;
  }

  /** Moves in a straight line, and corrects its aim until `data-pointer` is at the point. */
  async moveTo(point: Point, tolerance = this.board.height / 60): Promise<void> {
    while (!(await this.stepToward(point)));
    let last: Point | undefined;
    const aim = async () => {
      const { pointer } = await this.panel.read();
      // A pointer that is far off or still moving has not caught up with the photo yet.
      const settled = pointer && last && distance(pointer, last) < tolerance / 4;
      if (settled && distance(pointer, point) < this.board.height / 8) {
        const { x, y } = this.at!;
        await this.jumpTo({ x: x + (point.x - pointer.x) / 8, y: y + (point.y - pointer.y) / 8 });
      }
      return (last = pointer);
    };
    await until(aim, (pointer) => pointer && distance(pointer, point) <= tolerance);
  }

  /** Takes the hand out of view, and waits for the page to lose it. */
  async leave(): Promise<void> {
    this.at = undefined;
    await this.camera.show();
    await this.panel.waitFor({ pointer: undefined });
  }
}
