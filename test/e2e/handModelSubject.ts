// Runs in a browser: the built worker and model with the follower, stepped frame by frame.

import { BOOT_ELEMENT } from '../../src/protocol/boot';
import { Thumbnails } from '../../webview/hand/flow/thumbnails';
import { Follower } from '../../webview/hand/follower';
import { INDEX_TIP } from '../../webview/hand/landmarks';
import type { Engine } from '../../webview/hand/model/engines';
import { ModelWorker } from '../../webview/hand/model/modelWorker';
import type { HandReading } from '../../webview/hand/reading';
import type { Point } from '../../webview/shell/geometry';

/** A picture on a blue ground, at its own size unless it is placed. */
export interface Layer {
  url: string;
  place?: { left: number; top: number; scale: number; mirrored?: boolean };
}

export interface Step {
  seconds: number;
  reading: HandReading | undefined;
  /** The model's own fingertip in fractions of the unmirrored frame, if it saw this one. */
  modelTip: Point | undefined;
}

const boot = Object.assign(document.createElement('script'), { id: BOOT_ELEMENT, type: 'data' });
boot.textContent = JSON.stringify({ assets: '/dist', translations: {}, opening: [] });
document.head.append(boot);

async function compose(layers: Layer[], timestamp: number): Promise<VideoFrame> {
  const pen = new OffscreenCanvas(640, 360).getContext('2d', { willReadFrequently: true })!;
  pen.fillStyle = '#acd9f5';
  pen.fillRect(0, 0, 640, 360);
  for (const { url, place } of layers) {
    const image = await createImageBitmap(await (await fetch(url)).blob());
    if (!place) return new VideoFrame(image, { timestamp });
    const { left, top, scale, mirrored } = place;
    pen.setTransform(mirrored ? -scale : scale, 0, 0, scale, left, top);
    pen.drawImage(image, 0, 0);
  }
  return new VideoFrame(pen.canvas, { timestamp });
}

/** The model sees one frame in `every`, and its answer comes just before the next that it sees. */
export async function track(frames: Layer[][], model: Engine['model'], every: number, rate = 30) {
  const worker = new ModelWorker({ model, processor: 'cpu' });
  await worker.load(0.5);
  const [thumbnails, follower] = [new Thumbnails(), new Follower()];
  const steps: Step[] = [];
  let answer = () => {};
  for (const [index, layers] of frames.entries()) {
    const frame = await compose(layers, index);
    const pixels = thumbnails.of(frame);
    if (index % every === 0) answer();
    const seconds = index / rate;
    const reading = follower.see(pixels, seconds * 1000);
    let modelTip: Point | undefined;
    if (index % every === 0) {
      const size = { width: pixels.width, height: pixels.height };
      const { hand } = await worker.detect({ type: 'detect', frame, size, focus: follower.ask() });
      const tip = hand?.[INDEX_TIP];
      modelTip = tip && { x: tip.x / size.width, y: tip.y / size.height };
      answer = () => follower.answer(hand);
    }
    frame.close();
    steps.push({ seconds, reading, modelTip });
  }
  worker.end();
  return steps;
}
