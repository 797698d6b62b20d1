import type { WorkEvent } from '../../src/common/messages';
import type { Input } from '../../src/common/results';
import type { Signal } from '../input/signals';
import type { Game, Interlude, Phase } from './game';
import { distance } from '../base/geometry';
import type { SavedRun } from './savedRun';

export type PauseReason =
  | 'player'
  | 'focus'
  | 'away'
  | 'hand'
  | 'camera'
  | 'restart'
  | 'quit'
  | 'newDeal'
  | 'dealing'
  | 'cutOff'
  | WorkEvent;

/** The phases, with the two ways of coming back from a pause told apart. */
export type Step = Phase | 'countdown' | 'rejoining';

const COUNTDOWN_BEAT_MS = 600;
const END_GUARD_MS = 500;
/** How long a hand is within the reach before a game starts. */
export const HAND_WAIT_MS = 1000;
const CHOOSING_PACE = 0.2;
/** A tracker that misses a frame or two has not lost the hand. */
const HAND_GAP_MS = 300;
/** A longer gap is a stall, which the game does not catch up on. */
const LONGEST_FRAME_MS = { realTime: 100, turnBased: 1000 };

/** A run is scored by the last of these that steered it, so a hand run is by hand alone. */
const TAKE_OVER: readonly Input[] = ['hand', 'mouse', 'keys'];

/** One game from its deal to its end. It knows no DOM and no clock. */
export class Run<State, Intent> {
  state: State;
  step: Step;
  reason: PauseReason = 'away';
  /** What the run is scored by. */
  input: Input | undefined;
  /** Milliseconds spent in this step. On the ready screen, only those with a hand in view. */
  stepMs = 0;
  /** The hand points at a button, so the ready screen gives it more time. */
  choosing = false;
  /** The input that steered last, whose movements the game follows. */
  private steering: Input | undefined;
  private handGoneMs = Infinity;
  /** Keys pressed during the countdown act when play goes on, once for each direction. */
  private waiting: Extract<Signal, { direction: unknown }>[] = [];

  constructor(
    private readonly game: Game<State, Intent>,
    saved: Pick<SavedRun<State>, 'state' | 'input' | 'started'>,
  ) {
    this.state = saved.state;
    this.input = this.steering = saved.input;
    if (game.rules.outcome(saved.state)) this.step = 'over';
    else if (saved.started) this.step = 'paused';
    else this.step = game.pace === 'realTime' ? 'ready' : 'playing';
  }

  get phase(): Phase {
    return this.step === 'countdown' || this.step === 'rejoining' ? 'paused' : this.step;
  }

  get interlude(): Interlude<Intent> | undefined {
    return this.step === 'playing' ? this.game.interlude?.(this.state) : undefined;
  }

  /** The game is over, or one of its levels is. */
  get ended(): boolean {
    return this.step === 'over' || this.interlude?.phase === 'over';
  }

  /** The keys of a player who has only just lost are still meant for the game. */
  get justEnded(): boolean {
    return this.ended && this.stepMs < END_GUARD_MS;
  }

  /** The number that the countdown shows, or 0. */
  get count(): number {
    return this.step === 'countdown' ? 3 - Math.floor(this.stepMs / COUNTDOWN_BEAT_MS) : 0;
  }

  get underWay(): boolean {
    return this.step !== 'ready' && this.step !== 'over';
  }

  get byHand(): boolean {
    return this.steering === 'hand';
  }

  private get byPointer(): boolean {
    return this.byHand || this.steering === 'mouse';
  }

  get handInView(): boolean {
    return this.handGoneMs < Math.min(HAND_GAP_MS, this.game.lostHandMs);
  }

  /** True if the game took the signal. */
  hear(signal: Signal): boolean {
    if (signal.type === 'palm') this.seeHand(signal.away);
    if (!this.follows(signal)) return false;
    if (this.phase === 'paused') {
      this.hearInPause(signal);
      return false;
    }
    const opens = isDeliberate(signal) && signal.input !== 'hand';
    if (this.step === 'over' || (this.step === 'ready' && !opens)) return false;
    const intent = this.game.controls(signal, this.state);
    if (intent === undefined) return false;
    if (this.step === 'ready') this.enter('playing');
    const first = this.game.pace === 'realTime' && !this.steering && signal.type !== 'release';
    if (first || isDeliberate(signal)) this.steerBy(signal.input);
    this.act(intent);
    return true;
  }

  act(intent: Intent): void {
    if (this.step === 'playing') this.moveTo(this.game.rules.act(this.state, intent));
  }

