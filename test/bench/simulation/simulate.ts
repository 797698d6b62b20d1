import { RateLimit } from '../../../src/common/cameraFeed';
import { DEFAULT_REACH } from '../../../src/common/settings';
import type { Pixels } from '../../../webview/hand/flow/pyramid';
import { FrameThrottle } from '../../../webview/hand/frameThrottle';
import { Tracker } from '../../../webview/hand/tracker';
import { detect, type Models } from '../../../webview/hand/worker/detect';
import { FRAME_MS, toCells } from '../camera/format';
import type { Trace } from '../metrics';
import type { Machine } from './machines';

export interface Play {
  machine: Machine;
  /** The film runs in a loop from this frame, for so many. By default it runs once. */
  from?: number;
  count?: number;
}

export interface Take {
  trace: Trace;
  /** For each frame that was taken, what the games were told of a hand. */
  readings: { time: number; plays: boolean; pinch: boolean }[];
  modelMs: number;
}

const CONFIDENCE = 0.5;
const DRAWS_A_FRAME = 2;
/** Following the pixels through a frame takes this share of a read. */
const FOLLOWING = 0.08;

const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Plays frames to a new tracker. No time passes but that which the machine is charged. */
export async function simulate(frames: Pixels[], models: Models, play: Play): Promise<Take> {
  const { machine, from = 0, count = frames.length } = play;
  const take: Take = { trace: [], readings: [], modelMs: 0 };
  let now = 0;
  let work: { dueAt: number; finish(): void } | undefined;
  const charged: Models = {
    palms: (view) => ((take.modelMs += machine.palms), models.palms(view)),
    landmarks: (view) => ((take.modelMs += machine.full), models.landmarks(view)),
    quick: (view) => ((take.modelMs += machine.lite), models.quick!(view)),
  };

  const tracker = new Tracker({ onReady() {}, onFailure() {} }, (backend) => ({
    backend,
    load: async () => {},
    end() {},
    detect(request) {
      const before = take.modelMs;
      const found = detect(charged, request);
      const elapsedMs = take.modelMs - before;
      return new Promise((resolve) => {
        work = { dueAt: now + elapsedMs, finish: () => resolve({ hand: found, elapsedMs }) };
      });
    },
  }));
  tracker.use([{ model: 'auto', processor: 'cpu' }], CONFIDENCE);
  await settle();

  const passUntil = async (time: number) => {
    while (work && work.dueAt <= time) {
      const { dueAt, finish } = work;
      [now, work] = [dueAt, undefined];
      finish();
      await settle();
    }
    now = time;
  };
  const [throttle, rate] = [new FrameThrottle(false), new RateLimit()];
  for (let index = 0; index < count; index++) {
    const time = index * FRAME_MS;
    await passUntil(time + FOLLOWING * machine.full);
    if (rate.admits(time)) {
      const { hand } = tracker.track(frames[(from + index) % frames.length]!, time, DEFAULT_REACH);
      rate.gapMs = throttle.after(time, now, hand !== undefined).frameMs;
      take.readings.push({ time, plays: hand?.isConfirmed === true, pinch: hand?.pinch === true });
    }
    for (let draw = 0.5; draw < DRAWS_A_FRAME; draw++) {
      await passUntil(time + (draw / DRAWS_A_FRAME) * FRAME_MS);
      const point = tracker.pointerAt(now);
      take.trace.push({ time: now, point: point && toCells({ ...point, x: 1 - point.x }) });
    }
  }
  return take;
}
