import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';

const KEPT_SECONDS = 8;
const LAST_FRAME_SECONDS = 3;

/** Films the window. The function that is returned saves the last seconds, as a list for ffmpeg. */
export async function startFilm(page: Page) {
  const session = await page.context().newCDPSession(page);
  let frames: { data: string; at: number }[] = [];
  session.on('Page.screencastFrame', ({ data, metadata: { timestamp: at }, sessionId }) => {
    frames = [...frames.filter((frame) => at - frame.at < KEPT_SECONDS), { data, at }];
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
  });
  await session.send('Page.startScreencast', { format: 'png', everyNthFrame: 2 });
  return async (folder: string) => {
    await session.detach();
    // A still page sends no frames, so its last change may have been skipped.
    const last = (await page.screenshot({ scale: 'css' })).toString('base64');
    frames.push({ data: last, at: frames.at(-1).at + 0.05 });
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const lines = frames.map(({ data, at }, index) => {
      writeFileSync(join(folder, `${index}.png`), data, 'base64');
      const seconds = (frames[index + 1]?.at ?? at + LAST_FRAME_SECONDS) - at;
      return `file ${index}.png\nduration ${Math.max(0.001, seconds)}`;
    });
    // ffmpeg heeds a duration only if another file follows.
    writeFileSync(join(folder, 'list.txt'), [...lines, lines.at(-1)].join('\n'));
  };
}
