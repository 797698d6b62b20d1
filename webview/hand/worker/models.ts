import { ImageEmbedder } from '@mediapipe/tasks-vision';
import { unzipSync } from 'fflate';
import type { Model } from './detect';
import type { Processor } from './messages';

const FILES = { palms: 'hand_detector.tflite', landmarks: 'hand_landmarks_detector.tflite' };

export type LoadModel = (bundle: Blob, part: keyof typeof FILES) => Promise<Model>;

/** From MediaPipe's loader script, which comes first in this worker. */
declare const ModuleFactory: unknown;
const factory = ModuleFactory;

/** MediaPipe takes its runtime from two globals, and clears them after each task. */
function offerRuntime(compiled: WebAssembly.Module): void {
  const Module = {
    // It prints routine notes as errors, and throws the real ones.
    printErr: console.debug,
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
      done(new WebAssembly.Instance(compiled, imports));
    },
  };
  Object.assign(self, { Module, ModuleFactory: factory });
}

/**
 * MediaPipe's `HandLandmarker` decides by itself where its two models look, and forgets a hand at
 * the first miss. Its `ImageEmbedder` runs any model on any picture and returns the raw outputs.
 */
export async function startRuntime(runtime: Blob, processor: Processor): Promise<LoadModel> {
  const compiled = await WebAssembly.compile(await runtime.arrayBuffer());
  return async (bundle, part) => {
    const file = FILES[part];
    const files = unzipSync(new Uint8Array(await bundle.arrayBuffer()), {
      filter: ({ name }) => name === file,
    });
    offerRuntime(compiled);
    const delegate = processor === 'gpu' ? 'GPU' : 'CPU';
    const task = await ImageEmbedder.createFromOptions(
      { wasmLoaderPath: '', wasmBinaryPath: '' },
      { baseOptions: { modelAssetBuffer: files[file], delegate } },
    );
    return ({ data, width }) =>
      task.embed(new ImageData(data, width)).embeddings.map((output) => output.floatEmbedding);
  };
}