  advance(elapsedMs: number): void {
    const ms = Math.min(elapsedMs, LONGEST_FRAME_MS[this.game.pace]);
    this.handGoneMs += ms;
    this.stepMs += ms;
    if (this.step === 'ready') {
      if (this.choosing) this.stepMs -= ms * (1 - CHOOSING_PACE);
      if (!this.handInView) this.stepMs = 0;
      else if (this.stepMs >= HAND_WAIT_MS) this.start('hand');
    } else if (this.step === 'paused' || this.ended) {
      return;
    } else if (this.byHand && this.handGoneMs >= this.game.lostHandMs) {
      this.pause('hand');
    } else if (this.step === 'playing') {
      this.moveTo(this.game.rules.advance(this.state, ms));
    } else if (this.step === 'countdown' && this.count <= 0) {
      this.enter('playing');
      for (const signal of this.waiting.splice(0)) this.hear(signal);
    }
  }

  /** Without an input, the first to steer decides what the run is scored by. */
  start(input?: Input): void {
    if (this.step !== 'ready') return;
    if (input) this.steerBy(input);
    this.enter('playing');
  }

  pause(reason: PauseReason): void {
    if (!this.underWay) return;
    // These two say less than any reason already shown.
    if (this.step === 'paused' && (reason === 'focus' || reason === 'away')) return;
    this.reason = reason;
    this.waiting = [];
    this.state = this.game.rules.release?.(this.state) ?? this.state;
    this.enter('paused');
  }

  resume(): void {
    if (this.step !== 'paused' || this.reason === 'dealing') return;
    if (this.game.pace === 'turnBased') {
      if (this.byHand && !this.handInView) this.steering = undefined;
      this.enter('playing');
    } else if (this.byHand && !this.handInView) this.reason = 'hand';
    else this.enter(this.game.rejoinAt && this.byPointer ? 'rejoining' : 'countdown');
  }

  /** Goes on with a run by another input, such as the keys when the camera has failed. */
  takeOver(input: Input): void {
    if (this.phase !== 'paused') return;
    this.steerBy(input);
    this.enter('paused');
    this.resume();
  }

  /** The mouse has left the panel, and may come back anywhere. */
  loseMouse(): void {
    if (this.step === 'playing' && this.steering === 'mouse' && this.game.rejoinAt) {
      this.enter('rejoining');
    }
  }

  private seeHand(away: boolean): void {
    // A hand may lead the snake off the board, but it starts nothing from there.
    if (away && this.step === 'ready') return;
    this.handGoneMs = 0;
    if (this.step === 'paused' && this.reason === 'hand') this.resume();
  }

  private follows({ type, input }: Signal): boolean {
    if (type === 'point' || type === 'palm') return input === (this.steering ?? input);
    if (this.game.pace === 'turnBased') return true;
    // A click that only fetches the keyboard does not take a hand run over.
    if (input === 'mouse') return !(this.byHand && this.step === 'playing');
    // A hand that has gone back to the keyboard may still be in view.
    return input === 'keys' || this.byHand;
  }

  private hearInPause(signal: Signal): void {
    const waitsForPointer =
      this.step === 'rejoining' ||
      (this.step === 'paused' && (this.reason === 'camera' || (this.byHand && !this.handInView)));
    if (isDeliberate(signal) && signal.input !== 'hand' && signal.input !== this.steering) {
      const steers = this.game.controls(signal, this.state) !== undefined;
      if (waitsForPointer && steers) this.takeOver(signal.input);
    }
    if (this.step === 'countdown') {
      if (signal.type === 'press' || signal.type === 'swipe') {
        const others = this.waiting.filter(({ direction }) => direction !== signal.direction);
        this.waiting = [...others, signal];
      } else if (signal.type === 'release') this.waiting.push(signal);
      // A hand has no other way to stay on the pause screen.
      else if (signal.type === 'grab' && signal.input === 'hand') this.pause('player');
    } else if (this.step === 'rejoining' && (signal.type === 'point' || signal.type === 'grab')) {
      const head = this.game.rejoinAt?.(this.state);
      if (head && distance(signal.at, head) <= head.radius) this.enter('playing');
    }
  }

  private steerBy(input: Input): void {
    this.steering = input;
    if (!this.input || TAKE_OVER.indexOf(input) > TAKE_OVER.indexOf(this.input)) this.input = input;
  }

  private moveTo(state: State): void {
    const hadEnded = this.ended;
    this.state = state;
    if (this.game.rules.outcome(state)) this.enter('over');
    else if (this.ended && !hadEnded) this.stepMs = 0;
  }

  private enter(step: Step): void {
    this.step = step;
    this.stepMs = 0;
  }
}

function isDeliberate({ type }: Signal): boolean {
  return type === 'press' || type === 'swipe' || type === 'grab';
}
