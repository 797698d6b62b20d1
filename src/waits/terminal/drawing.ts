/* eslint-disable no-control-regex -- control codes are what this file reads */

/** The editor holds a terminal's output back until it pauses for this long. */
export const BATCH_GAP_MS = 50;
/** An answer to one key may take this many frames. */
const FRAMES_AT_ONCE = 3;
const FRAMES_KEPT = 64;
/** The ways in which programs begin to draw again, the surest first. */
const FRAME_MARKS = [/\x1b\[\?2026h/, /\x1b\[\?25l/, /\x1b\[1?G/, /\r(?![\r\n])/, /\x1b\[\d*A/];

const linesIn = (text: string): number => text.split('\n').length - 1;

/** When and how much a program draws, and never what. */
export class Drawing {
  /** The start of the frames that have followed each other with no pause. */
  since: number;
  private lastAt: number;
  private draws = 0;
  private usualMark: RegExp | undefined;
  private frames: { size: number; lines: number; wasHeld: boolean }[] = [];

  constructor(now: number) {
    [this.since, this.lastAt] = [now, now];
  }

  static isRedraw(drawn: string): boolean {
    return FRAME_MARKS.some((mark) => mark.test(drawn));
  }

  /** Returns when these frames began. A longer gap than `pauseMs` before them begins the count anew. */
  add(drawn: string, now: number, pauseMs: number): number {
    const mark = FRAME_MARKS.find((one) => one === this.usualMark || one.test(drawn));
    // A chunk may begin in the middle of a frame.
    const [restOfLast = '', ...frames] = mark ? drawn.split(mark) : ['', drawn];
    const last = this.frames.at(-1);
    if (last)
      [last.size, last.lines] = [last.size + restOfLast.length, last.lines + linesIn(restOfLast)];
    const wasHeld = frames.length > FRAMES_AT_ONCE;
    if (wasHeld) this.usualMark = mark;
    const beganAt = wasHeld ? Math.max(this.lastAt, now - frames.length * BATCH_GAP_MS) : now;
    if (beganAt - this.lastAt > pauseMs) this.restart(beganAt);
    this.lastAt = now;
    this.draws += wasHeld ? frames.length : 1;
    const latest = frames
      .slice(-FRAMES_KEPT)
      .map((frame) => ({ size: frame.length, lines: linesIn(frame), wasHeld }));
    this.frames = [...this.frames, ...latest].slice(-FRAMES_KEPT);
    return beganAt;
  }

  restart(now: number): void {
    [this.since, this.lastAt, this.draws] = [now, now, 0];
  }

  isSteady(forMs: number, everyMs: number): boolean {
    const lastedMs = this.lastAt - this.since;
    return lastedMs >= forMs && lastedMs <= this.draws * everyMs;
  }

  /**
   * A program that draws faster than the editor's gap seems as still while it works as when it has
   * stopped. But one that stops replaces its spinner, in a frame with far more text or lines.
   */
  get mayBeHeldBack(): boolean {
    const { frames } = this;
    if (2 * frames.filter(({ wasHeld }) => wasHeld).length < frames.length) return false;
    return (['size', 'lines'] as const).every((measure) => {
      const values = frames.map((frame) => frame[measure]);
      const last = Math.max(...values.splice(-FRAMES_AT_ONCE));
      return last <= 2 * (values.sort((a, b) => a - b)[Math.floor(0.9 * values.length)] ?? 0);
    });
  }
}
