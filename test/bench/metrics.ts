import { magnitude, times } from '../../webview/hand/vectors';
import { between, distance, minus, type Point } from '../../webview/base/geometry';
import { FRAME_MS, isInReach } from './camera/format';
import type { Leg } from './paths';
import { mean, rootMeanSquare } from './report';

/** Each change of a point that a page draws, in milliseconds from the start of the film. */
export type Trace = { time: number; point: Point | undefined }[];
export type Truth = (time: number) => Point | undefined;
export type Period = Pick<Leg, 'from' | 'until'>;

const STEP_MS = 4;

/** What was on show at even steps of time: a drawn point stays until the next is drawn. */
function shown(trace: Trace, periods: Period[]): Trace {
  const samples: Trace = [];
  let next = 0;
  for (const { from, until } of periods) {
    for (let time = from; time < until; time += STEP_MS) {
      while (next < trace.length && trace[next]!.time <= time) next++;
      samples.push({ time, point: trace[next - 1]?.point });
    }
  }
  return samples;
}

function offsets(samples: Trace, truth: Truth, shiftMs = 0): Point[] {
  return samples.flatMap(({ time, point }) => {
    const real = truth(time - shiftMs);
    return point && real ? [minus(point, real)] : [];
  });
}

function scatter(points: Point[]): number {
  const centre = { x: mean(points.map(({ x }) => x)), y: mean(points.map(({ y }) => y)) };
  return rootMeanSquare(points.map((point) => distance(point, centre)));
}

/** The shift in time that best aligns the drawn pointer with the true path. */
export function lagMs(trace: Trace, truth: Truth, periods: Period[]): number {
  const samples = shown(trace, periods);
  const shifts = Array.from({ length: 400 }, (_, index) => index - 50);
  const misfits = shifts.map((shift) => scatter(offsets(samples, truth, shift)));
  return shifts[misfits.indexOf(Math.min(...misfits))]!;
}

export function distances(trace: Trace, truth: Truth, periods: Period[]): number[] {
  return offsets(shown(trace, periods), truth).map(magnitude);
}

export function tremor(trace: Trace, truth: Truth, periods: Period[]): number {
  return scatter(offsets(shown(trace, periods), truth));
}

/** How far the pointer goes past the end of a dash, along it, during the stop that follows. */
export function overshoot(trace: Trace, dash: Leg, stop: Period): number {
  const way = minus(dash.at(1), dash.at(0));
  const heading = times(way, 1 / magnitude(way));
  const past = offsets(shown(trace, [stop]), () => dash.at(1));
  return Math.max(0, ...past.map(({ x, y }) => x * heading.x + y * heading.y));
}

export function percentShown(trace: Trace, period: Period): number {
  return 100 * mean(shown(trace, [period]).map(({ point }) => (point ? 1 : 0)));
}

/** The path of the one fingertip that is labelled in each frame. */
export function pathThrough(tips: Point[][]): Truth {
  return (time) => {
    const place = time / FRAME_MS;
    const [before, after] = [tips[Math.floor(place)]?.[0], tips[Math.ceil(place)]?.[0]];
    return before && after ? between(before, after, place % 1) : undefined;
  };
}

/**
 * Of the time in which a fingertip is within the reach, the share in which the pointer is not
 * within 2 cells of where one was in the last 100 ms. `tips` has each frame's fingertips.
 */
export function percentOff(trace: Trace, tips: Point[][]): number {
  const frameAt = (time: number) => Math.max(0, Math.floor(time / FRAME_MS));
  const counted = shown(trace, [{ from: 0, until: tips.length * FRAME_MS }]).filter(({ time }) =>
    tips[frameAt(time)]?.some(isInReach),
  );
  const isOn = ({ time, point }: Trace[number]) =>
    point &&
    tips
      .slice(frameAt(time - 100), frameAt(time) + 1)
      .flat()
      .some((tip) => distance(tip, point) <= 2);
  return 100 * mean(counted.map((sample) => (isOn(sample) ? 0 : 1)));
}

export function longestLossMs(trace: Trace, period: Period): number {
  let [longest, loss] = [0, 0];
  for (const { point } of shown(trace, [period])) {
    loss = point ? 0 : loss + STEP_MS;
    longest = Math.max(longest, loss);
  }
  return longest;
}
