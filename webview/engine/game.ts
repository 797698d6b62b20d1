import type * as v from 'valibot';
import type { Input, RunResult } from '../../src/common/results';
import type { Settings } from '../../src/common/settings';
import type { Setup } from '../../src/common/deal';
import type { Option } from '../../src/common/modes';
import type { Signal } from '../input/signals';
import type { Point, Size } from '../base/geometry';
import type { SoundName } from '../ui/sound';
import type { Theme } from '../ui/theme';

export type Phase = 'ready' | 'playing' | 'paused' | 'over';

/** The board in its own units, and its proportions if those units are not square. */
export type Extent = Size & { readonly aspect?: number };

/** Pure functions over plain state, which they never change in place. */
export interface Rules<State, Intent> {
  /** Checks a saved game. */
  readonly schema: v.GenericSchema<unknown, State>;
  act(state: State, intent: Intent): State;
  advance(state: State, elapsedMs: number): State;
  /** Lets go of whatever is held, since no release is heard during a pause. */
  release?(state: State): State;
  outcome(state: State): 'won' | 'lost' | undefined;
  score(state: State): number;
}

/** What a view may know besides the game's state. */
export interface Scene {
  readonly phase: Phase;
  /** Undefined until the player has acted. */
  readonly input: Input | undefined;
  /** The fingertip as it is drawn (predicted), or the mouse, in board units. */
  readonly pointer: Point | undefined;
  /** The same, of a hand alone, whether or not it steers yet. */
  readonly fingertip: Point | undefined;
  /** The run waits for the pointer to come back to the game's `rejoinAt`. */
  readonly rejoining: boolean;
  /** Milliseconds since the run ended, or 0. */
  readonly overMs: number;
  /** The camera picture shows through the board, so the view paints no ground. */
  readonly overPicture: boolean;
  readonly theme: Theme;
  readonly reducedMotion: boolean;
  readonly settings: Settings;
}

export interface View<State> {
  /** True asks for another frame, for an animation that goes on while the game stands still. */
  draw(state: State, scene: Scene): boolean;
  /** Puts the keyboard's focus on the view's own control. Without it, the board takes it. */
  focus?(): void;
}

/** The shell's side of a view. */
export interface Stage<Intent> {
  /** Sized by the shell to the game's proportions. */
  readonly board: HTMLElement;
  /** A strip under the board for the game's own buttons. */
  readonly tools: HTMLElement;
  /** For the view's own buttons. It leaves the input that the run is scored by as it is. */
  act(intent: Intent): void;
  /** Deals again in another variation, which is remembered. */
  choose(variation: string): void;
}

/** Something that just happened, for the ear and for a screen reader. */
export interface Cue {
  readonly sound?: SoundName;
  readonly announcement?: string;
}

export interface Stat {
  readonly label: string;
  readonly value: string;
  readonly urgent?: boolean;
}

/** A card within a run, such as the one between two levels. */
export interface Interlude<Intent> {
  /** What the page reports meanwhile. The game's clock runs in `ready`, and not in `over`. */
  readonly phase: 'ready' | 'over';
  readonly title: string;
  readonly text: string;
  /** Without one, it is a caption in the place of the game's tools. */
  readonly action?: { readonly label: string; readonly intent: Intent };
}

/** All that the shell needs to know about a game. */
export interface Game<State, Intent> {
  readonly rules: Rules<State, Intent>;
  /**
   * A real-time game is drawn on every frame, waits on its ready screen and counts down after a
   * pause. A turn-based one starts at once, and takes Space as `confirm`.
   */
  readonly pace: 'realTime' | 'turnBased';
  /** Where the camera picture goes: behind the board, or in a corner of the panel. */
  readonly picture: 'behind' | 'corner';
  /** How long the hand may be out of view before the game pauses. */
  readonly lostHandMs: number;
  /** Offered on the ready and end screens. */
  readonly options?: readonly Option[];

  /** A rejection's message is shown to the player, who is offered its `instead`, a variation. */
  deal(setup: Setup): State | Promise<State>;
  /** Fetches what a saved state refers to, and returns the state to go on with. */
  restore?(state: State): Promise<State>;
  /** The game sees each signal first; the shell's own commands get the ones it leaves. */
  controls(signal: Signal, state: State): Intent | undefined;
  createView(stage: Stage<Intent>): View<State>;

  extent(state: State): Extent;
  /** What a card or a notice must not cover where it has to lie on the board. */
  keepInView?(state: State): Point;
  /** The ready screen's line on how to play, with the camera on and with it off. */
  instructions?(byHand: boolean): string;
  /** The game's own `data-` attributes of the page contract. */
  facts?(state: State): Readonly<Record<string, string | undefined>>;
  /** Takes the place of the plain score in the HUD. */
  stats?(state: State): readonly Stat[];
  /** The shell itself announces phases, and sounds the start and the end of a run. */
  cue?(before: State, after: State): Cue | undefined;
  interlude?(state: State): Interlude<Intent> | undefined;
  /** Takes the place of "Game Over", and adds a line under it. */
  ending?(state: State): { readonly title?: string; readonly text?: string };
  /** What to record, where that is not the plain score. Undefined records nothing. */
  result?(state: State): Pick<RunResult, 'score' | 'moves' | 'picture' | 'unranked'> | undefined;
  /** The player is asked before another deal takes the place of such a state. */
  hardWon?(state: State): boolean;
  /** A run steered by a pointer goes on, with no countdown, once it is back within this circle. */
  rejoinAt?(state: State): Point & { readonly radius: number };
}
