import { HandLandmarker } from '@mediapipe/tasks-vision';
import { messageOf } from '../../../src/protocol/text';
import type { DetectRequest, FromWorker, LoadRequest, ToWorker } from './messages';
import { Viewfinder } from './viewfinder';

// MediaPipe's runtime takes its options from this global. It prints routine notes as errors, and
// throws the real ones.
Object.assign(self, { Module: { printErr: console.debug } });

const viewfinder = new Viewfinder();
let landmarker: HandLandmarker | undefined;
/** MediaPipe only asks that the timestamps of a video increase. */
let timestamp = 0;

async function load({ runtime, model, processor, confidence }: LoadRequest): Promise<FromWorker> {
  const wasmBinaryPath = URL.createObjectURL(new Blob([runtime], { type: 'application/wasm' }));
  // The loader script is already part of this worker, so it has no path.
  landmarker = await HandLandmarker.createFromOptions(
    { wasmLoaderPath: '', wasmBinaryPath },
    {
      baseOptions: {
        modelAssetBuffer: new Uint8Array(await model.arrayBuffer()),
        delegate: processor === 'gpu' ? 'GPU' : 'CPU',
      },
      runningMode: 'VIDEO',
      numHands: 1,
      minHandDetectionConfidence: confidence,
    },
  );
  URL.revokeObjectURL(wasmBinaryPath);
  // The first picture takes ten times as long as the rest: spend that before a hand waits for it.
  landmarker.detectForVideo(viewfinder.canvas, ++timestamp);
  return { type: 'loaded' };
}

function detect(request: DetectRequest): FromWorker {
  const startedAt = performance.now();
  try {
    viewfinder.show(request);
  } finally {
    request.frame.close();
  }
  const found = landmarker?.detectForVideo(viewfinder.canvas, ++timestamp).landmarks[0];
  const hand = viewfinder.locate(found, request.size);
  return { type: 'detected', hand, elapsedMs: performance.now() - startedAt };
}

async function answer(request: ToWorker): Promise<FromWorker> {
  try {
    return request.type === 'load' ? await load(request) : detect(request);
  } catch (error) {
    return { type: 'failed', reason: messageOf(error) };
  }
}

self.addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  void answer(data).then((reply) => self.postMessage(reply));
});
