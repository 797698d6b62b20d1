import { between, distance, minus, plus, type Point } from '../../webview/base/geometry';
import { resumeRandom, seedRandom } from '../../webview/base/random';
import { times } from '../../webview/hand/vectors';

export type Kind = 'settling' | 'rest' | 'regular' | 'irregular' | 'dash' | 'stop';

/** A stretch of the fingertip's path. Points are in Snake cells, times in milliseconds. */
export interface Leg {
  kind: Kind;
  from: number;
  until: number;
  at(fraction: number): Point;
}

export const BOARD_CELLS = 25;
/** High enough that the whole hand stays in the picture. */
const HOME = { x: 12.5, y: 10 };
const TURN = 2 * Math.PI;

/** Tuning uses one set of paths and the report another, so that no setting is fitted to it. */
const PATH_SETS = {
  tuning: { seed: 1, slowMs: 3600, fastMs: 1300, circleMs: 1700, heading: 0 },
  report: { seed: 2, slowMs: 4200, fastMs: 1150, circleMs: 1900, heading: 0.35 },
};
export type PathSet = keyof typeof PATH_SETS;

export class Path {
  readonly legs: Leg[] = [];

  get durationMs(): number {
    return this.legs.at(-1)?.until ?? 0;
  }

  get end(): Point {
    return this.legs.at(-1)?.at(1) ?? HOME;
  }

  at(time: number): Point {
    const leg = this.legs.find(({ until }) => time < until);
    return leg ? leg.at(Math.max(0, time - leg.from) / (leg.until - leg.from)) : this.end;
  }

  /** `offset` counts from where the last leg ended. */
  add(kind: Kind, ms: number, offset: (fraction: number) => Point = () => ({ x: 0, y: 0 })) {
    const { durationMs: from, end: start } = this;
    this.legs.push({ kind, from, until: from + ms, at: (part) => plus(start, offset(part)) });
  }

  /** Goes straight to a point. `pace` says how far along it is at each fraction of the time. */
  goTo(kind: Kind, point: Point, ms: number, pace = (fraction: number) => fraction) {
    const way = minus(point, this.end);
    this.add(kind, ms, (fraction) => times(way, pace(fraction)));
  }

  /** At one board width a second, to a dead stop. */
  dashTo(point: Point, boardCells: number) {
    this.goTo('dash', point, (distance(this.end, point) / boardCells) * 1000);
    this.add('stop', 610);
  }
}

/** How an arm reaches for something. */
const leastJerk = (t: number) => t ** 3 * (10 - 15 * t + 6 * t * t);

export function stillness(): Path {
  const path = new Path();
  path.add('settling', 1500);
  return path;
}

/** Rest, slow and fast sweeps, circles, sharp reversals, irregular reaches and sudden stops. */
export function allRound(set: PathSet): Path {
  const { seed, slowMs, fastMs, circleMs, heading } = PATH_SETS[set];
  const random = resumeRandom(seedRandom(seed));
  const path = stillness();
  const along = (cells: number) => times({ x: Math.cos(heading), y: Math.sin(heading) }, cells);
  const somewhere = (leastCells: number): Point => {
    const point = { x: 2 + 21 * random.fraction(), y: 3 + 14 * random.fraction() };
    return distance(point, path.end) >= leastCells ? point : somewhere(leastCells);
  };

  path.add('rest', 3000);
  path.add('regular', slowMs, (part) => along(8 * Math.sin(TURN * part)));
  path.add('regular', 3 * fastMs, (part) => along(9 * Math.sin(3 * TURN * part)));
  path.add('regular', 2 * circleMs, (part) => ({
    x: 5 * (Math.cos(2 * TURN * part) - 1),
    y: 5 * Math.sin(2 * TURN * part),
  }));
  for (const cells of [6, -6, 5, -7, 0]) path.goTo('regular', plus(HOME, along(cells)), 520);
  for (let reach = 0; reach < 14; reach++) {
    path.goTo('irregular', somewhere(3), 350 + 450 * random.fraction(), leastJerk);
  }
  for (let dash = 0; dash < 8; dash++) path.dashTo(somewhere(8), BOARD_CELLS);
  return path;
}

/** Sudden stops and returns along one line, which never crosses itself. */
export function toAndFro(boardCells: number): Path {
  const path = stillness();
  const [left, right] = [-15, 15].map((cells) => plus(HOME, { x: cells, y: cells / 8 }));
  for (const fraction of [1, 0.1, 0.6, 0.95, 0.4, 0, 0.8, 0.3, 0.9, 0.05]) {
    path.dashTo(between(left!, right!, fraction), boardCells);
  }
  return path;
}
