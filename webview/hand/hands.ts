import type { Point } from '../base/geometry';
import { isAlsoIn, looksAlike, type Sighting, STIR } from './flow/likeness';
import type { Frame } from './flow/pose';
import { INDEX, isStraight, type Landmarks, MIDDLE, RING, travel } from './landmarks';
import { Track } from './track';
import { Trust } from './trust';

/** A hand that has not stirred for this long is idle, and a moving one may take the pointer. */
const IDLE_MS = 1500;
/** A curled hand that has not stirred for this long props up a chin. */
const PROPPING_MS = 10_000;
/** A hand that is found within this time, and this many palm sizes, is the one that was lost. */
const RETURN = { ms: 3000, palms: 1.5 };
/** Whether a hand has moved is judged by a few earlier frames. */
const MEMORY = { everyMs: 400, frames: 6 };
/** A resting hand may be covered for this long, as by the playing one. */
const COVERED_MS = 1000;
const MOST_RESTING = 3;

/** It points, is open or pinches. */
const isUncurled = (hand: Landmarks): boolean =>
  [INDEX, MIDDLE, RING].some((finger) => isStraight(hand, finger));

export class Hands {
  playing: Track | undefined;
  private others: { readonly sighting: Sighting; seenAt: number }[] = [];
  private lost: Track | undefined;
  private anyHasPlayed = false;
  private earlier: Frame[] = [];
  private now = 0;

  constructor(private readonly isAway: (fingertip: Point) => boolean) {}

  /** The hands that lie still where they were found, the latest last. */
  get resting(): Landmarks[] {
    const seen = this.others.filter(({ seenAt }) => seenAt === this.now);
    return seen.map(({ sighting }) => sighting.landmarks);
  }

  /** No hand plays, or the one that does would give way to another. */
  get isOpen(): boolean {
    const { playing } = this;
    if (!playing) return true;
    return this.now - playing.stirredAt > IDLE_MS || this.isAway(playing.aim);
  }

  /** What may be a face must not take the pointer from a hand. */
  get needsSureRival(): boolean {
    const { playing } = this;
    return playing?.trust.isConfirmed === true && !this.isAway(playing.aim);
  }

  see(frame: Frame): void {
    const now = (this.now = frame.capturedAt);
    if (now - (this.earlier.at(-1)?.capturedAt ?? -Infinity) >= MEMORY.everyMs) {
      this.earlier = [...this.earlier, frame].slice(-MEMORY.frames);
    }
    for (const other of this.others) if (looksAlike(other.sighting, frame)) other.seenAt = now;
    this.others = this.others.filter(({ seenAt }) => now - seenAt < COVERED_MS);
    this.playing?.carry(frame);
    this.anyHasPlayed ||= this.playing?.trust.isConfirmed === true;
    if (this.playing && this.hasComeToRest(this.playing)) this.retire();
  }

  isResting(hand: Landmarks): boolean {
    return this.others.some(({ sighting }) => travel(sighting.landmarks, hand) < STIR);
  }

  lose(): void {
    this.lost = this.playing;
    this.playing = undefined;
  }

  /** A search has found a hand, which takes the pointer or else is known to rest. */
  meet(found: Sighting, isSure: boolean, since: readonly Frame[]): void {
    if (!isSure && this.needsSureRival) return;
    const trust = new Trust(isSure, found.frame.capturedAt);
    const track = new Track(found, this.lastStirOf(found), trust);
    for (const frame of since) track.carry(frame);
    if (!this.deservesPointer(track)) {
      this.remember(found);
      return;
    }
    this.retire();
    this.others = this.others.filter(
      ({ sighting }) => travel(sighting.landmarks, found.landmarks) > 1,
    );
    this.playing = track;
  }

  private lastStirOf(found: Sighting): number {
    const { capturedAt } = found.frame;
    const before = this.earlier.findLast(
      (frame) => frame.capturedAt < capturedAt && !isAlsoIn(found, frame),
    );
    return before ? Math.min(capturedAt, before.capturedAt + MEMORY.everyMs) : -Infinity;
  }

  private deservesPointer({ found, pose, stirredAt }: Track): boolean {
    const { playing, lost, now } = this;
    if (this.isAway(pose.tip)) return false;
    if (playing) {
      if (this.isAway(playing.aim)) return stirredAt > -Infinity;
      const asReady = isUncurled(found.landmarks) || !isUncurled(playing.found.landmarks);
      return this.isOpen && asReady && stirredAt > playing.stirredAt;
    }
    const returns =
      lost !== undefined &&
      now - lost.found.frame.capturedAt < RETURN.ms &&
      travel(lost.found.landmarks, found.landmarks) < RETURN.palms;
    // A hand that was already up as the camera came on has had no chance to be seen moving.
    return stirredAt > -Infinity || returns || (!this.anyHasPlayed && isUncurled(found.landmarks));
  }

  private hasComeToRest({ aim, stirredAt, found, gestures }: Track): boolean {
    const stillMs = this.now - stirredAt;
    if (this.isAway(aim)) return stillMs > IDLE_MS;
    return stillMs > PROPPING_MS && !isUncurled(found.landmarks) && !gestures.pinchedFrom;
  }

  private retire(): void {
    if (this.playing) this.remember(this.playing.found);
    this.playing = this.lost = undefined;
  }

  private remember(sighting: Sighting): void {
    const apart = this.others.filter(
      (other) => travel(other.sighting.landmarks, sighting.landmarks) > 1,
    );
    this.others = [...apart, { sighting, seenAt: this.now }].slice(-MOST_RESTING);
  }
}
