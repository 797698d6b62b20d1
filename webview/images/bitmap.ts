import type { ImageBytes } from '../../src/common/images';
import { startWorker } from '../base/worker';

const DECODER = `onmessage = ({ data: [file, options] }) =>
  createImageBitmap(file, options).then(
    (bitmap) => postMessage(bitmap, [bitmap]),
    (error) => postMessage(error),
  )`;

/** Rejects if the file cannot be decoded. */
export function bitmapOf(
  { bytes, mediaType }: ImageBytes,
  options: ImageBitmapOptions,
): Promise<ImageBitmap> {
  const file = new Blob([bytes], { type: mediaType });
  // A browser scales on the thread that asks, for a time that goes with the file's pixels.
  return options.resizeWidth ? decodeInWorker(file, options) : createImageBitmap(file);
}

async function decodeInWorker(file: Blob, options: ImageBitmapOptions): Promise<ImageBitmap> {
  const worker = startWorker(DECODER);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<ImageBitmap | Error>) =>
        data instanceof ImageBitmap ? resolve(data) : reject(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage([file, options]);
    });
  } finally {
    worker.terminate();
  }
}
