import type { BrowserContext } from 'playwright-core';
import type { Panel } from './panel';

declare global {
  var videoFrames: VideoFrame[];
}

function keepFrames(): void {
  if (typeof ImageDecoder === 'undefined') return;
  globalThis.videoFrames = [];
  const watch = (prototype, method: string, frameOf) => {
    const original = prototype[method];
    const keep = (result) => {
      if (frameOf(result) instanceof VideoFrame) videoFrames.push(frameOf(result));
      return result;
    };
    prototype[method] = function (...values) {
      const result = original.apply(this, values);
      return result instanceof Promise ? result.then(keep) : keep(result);
    };
  };
  watch(ReadableStreamDefaultReader.prototype, 'read', ({ value }) => value);
  watch(ImageDecoder.prototype, 'decode', ({ image }) => image);
  watch(VideoFrame.prototype, 'clone', (clone) => clone);
}

/** Keeps every video frame that pages opened from now on read, decode or clone. */
export async function watchFrames(context: BrowserContext): Promise<void> {
  await context.addInitScript(keepFrames);
}

/** A frame that was closed, or handed to a worker, has no format. */
export function countFrames({ frame }: Panel): Promise<{ all: number; unclosed: number }> {
  return frame.evaluate(() => ({
    all: videoFrames.length,
    unclosed: videoFrames.filter(({ format }) => format).length,
  }));
}
