import type { Failure, Opened } from '../../../src/common/camera';
import type { FeedListener } from '../../../src/common/cameraFeed';

/** All that a feed tells its listener. */
export function hear() {
  const heard = {
    waiting: [] as string[],
    opened: [] as Opened[],
    frames: [] as Uint8Array[],
    failures: [] as Failure[],
  };
  const listener: FeedListener<Uint8Array> = {
    onWaiting: (message) => heard.waiting.push(message),
    onOpened: (opened) => heard.opened.push(opened),
    onFrame: (frame) => heard.frames.push(frame),
    onFailure: (failure) => heard.failures.push(failure),
  };
  return { heard, listener };
}
