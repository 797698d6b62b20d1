// Runs in a browser: the built worker and models with the follower, stepped frame by frame.

import { BOOT_ELEMENT } from '../../../src/common/boot';
import { WHOLE_FRAME } from '../../../webview/hand/view/crop';
import { thumbnailOf } from '../../../webview/hand/flow/thumbnail';
import { Follower } from '../../../webview/hand/follower';
import { INDEX_TIP } from '../../../webview/hand/landmarks';
import { Detector } from '../../../webview/hand/model/detector';
import type { Backend } from '../../../webview/hand/model/backends';
import { ModelWorker } from '../../../webview/hand/model/modelWorker';
import type { HandReading } from '../../../webview/hand/reading';
import { regionOfHand } from '../../../webview/hand/region';
import type { Look } from '../../../webview/hand/worker/messages';
import type { Point, Size } from '../../../webview/base/geometry';

/** A picture on a blue ground, at its own size unless it is placed. */
export interface Layer {
  url: string;
  place?: { left: number; top: number; scale: number; mirrored?: boolean };
}

export interface Step {
  seconds: number;
  reading: HandReading | undefined;
}

const boot = Object.assign(document.createElement('script'), { id: BOOT_ELEMENT, type: 'data' });
boot.textContent = JSON.stringify({ assets: '/dist', translations: {}, opening: [] });
document.head.append(boot);

const createPen = (width: number, height: number) =>
  new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;

async function compose(layers: Layer[]): Promise<ImageData> {
  let pen = createPen(640, 360);
  pen.fillStyle = '#acd9f5';
  pen.fillRect(0, 0, 640, 360);
  for (const { url, place } of layers) {
    const image = await createImageBitmap(await (await fetch(url)).blob());
    if (place) {
      const { left, top, scale, mirrored } = place;
      pen.setTransform(mirrored ? -scale : scale, 0, 0, scale, left, top);
    } else pen = createPen(image.width, image.height);
    pen.drawImage(image, 0, 0);
  }
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

async function startModel(model: Backend['model']) {
  const worker = new ModelWorker({ model, processor: 'cpu' });
  await worker.load();
  const find = async (frame: ImageData, look: Look) =>
    (await worker.detect({ frame, look, confidence: 0.5 })).hand;
  return { find, end: () => worker.end() };
}

function searchAll({ width, height }: Size): Look {
  const region = {
    centre: { x: width / 2, y: height / 2 },
    side: Math.max(width, height),
    angle: 0,
  };
  return { kind: 'search', size: { width, height }, region, known: [] };
}

/** The full model's own fingertip in every frame, in fractions of the unmirrored frame. */
export async function fingertips(frames: Layer[][]) {
  const { find, end } = await startModel('full');
  const tips: (Point | undefined)[] = [];
  let next: Look | undefined;
  for (const layers of frames) {
    const frame = await compose(layers);
    const size = { width: frame.width, height: frame.height };
    const hand = (await find(frame, next ?? searchAll(size)))?.landmarks;
    next = hand && { kind: 'read', size, region: regionOfHand(hand) };
    tips.push(hand && { x: hand[INDEX_TIP]!.x / size.width, y: hand[INDEX_TIP]!.y / size.height });
  }
  end();
  return tips;
}

/** The model is asked what the follower wants, and answers `delay` frames late. */
export async function track(
  frames: Layer[][],
  model: Backend['model'],
  delay: number,
  { rate = 30, reach = WHOLE_FRAME } = {},
) {
  const { find, end } = await startModel(model);
  const steps: Step[] = [];
  let follower: Follower | undefined;
  let work: { dueAt: number; hand } | undefined;
  for (const [index, layers] of frames.entries()) {
    const frame = await compose(layers);
    const pixels = thumbnailOf(frame);
    follower ??= new Follower({ width: pixels.width, height: pixels.height });
    if (work?.dueAt === index) {
      follower.answer(work.hand);
      work = undefined;
    }
    const seconds = index / rate;
    const reading = follower.see(pixels, seconds * 1000, reach).hand;
    const look = work ? undefined : follower.ask();
    if (look) work = { dueAt: index + delay, hand: await find(frame, look) };
    steps.push({ seconds, reading });
  }
  end();
  return steps;
}

/**
 * Lets the real GPU backend trial, with answers that seem fast and empty. Gives the processor
 * that runs in the end, and how far the GPU's true fingertips were from the CPU's.
 */
export async function auditionBlindGpu(layers: Layer[]) {
  const frame = await compose(layers);
  const size = { width: frame.width, height: frame.height };
  const errors: number[] = [];
  let [hand, isOver, wake] = [undefined, false, () => {}];
  class BlindWorker extends ModelWorker {
    override async detect(request) {
      const tip = (await super.detect(request)).hand?.landmarks[INDEX_TIP];
      errors.push(
        tip ? Math.hypot(tip.x - hand[INDEX_TIP].x, tip.y - hand[INDEX_TIP].y) : Infinity,
      );
      return { hand: undefined, elapsedMs: 1 };
    }
    override end() {
      isOver = true;
      super.end();
    }
  }
  const detector = new Detector(
    {
      onReady: () => wake(),
      onFailure: () => wake(),
      onDetection: (found) => (hand = found.hand?.landmarks),
    },
    (backend) =>
      backend.processor === 'gpu' ? new BlindWorker(backend) : new ModelWorker(backend),
  );
  await new Promise<void>((resolve) => {
    wake = resolve;
    detector.use(
      ['cpu', 'gpu'].map((processor) => ({ model: 'lite', processor })),
      0.5,
    );
  });
  while (!isOver && detector.backend?.processor === 'cpu') {
    await detector.detect(
      frame,
      hand ? { kind: 'read', size, region: regionOfHand(hand) } : searchAll(size),
    );
  }
  const processor = detector.backend?.processor;
  detector.stop();
  return { processor, errors };
}
