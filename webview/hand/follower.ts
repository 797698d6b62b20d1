import { DEFAULT_REACH, type Reach } from '../../src/common/settings';
import { distance, type Point, type Size } from '../base/geometry';
import { gainFor, lightOf } from './flow/light';
import type { Frame, Pose } from './flow/pose';
import { buildPyramid, type Pixels } from './flow/pyramid';
import { isFist } from './gestures';
import { Hands } from './hands';
import { INDEX_TIP, joint, palmCentre, palmSize, type Landmarks } from './landmarks';
import { closestView, SearchPlanner } from './searchPlanner';
import type { HandReading, Sight } from './reading';
import { type Region, regionOfHand } from './region';
import type { Track } from './track';
import { magnitude } from './vectors';
import type { Look } from './worker/messages';

/** Of the frames that come while the model works, no more than these are kept. */
const MOST_FRAMES = 12;
/** A frame that is darker on average is brightened to this. */
const WELL_LIT = 0.4;
/** The model checks a hand this often even if its pixels leave no doubt. */
const CHECK_MS = 700;
/** A hand is read with room for the pixels to have been wrong. A close view shows a pinch best. */
const ROOM = { slow: 1, fast: 1.15, afterMiss: 1.3, search: 2 };
/** In palm sizes a millisecond. */
const FAST = 0.002;
/** A hand that has kept its place for this long may be about to pinch. */
const SETTLED_MS = 400;
/** Changes within this share of a hand's region are its own. */
const OWN_CHANGES = 0.7;
/** In palm sizes. Two hands cannot have their palms closer than this. */
const SAME_PALM = 0.75;

const sharePalm = (one: Landmarks, other: Landmarks): boolean =>
  distance(palmCentre(one), palmCentre(other)) < SAME_PALM * palmSize(other);

/** What the model is working on, and the frames that have come since. */
interface Question {
  readonly frame: Frame;
  readonly about: { readonly track: Track; readonly pose: Pose } | undefined;
  readonly seeksAnother: boolean;
  since: Frame[];
}

export class Follower {
  private readonly hands = new Hands((fingertip) => this.isAway(fingertip));
  private readonly searches = new SearchPlanner();
  private latest: Frame | undefined;
  private question: Question | undefined;
  private searchedLast = false;
  private readCarefully = false;
  private reach = DEFAULT_REACH;

  constructor(readonly size: Size) {}

  /** Takes the next camera frame, not mirrored. */
  see(pixels: Pixels, capturedAt: number, reach: Reach): Sight {
    this.reach = reach;
    const { hands, question } = this;
    const light = lightOf(pixels);
    const gain = gainFor(light.brightness, WELL_LIT);
    const frame = { pyramid: buildPyramid(pixels, gain), capturedAt, gain };
    this.latest = frame;
    if (question) question.since = [...question.since, frame].slice(-MOST_FRAMES);
    this.searches.see(frame);
    hands.see(frame);
    const resting = hands.resting.map((hand) => ({
      landmarks: hand.map((landmark) => this.mirror(landmark)),
      fist: isFist(hand),
      inReach: !this.isAway(joint(hand, INDEX_TIP)),
    }));
    const hand = hands.playing && this.read(hands.playing, capturedAt);
    return { frame: this.size, light, hand, resting };
  }

  /** What the model should look at in the frame last seen. Undefined lets it rest. */
  ask(): Look | undefined {
    const frame = this.latest;
    if (!frame) return undefined;
    const { playing: track, isOpen, resting } = this.hands;
    const uncheckedMs = track ? frame.capturedAt - track.found.frame.capturedAt : 0;
    const isCareful = track !== undefined && this.mayPinch(track, frame.capturedAt);
    const isDue =
      track !== undefined &&
      (uncheckedMs > CHECK_MS || track.isInDoubt || (isCareful && !this.readCarefully));
    // The hand that plays and the search for another take turns.
    const region = isOpen && !(isDue && this.searchedLast) ? this.searchRegion(frame) : undefined;
    this.searchedLast = region !== undefined;
    const about = track && { track, pose: track.pose };
    if (region) {
      this.question = { frame, since: [], about, seeksAnother: true };
      return this.search(
        region,
        track?.misses === 0 ? [...resting, track.pose.landmarks] : resting,
      );
    }
    if (!isDue) return undefined;
    this.question = { frame, since: [], about, seeksAnother: false };
    this.readCarefully = isCareful;
    return this.lookFor(track, isCareful);
  }

