import type { Point } from '../../base/geometry';
import type { Frame } from './pose';
import { CHANNELS, halve, type Layer } from './pyramid';

/** In thumbnail pixels. A cell's mean is free of the sensor's noise. */
const CELL = 8;
/** In levels of brightness and redness together. Brightening a dim frame brings out its noise. */
const CHANGE = 22;

export class Changes {
  /** Each cell as it was after its last change, so that a slow move adds up. */
  private settled: Layer | undefined;
  private changedAt: number[] = [];

  see({ pyramid, capturedAt, gain }: Frame): void {
    const now = halve(pyramid[2]);
    const { values } = (this.settled ??= now);
    const difference = (at: number): number => (now.values[at] ?? 0) - (values[at] ?? 0);
    const cells = now.width * now.height;
    // A camera that adjusts its exposure changes every cell, and moves nothing.
    const all = Int16Array.from({ length: cells }, (_, cell) => difference(cell * CHANNELS));
    const exposure = all.sort()[cells >> 1] ?? 0;
    for (let cell = 0, at = 0; cell < cells; cell++, at += CHANNELS) {
      values[at] = (values[at] ?? 0) + exposure;
      if (Math.abs(difference(at)) + Math.abs(difference(at + 1)) < CHANGE * Math.sqrt(gain))
        continue;
      this.changedAt[cell] = capturedAt;
      values.set(now.values.subarray(at, at + CHANNELS), at);
    }
  }

  since(time: number): Point[] {
    const width = this.settled?.width ?? 1;
    return this.changedAt.flatMap((at, cell) =>
      at > time
        ? { x: ((cell % width) + 0.5) * CELL, y: (Math.floor(cell / width) + 0.5) * CELL }
        : [],
    );
  }
}
