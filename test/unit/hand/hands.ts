import { readFileSync } from 'node:fs';
import type { Pixels } from '../../../webview/hand/flow/pyramid';
import type { Landmarks } from '../../../webview/hand/landmarks';
import { between, distance, type Point } from '../../../webview/base/geometry';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { dataPath } from '../../support/data';

export const FRAME_MS = 1000 / 30;
export const SIZE = { width: 320, height: 180 };

/** How far each of the four fingers is straightened, from 0 to 1, and where the thumb's tip is. */
export interface Posture {
  fingers: [number, number, number, number];
  thumb: Point;
}

const THUMB_OUT = { x: -1, y: -0.7 };
export const OPEN: Posture = { fingers: [1, 1, 1, 1], thumb: THUMB_OUT };
export const FIST: Posture = { fingers: [0, 0, 0, 0], thumb: { x: -0.2, y: -0.8 } };
export const POINTING: Posture = { fingers: [1, 0, 0, 0], thumb: { x: -0.1, y: -0.8 } };

/** A flat hand with its wrist at a point, and a palm of `size` pixels. */
export function handAt(wrist: Point, { fingers, thumb }: Posture, size = 30): Landmarks {
  const chain = (from: Point, to: Point) => [0, 1, 2, 3].map((at) => between(from, to, at / 3));
  const joints = [
    { x: 0, y: 0 },
    ...chain({ x: -0.25, y: -0.2 }, thumb),
    ...fingers.flatMap((straight, finger) => {
      const knuckle = { x: -0.36 + 0.24 * finger, y: -0.96 };
      return chain(knuckle, { x: knuckle.x, y: -0.8 - 1.1 * straight });
    }),
  ];
  return joints.map(({ x, y }) => ({ x: wrist.x + x * size, y: wrist.y + y * size, z: 0 }));
}

/** The index finger half bent, with the thumb `gap` palm sizes below its tip. */
export function pinching(gap: number, others = 1): Posture {
  return { fingers: [0.6, others, others, others], thumb: { x: -0.36, y: -1.46 + gap } };
}

/** Values between -1 and 1, the same on every run. */
export function noise(seed: number): () => number {
  const random = resumeRandom(seedRandom(seed));
  return () => 2 * random.fraction() - 1;
}

const WALL = Uint8ClampedArray.from({ length: SIZE.width * SIZE.height * 4 }, (_, at) => {
  const [x, y] = [(at >> 2) % SIZE.width, Math.floor((at >> 2) / SIZE.width)];
  return 120 + 30 * Math.sin(x / 5) * Math.cos(y / 7);
});
const SKIN = [215, 160, 140];

/** A picture of hands' bones, as thick as fingers, before a patterned wall. */
export function picture(hands: Landmarks[], light = 1): Pixels {
  const data = WALL.slice();
  const { width, height } = SIZE;
  const cover = new Float64Array(width * height);
  const bones = hands.flatMap((hand) =>
    hand.slice(1).map((end, bone) => [hand[bone % 4 === 0 ? 0 : bone]!, end] as const),
  );
  bones.forEach(([start, end]) => {
    const steps = Math.ceil(distance(start, end));
    for (let step = 0; step <= steps; step++) {
      const centre = between(start, end, step / steps);
      for (let y = Math.floor(centre.y) - 4; y <= centre.y + 4; y++) {
        for (let x = Math.floor(centre.x) - 4; x <= centre.x + 4; x++) {
          const inside = 3.5 - Math.sqrt((x + 0.5 - centre.x) ** 2 + (y + 0.5 - centre.y) ** 2);
          if (inside > cover[y * width + x]!) cover[y * width + x] = Math.min(1, inside);
        }
      }
    }
  });
  for (let at = 0; at < cover.length; at++) {
    for (let channel = 0; cover[at] && channel < SKIN.length; channel++) {
      data[4 * at + channel]! += (SKIN[channel]! - data[4 * at + channel]!) * cover[at]!;
    }
  }
  return { ...SIZE, data: light === 1 ? data : data.map((level) => level * light) };
}

/** The published landmarks of a real hand, at 25 frames a second, in thumbnail pixels. */
export function recordedTrack(): Landmarks[] {
  const file = readFileSync(dataPath('hands/expected/asl_hand.full.json'), 'utf8');
  const scale = 320 / 1080;
  return (JSON.parse(file) as number[][][]).map((frame) =>
    frame.map(([x, y, z]) => ({ x: x! * scale, y: y! * scale, z: z! * scale })),
  );
}
