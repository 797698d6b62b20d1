// Runs in every frame of the browser, where it stands in for the webcam.

/** A film that runs in a loop, with its first frame due at `startAt` on the clock of `Date`. */
export interface Showing {
  lengths: number[];
  frameMs: number;
  everyNth: number;
  startAt: number;
}

declare global {
  /** The benchmark's side, which answers by calling `showFilm`. */
  function lensOpened(): Promise<void>;
  function showFilm(file: Blob, showing: Showing): void;
  const MediaStreamTrackGenerator: new (init: {
    kind: 'video';
  }) => MediaStreamTrack & { writable: WritableStream<VideoFrame> };
}

export function installLens(): void {
  /** A worker, so that frames keep their time however busy the page is. */
  function project() {
    let sink: WritableStreamDefaultWriter<VideoFrame>;
    let current: Showing;
    onmessage = async ({ data: { writable, file, showing } }) => {
      if (writable) return void (sink = writable.getWriter());
      const { lengths, frameMs, everyNth, startAt } = (current = showing as Showing);
      let end = 0;
      const jpegs = lengths.map((length) => file.slice(end, (end += length)));
      for (let due = 0; current === showing; due++) {
        due = Math.max(due, Math.ceil((Date.now() - startAt) / frameMs));
        due = Math.ceil(due / everyNth) * everyNth;
        const picture = await createImageBitmap(jpegs[due % jpegs.length]);
        const dueAt = startAt + due * frameMs;
        const frame = new VideoFrame(picture, { timestamp: Math.round(dueAt * 1000) });
        picture.close();
        await new Promise((resolve) => setTimeout(resolve, dueAt - Date.now()));
        // A track that was stopped takes no more.
        await sink.write(frame).catch(() => close());
        frame.close();
      }
    };
  }

  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    const track = new MediaStreamTrackGenerator({ kind: 'video' });
    const code = `const __name = (named) => named; (${project})()`;
    const worker = new Worker(URL.createObjectURL(new Blob([code])));
    worker.postMessage({ writable: track.writable }, [track.writable]);
    globalThis.showFilm = (file, showing) => worker.postMessage({ file, showing });
    await lensOpened();
    return new MediaStream([track]);
  };
}