  answer(landmarks: Landmarks | undefined): void {
    const { question, hands } = this;
    this.question = undefined;
    if (!question) return;
    const { frame, since, seeksAnother } = question;
    const about = question.about?.track === hands.playing ? question.about : undefined;
    // A search for another hand may come upon the playing one, in a pose that misled the pixels.
    const isOwn = (hand: Landmarks, ...places: { landmarks: Landmarks }[]): boolean =>
      seeksAnother
        ? places.some(({ landmarks: own }) => sharePalm(own, hand))
        : !hands.isResting(hand);
    if (landmarks && about && isOwn(landmarks, about.pose, about.track.found)) {
      about.track.anchor({ landmarks, frame }, about.pose, since);
    } else if (seeksAnother) {
      if (landmarks && hands.meet({ landmarks, frame }, since)) this.searches.renew();
    } else if (about?.track.miss(frame)) {
      hands.lose();
      this.searches.renew();
    }
  }

  pointerAt(now: number): Point | undefined {
    const pointer = this.hands.playing?.predictor.at(now);
    return pointer && this.mirror(pointer);
  }

  private mayPinch({ stirredAt, gestures, pose }: Track, now: number): boolean {
    const isSettled = now - stirredAt > SETTLED_MS && !this.isAway(pose.tip);
    return isSettled || gestures.pinchedFrom !== undefined;
  }

  /** A hand that was missed is searched for nearby, and read again, by turns. */
  private lookFor({ pose, misses, found }: Track, isCareful: boolean): Look {
    const { size } = this;
    // After two misses the pixels have probably strayed, as onto a wall of the colour of skin.
    const region = regionOfHand(misses === 2 ? found.landmarks : pose.landmarks);
    if (misses % 2 === 1) {
      const side = Math.max(region.side * ROOM.search, closestView(size));
      return this.search({ ...region, side, angle: 0 }, this.hands.resting);
    }
    const isFast = magnitude(pose.velocity.palm) > FAST * palmSize(pose.landmarks);
    const side = region.side * ROOM[misses > 0 ? 'afterMiss' : isFast ? 'fast' : 'slow'];
    return { kind: 'read', size, region: { ...region, side }, isCareful };
  }

  private search(region: Region, known: readonly Landmarks[]): Look {
    return { kind: 'search', size: this.size, region, known: known.map(palmCentre) };
  }

  private searchRegion(frame: Frame): Region | undefined {
    const { playing } = this.hands;
    const own = playing?.misses === 0 ? regionOfHand(playing.pose.landmarks) : undefined;
    return this.searches.next(
      frame,
      playing !== undefined,
      (change) =>
        !this.isAway(change) && !(own && distance(change, own.centre) < own.side * OWN_CHANGES),
    );
  }

  private read(track: Track, capturedAt: number): HandReading {
    const { tip, palm, aim } = track.read(capturedAt);
    return {
      capturedAt,
      stirredAt: track.stirredAt,
      away: this.isAway(aim),
      landmarks: track.pose.landmarks.map((landmark) => this.mirror(landmark)),
      tip: this.mirror(tip),
      palm: this.mirror(palm),
      aim: this.mirror(aim),
      fist: track.gestures.fist,
      pinch: track.gestures.pinchedFrom !== undefined,
      heldUntil: track.gestures.heldUntil,
    };
  }

  /** Below the reach or beside it. A hand above it is raised all the same. */
  private isAway(point: Point): boolean {
    const { x, y } = this.mirror(point);
    const { left, top, right, bottom } = this.reach;
    return y > bottom || (y >= top && (x < left || x > right));
  }

  private mirror({ x, y }: Point): Point {
    return { x: 1 - x / this.size.width, y: y / this.size.height };
  }
}
