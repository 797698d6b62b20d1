import type { Locator, Page } from 'playwright-core';
import { between } from '../../webview/base/geometry';
import type { Point } from './panel';

/** A finger on the screen. Its points are fractions of the target's box. */
export async function touchOn(target: Locator) {
  const session = await target.page().context().newCDPSession(target.page());
  const send = async (type: 'touchStart' | 'touchMove', { x, y }: Point) => {
    const box = (await target.boundingBox())!;
    const touchPoints = [{ x: box.x + x * box.width, y: box.y + y * box.height }];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  const down = (point: Point) => send('touchStart', point);
  const move = (point: Point) => send('touchMove', point);
  const up = async () => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  return {
    down,
    move,
    up,
    tap: (point: Point = { x: 0.5, y: 0.5 }) => down(point).then(up),
    async swipe(from: Point, to: Point) {
      await down(from);
      for (const part of [0.25, 0.5, 0.75, 1]) {
        await move(between(from, to, part));
      }
      await up();
    },
  };
}

/** Several fingers, at points of the window. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points: Point[]) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}
