import { ForeignClock, WANTED_FORMAT } from '../../../src/common/cameraFeed';
import { startWorker } from '../../base/worker';
import { FrameCanvas } from '../frameCanvas';

type OnFrame = (frame: VideoFrame, capturedAt: number) => void;

/** Chromium has this on the main thread; other browsers do not. */
declare const MediaStreamTrackProcessor:
  | (new (init: { track: MediaStreamTrack; maxBufferSize: number }) => {
      readable: ReadableStream<VideoFrame>;
    })
  | undefined;

export function readFrames(track: MediaStreamTrack, onFrame: OnFrame): () => void {
  if (typeof MediaStreamTrackProcessor === 'undefined') return readThroughVideo(track, onFrame);
  const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: 1 });
  const reader = readable.getReader();
  // The stream breaks off when its track ends, which the track's owner hears by itself.
  const ignore = (): void => undefined;
  const cameraClock = new ForeignClock();
  const readNext = (): void => {
    reader.read().then(({ value: frame }) => {
      if (!frame) return;
      readNext();
      const timestamp = frame.timestamp / 1000;
      cameraClock.observe(timestamp, performance.now());
      onFrame(frame, cameraClock.toLocal(timestamp));
    }, ignore);
  };
  readNext();
  return () => void reader.cancel().catch(ignore);
}

function readThroughVideo(track: MediaStreamTrack, onFrame: OnFrame): () => void {
  const video = document.createElement('video');
  video.muted = true;
  video.playsInline = true;
  video.srcObject = new MediaStream([track]);
  // A video that does not play gives no frames, which the track's owner reports.
  video.play().catch(() => undefined);

  // In a hidden tab WebKit repeats one picture for a frame that is made from the video itself.
  const copy = new FrameCanvas();
  const grab = (): void => {
    if (video.readyState < video.HAVE_CURRENT_DATA) return;
    const now = performance.now();
    copy.fit({ width: video.videoWidth, height: video.videoHeight }).context.drawImage(video, 0, 0);
    onFrame(new VideoFrame(copy.canvas, { timestamp: Math.round(now * 1000) }), now);
  };
  const hasFrameCallback = 'requestVideoFrameCallback' in HTMLVideoElement.prototype;
  const awaitFrame = (): void => {
    video.requestVideoFrameCallback(() => {
      if (!video.srcObject) return;
      awaitFrame();
      grab();
    });
  };
  if (hasFrameCallback) awaitFrame();

  // A hidden tab gets no frame callbacks and slow timers, but a worker's timers keep their pace.
  const periodMs = 1000 / WANTED_FORMAT.rate;
  const metronome = startWorker(`setInterval(() => postMessage(0), ${periodMs})`);
  let lastTick = 0;
  metronome.onmessage = () => {
    // Ticks that piled up behind a busy page would all grab the same picture.
    if (performance.now() - lastTick < periodMs / 2) return;
    if (document.hidden || !hasFrameCallback) grab();
    lastTick = performance.now();
  };

  return () => {
    metronome.terminate();
    video.srcObject = null;
  };
}
