import { type Input, TAKE_OVER } from '../../src/common/results';
import type { RunFacts } from '../../src/common/savedRun';
import type { Action } from '../input/actions';
import type { Game } from './game';

/** A tracker that misses a frame or two has not lost the hand. */
const HAND_GAP_MS = 300;
/** How long the hand may be out of view before the game pauses. */
const LOST_HAND_MS = { realTime: 500, turnBased: 2000 };

const takesOver = (input: Input, from: Input): boolean =>
  TAKE_OVER.indexOf(input) > TAKE_OVER.indexOf(from);

export class Steering {
  /** The input that steered last, whose movements the game follows. */
  by: Input | undefined;
  handGoneMs = Infinity;

  constructor(
    private readonly game: Pick<Game<never, never>, 'pace'>,
    /** What the run is scored by. */
    public input: Input | undefined,
    public movesBy?: RunFacts['movesBy'],
  ) {
    this.by = input;
  }

  get byHand(): boolean {
    return this.by === 'hand';
  }

  get handInView(): boolean {
    return this.handGoneMs < HAND_GAP_MS;
  }

  get hasLostHand(): boolean {
    return this.byHand && this.handGoneMs >= LOST_HAND_MS[this.game.pace];
  }

  get missesHand(): boolean {
    return this.byHand && !this.handInView;
  }

  giveTo(input: Input): void {
    this.by = input;
    if (!this.input || (this.game.pace === 'realTime' && takesOver(input, this.input)))
      this.input = input;
  }

  /**
   * A turn-based run is scored by the input that has made most of its moves. Once the ledger may
   * have it, `isEntered`, it can only be taken over, since that is how the ledger tells its latest entry.
   */
  countMove(input: Input, isEntered: boolean): void {
    const movesBy = { ...this.movesBy, [input]: (this.movesBy?.[input] ?? 0) + 1 };
    const { input: before = input } = this;
    this.movesBy = movesBy;
    const leads = (movesBy[input] ?? 0) > (movesBy[before] ?? 0);
    if (leads && (!isEntered || takesOver(input, before))) this.input = input;
  }

  follows({ type, input }: Action, isPlaying: boolean): boolean {
    if (type === 'point' || type === 'palm') return input === (this.by ?? input);
    if (this.game.pace === 'turnBased') return true;
    // A click that only fetches the keyboard does not take a hand run over.
    if (input === 'mouse') return !(this.byHand && isPlaying);
    // A hand that has gone back to the keyboard may still be in view.
    return input === 'keys' || this.byHand;
  }
}
