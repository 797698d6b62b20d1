import { HandLandmarker } from '@mediapipe/tasks-vision';

/** As MediaPipe's web guide makes it: the full model, on the CPU, with its defaults. */
export function createStockLandmarker(folder: string, numHands = 1): Promise<HandLandmarker> {
  return HandLandmarker.createFromOptions(
    {
      wasmLoaderPath: `${folder}/vision_wasm_internal.js`,
      wasmBinaryPath: `${folder}/vision_wasm_internal.wasm`,
    },
    {
      baseOptions: { modelAssetPath: `${folder}/full.task`, delegate: 'CPU' },
      runningMode: 'VIDEO',
      numHands,
    },
  );
}
