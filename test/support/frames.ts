import type { BrowserContext } from 'playwright-core';
import type { Panel } from './panel';

declare global {
  var videoFrames: { all: number; unclosed(): number };
}

function keepFrames(): void {
  if (typeof ImageDecoder === 'undefined') return;
  const MOST_IN_USE = 10;
  let kept: VideoFrame[] = [];
  // A frame that was closed, or handed to a worker, has no format.
  const unclosed = () => (kept = kept.filter(({ format }) => format)).length;
  globalThis.videoFrames = { all: 0, unclosed };

  const watch = (prototype, method: string, frameOf) => {
    const original = prototype[method];
    const keep = (result) => {
      if (!(frameOf(result) instanceof VideoFrame)) return result;
      if (unclosed() === MOST_IN_USE) console.error('This page leaves its video frames open.');
      kept.push(frameOf(result));
      videoFrames.all += 1;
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

/**
 * Follows the video frames that any page reads, decodes or clones, and logs an error where they
 * pile up unclosed. It does not see into workers.
 */
export async function watchFrames(context: BrowserContext): Promise<void> {
  await context.addInitScript(keepFrames);
}

export function countFrames({ frame }: Panel): Promise<{ all: number; unclosed: number }> {
  return frame.evaluate(() => ({ all: videoFrames.all, unclosed: videoFrames.unclosed() }));
}
