import { DEFAULT_REACH } from '../../../src/common/settings';
import { Follower } from '../../../webview/hand/follower';
import { INDEX_TIP, palmCentre, palmSize, type Landmarks } from '../../../webview/hand/landmarks';
import type { Found, Look } from '../../../webview/hand/worker/messages';
import { distance, type Point } from '../../../webview/base/geometry';
import { FRAME_MS, picture, SIZE } from './hands';

/** The hands in one frame. */
export type Scene = Landmarks[];

export const repeat = (count: number, make: (frame: number) => Scene) =>
  Array.from({ length: count }, (_, frame) => make(frame));

export const inPixels = ({ x, y }: Point) => ({ x: (1 - x) * SIZE.width, y: y * SIZE.height });

/** A model that finds the first hand that it is shown, and is not told to pass over. */
export function lookAt(scene: Scene, look: Look): Landmarks | undefined {
  const known = look.kind === 'search' ? look.known : [];
  return scene.find((hand) => {
    const { x, y } = palmCentre(hand);
    const { centre, side } = look.region;
    const isShown = Math.max(Math.abs(x - centre.x), Math.abs(y - centre.y)) < side / 2;
    return isShown && known.every((one) => distance(palmCentre(one), { x, y }) > palmSize(one));
  });
}

export interface Conditions {
  /** Changes the model's answer about a frame. */
  model?: (hand: Landmarks | undefined, frame: number, look: Look) => Landmarks | undefined;
  isSure?: (frame: number, look: Look) => boolean;
  /** How many frames late the model answers. */
  delay?: number;
  frameMs?: number;
  /** From 0 to 1. */
  light?: number;
}

export function follow(scenes: Scene[], conditions: Conditions = {}) {
  const { model = (hand) => hand, delay = 3, frameMs = FRAME_MS, light = 1 } = conditions;
  const { isSure = () => true } = conditions;
  const follower = new Follower(SIZE);
  let work: { dueAt: number; hand: Found | undefined } | undefined;
  return scenes.map((scene, frame) => {
    if (work?.dueAt === frame) {
      follower.answer(work.hand);
      work = undefined;
    }
    const sight = follower.see(picture(scene, light), frame * frameMs, DEFAULT_REACH);
    const look = work ? undefined : follower.ask();
    if (look) {
      const landmarks = model(lookAt(scene, look), frame, look);
      work = {
        dueAt: frame + delay,
        hand: landmarks && { landmarks, isSure: isSure(frame, look) },
      };
    }
    const errors = scene.map((hand) =>
      sight.hand ? distance(inPixels(sight.hand.tip), hand[INDEX_TIP]!) : Infinity,
    );
    return {
      ...sight,
      look,
      pointer: follower.pointerAt(frame * frameMs),
      /** From the first hand's fingertip. */
      error: errors[0],
      /** The hand that has the pointer, or -1. */
      holder: errors.findIndex((error) => error < 10),
    };
  });
}
