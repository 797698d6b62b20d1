// Runs in a browser: the built worker and models with the follower, stepped frame by frame.

import { BOOT_ELEMENT } from '../../../src/common/boot';
import { WHOLE_FRAME } from '../../../webview/hand/view/crop';
import { thumbnailOf } from '../../../webview/hand/flow/thumbnail';
import { FramePixels } from '../../../webview/hand/framePixels';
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

async function compose(layers: Layer[]): Promise<VideoFrame> {
  const pen = new OffscreenCanvas(640, 360).getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = '#acd9f5';
  pen.fillRect(0, 0, 640, 360);
  for (const { url, place } of layers) {
    const image = await createImageBitmap(await (await fetch(url)).blob());
    if (!place) return new VideoFrame(image, { timestamp: 0 });
    const { left, top, scale, mirrored } = place;
    pen.setTransform(mirrored ? -scale : scale, 0, 0, scale, left, top);
    pen.drawImage(image, 0, 0);
  }
  return new VideoFrame(pen.canvas, { timestamp: 0 });
}

async function startModel(model: Backend['model']) {
  const worker = new ModelWorker({ model, processor: 'cpu' });
  await worker.load();
  const find = async (frame: VideoFrame, look: Look) =>
    (await worker.detect({ frame: frame.clone(), look, confidence: 0.5 })).hand;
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
    const size = { width: frame.displayWidth, height: frame.displayHeight };
    const hand = await find(frame, next ?? searchAll(size));
    frame.close();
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
  const reader = new FramePixels();
  const steps: Step[] = [];
  let follower: Follower | undefined;
  let work: { dueAt: number; hand } | undefined;
  for (const [index, layers] of frames.entries()) {
    const frame = await compose(layers);
    const pixels = thumbnailOf(await reader.of(frame));
    follower ??= new Follower({ width: pixels.width, height: pixels.height });
    if (work?.dueAt === index) {
      follower.answer(work.hand);
      work = undefined;
    }
    const seconds = index / rate;
    const reading = follower.see(pixels, seconds * 1000, reach).hand;
    const look = work ? undefined : follower.ask();
    if (look) work = { dueAt: index + delay, hand: await find(frame, look) };
    frame.close();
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
  const size = { width: frame.displayWidth, height: frame.displayHeight };
  const errors: number[] = [];
  let [hand, isOver, wake] = [undefined, false, () => {}];
  class BlindWorker extends ModelWorker {
    override async detect(request) {
      const tip = (await super.detect(request)).hand?.[INDEX_TIP];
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
    { onReady: () => wake(), onFailure: () => wake(), onDetection: (found) => (hand = found.hand) },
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
  frame.close();
  return { processor, errors };
}
