import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { withNormalization } from './metadata';

const MODELS = ['full', 'lite'];
const RUNTIME_FILES = ['vision_wasm_internal.js', 'vision_wasm_internal.wasm'];
/** A zip holds local time, so a local date gives the same bytes in every time zone. */
const FIXED_DATE = new Date(2020, 0, 1);

const locate = createRequire(__filename).resolve;
const readWeights = (file: string): Promise<Buffer> => readFile(locate(`@mediapipe/hands/${file}`));

/** The palm detectors lie in one packed file, at the offsets that its loader script lists. */
async function readPalmDetector(model: string): Promise<Uint8Array> {
  const loader = await readWeights('hands_solution_packed_assets_loader.js');
  const listed = new RegExp(`palm_detection_${model}\\.tflite", "start": (\\d+), "end": (\\d+)`);
  const range = listed.exec(loader.toString());
  if (!range) {
    throw new Error(`@mediapipe/hands lists no ${model} palm detector. Run "npm ci" and retry.`);
  }
  const packed = await readWeights('hands_solution_packed_assets.data');
  return packed.subarray(Number(range[1]), Number(range[2]));
}

async function buildTask(model: string): Promise<Uint8Array> {
  const landmarks = await readWeights(`hand_landmark_${model}.tflite`);
  return zipSync(
    {
      'hand_detector.tflite': withNormalization(await readPalmDetector(model)),
      'hand_landmarks_detector.tflite': withNormalization(landmarks),
    },
    { level: 0, mtime: FIXED_DATE },
  );
}

/** Writes the hand models, and the MediaPipe runtime that runs them, from the npm packages. */
export async function buildHandAssets(outDir: string): Promise<void> {
  await mkdir(outDir, { recursive: true });
  await Promise.all([
    ...MODELS.map(async (model) =>
      writeFile(join(outDir, `${model}.task`), await buildTask(model)),
    ),
    ...RUNTIME_FILES.map((file) =>
      copyFile(locate(`@mediapipe/tasks-vision/${file}`), join(outDir, file)),
    ),
  ]);
}
