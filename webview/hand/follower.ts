import { DEFAULT_REACH, type Reach } from '../../src/common/settings';
import { distance, type Point, type Size } from '../base/geometry';
import { gainFor, lightOf } from './flow/light';
import { isAlsoIn, type Sighting } from './flow/likeness';
import type { Frame, Pose } from './flow/pose';
import { buildPyramid, type Pixels } from './flow/pyramid';
import { isFist } from './gestures';
import { Hands } from './hands';
import { INDEX_TIP, joint, palmCentre, palmSize, type Landmarks } from './landmarks';
import { SEARCH_ROOM, SearchPlanner, viewAround } from './searchPlanner';
import type { HandReading, Sight } from './reading';
import { type Region, regionOfHand } from './region';
import type { Track } from './track';
import { magnitude } from './vectors';
import type { Found, Look, LookKind } from './worker/messages';

/** Of the frames that come while the model works, no more than these are kept. */
const MOST_FRAMES = 12;
/** A frame that is darker on average is brightened to this. */
const WELL_LIT = 0.4;
/** The model checks a hand this often even if its pixels leave no doubt. */
const CHECK_MS = 700;
/** A fast hand is read with room for the pixels to be wrong. A close view shows a pinch best. */
const FAST_ROOM = 1.15;
/** In palm sizes a millisecond. */
const FAST = 0.002;
/**
 * Views narrower than this share of the frame show a far hand, which is soon gone from them. The
 * lite model is better there for being quick. It mixes up the fingers of a near one.
 */
const QUICK_BELOW = { search: 0.75, read: 0.31 };
/** Changes within this share of a hand's region are its own. */
const OWN_CHANGES = 0.7;
/** In palm sizes. Two hands cannot have their palms closer than this. */
const SAME_PALM = 0.75;

const sharePalm = (one: Landmarks, other: Landmarks): boolean =>
  distance(palmCentre(one), palmCentre(other)) < SAME_PALM * palmSize(other);

/** To follow the playing hand, to look at it afresh, or to seek another. */
type Purpose = 'follow' | 'check' | 'seek';

interface Followed {
  readonly track: Track;
  readonly pose: Pose;
}

/** What the model is working on, and the frames that have come since. */
interface Question {
  readonly frame: Frame;
  readonly about: Followed | undefined;
  readonly purpose: Purpose;
  readonly look: Look;
  since: Frame[];
}

export class Follower {
  private readonly hands = new Hands((fingertip) => this.isAway(fingertip));
  private readonly searches = new SearchPlanner();
  private latest: Frame | undefined;
  private question: Question | undefined;
  private searchedLast = false;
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
    const { playing: track } = this.hands;
    const task = this.nextTask(frame, track);
    this.searchedLast = task?.purpose === 'seek';
    this.question = task && {
      ...task,
      frame,
      since: [],
      about: track && { track, pose: track.pose },
    };
    return task?.look;
  }

  answer(found: Found | undefined): void {
    const { question, hands } = this;
    this.question = undefined;
    if (!question) return;
    const { frame, since, purpose, look } = question;
    if (found) this.searches.sawHand(regionOfHand(found.landmarks));
    const about = question.about?.track === hands.playing ? question.about : undefined;
    if (found && about && this.isOwn({ landmarks: found.landmarks, frame }, about, purpose)) {
      const { track, pose } = about;
      track.anchor({ landmarks: found.landmarks, frame }, pose, since);
      if (look.kind === 'read') track.trust.wasRead(found.isSure);
      else if (!look.isQuick) track.trust.foundAfresh(found.isSure, frame.capturedAt);
      return;
    }
    const isLost =
      purpose === 'follow'
        ? about?.track.miss(frame)
        : purpose === 'check' && about?.track.trust.doubt(frame.capturedAt);
    if (isLost) hands.lose();
    const other = look.kind === 'search' && found;
    if (other) hands.meet({ landmarks: other.landmarks, frame }, other.isSure, since);
    if (isLost || other) this.searches.renew();
  }

  pointerAt(now: number): Point | undefined {
    const pointer = this.hands.playing?.pointerAt(now);
    return pointer && this.mirror(pointer);
  }

  /** Any search may come upon the playing hand, or upon another. */
  private isOwn(found: Sighting, { track, pose }: Followed, purpose: Purpose): boolean {
    const isInPlace = [pose, track.found].some((own) => sharePalm(own.landmarks, found.landmarks));
    if (purpose !== 'follow') return isInPlace;
    // It may have outrun the pixels, but not to where a hand has been all along.
    const hasLeapt = (): boolean => !isAlsoIn(found, track.found.frame);
    return !this.hands.isResting(found.landmarks) && (isInPlace || hasLeapt());
  }

  private nextTask(
    frame: Frame,
    track: Track | undefined,
  ): Pick<Question, 'purpose' | 'look'> | undefined {
    const { hands } = this;
    const now = frame.capturedAt;
    const needsCheck = track?.misses === 0 && track.trust.wantsFreshLook(now);
    const isDue =
      track && (needsCheck || track.isInDoubt || now - track.found.frame.capturedAt > CHECK_MS);
    // The hand that plays and the search for another take turns.
    const elsewhere = hands.isOpen && !(isDue && this.searchedLast) && this.searchRegion(frame);
    if (elsewhere) {
      const known = track?.misses === 0 ? [...hands.resting, track.pose.landmarks] : hands.resting;
      const look = this.look({ kind: 'search', known }, elsewhere, !hands.needsSureRival);
      return { purpose: 'seek', look };
    }
    if (!isDue) return undefined;
    const { landmarks, velocity } = track.pose;
    const own = regionOfHand(landmarks);
    // A hand that was missed is searched for nearby, and read where it was last found, by turns.
    if (needsCheck || track.misses % 2 === 1) {
      const region = viewAround(own.centre, own.side * SEARCH_ROOM, this.size);
      const look = this.look({ kind: 'search', known: hands.resting }, region, !needsCheck);
      return { purpose: needsCheck ? 'check' : 'follow', look };
    }
    const isFast = magnitude(velocity.palm) > FAST * palmSize(landmarks);
    // Fingers that close quickly drag the pixels of the palm along.
    const expected = track.misses > 0 ? regionOfHand(track.found.landmarks) : own;
    const region = { ...expected, side: expected.side * (isFast ? FAST_ROOM : 1) };
    return { purpose: 'follow', look: this.look({ kind: 'read' }, region, isFast) };
  }

  private look(what: LookKind, region: Region, isUrgent: boolean): Look {
    const { size } = this;
    const isFar = region.side < QUICK_BELOW[what.kind] * Math.max(size.width, size.height);
    return { ...what, region, size, isQuick: isUrgent && isFar };
  }

  private searchRegion(frame: Frame): Region | undefined {
    const { playing } = this.hands;
    const own = playing?.misses === 0 ? regionOfHand(playing.pose.landmarks) : undefined;
    return this.searches.next(
      frame,
      (change) =>
        !this.isAway(change) && !(own && distance(change, own.centre) < own.side * OWN_CHANGES),
    );
  }

  private read(track: Track, capturedAt: number): HandReading {
    const { tip, palm, aim } = track.read(capturedAt);
    return {
      capturedAt,
      isConfirmed: track.trust.isConfirmed,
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
