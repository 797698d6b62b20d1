const DECODER = `onmessage = ({ data: [file, resizeWidth] }) =>
  createImageBitmap(file, { resizeWidth }).then((bitmap) => postMessage(bitmap, [bitmap]), postMessage)`;

/**
 * A file's image at a smaller width. Rejects if it cannot be decoded. A browser scales on the
 * thread that asks, for a time that goes with the file's pixels, so a worker asks.
 */
export async function scaledDown(file: Blob, width: number): Promise<ImageBitmap> {
  const url = URL.createObjectURL(new Blob([DECODER], { type: 'text/javascript' }));
  const worker = new Worker(url);
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<ImageBitmap | Error>) =>
        data instanceof ImageBitmap ? resolve(data) : reject(data);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage([file, width]);
    });
  } finally {
    worker.terminate();
    URL.revokeObjectURL(url);
  }
}
