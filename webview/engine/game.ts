import type * as v from 'valibot';
import type { Deal } from '../../src/common/deal';
import type { Marks } from '../../src/common/medals';
import type { Mode } from '../../src/common/modes';
import type { RunResult } from '../../src/common/results';
import type { RunFacts } from '../../src/common/savedRun';
import type { Point } from '../base/geometry';
import type { ImageRef } from '../images/reference';
import type { Action } from '../input/actions';

/** Pure functions over plain state, which they never change in place. */
export interface Rules<State = unknown, Intent = unknown> {
  readonly schema: v.GenericSchema<unknown, State>;
  act(state: State, intent: Intent): State;
  /** The engine calls it for one tick at a time. */
  advance(state: State, elapsedMs: number): State;
  /** Lets go of whatever is held, since no release is heard during a pause. */
  release?(state: State): State;
  outcome(state: State): 'won' | 'lost' | undefined;
  score(state: State): number;
}

export interface Interlude<Intent = unknown> {
  /** What the page reports meanwhile. The game's clock runs in `ready`, and not in `over`. */
  readonly phase: 'ready' | 'over';
  readonly title: string;
  readonly text: string;
  readonly stars?: number;
  /** Without one, it is a caption in the place of the game's tools. */
  readonly next?: { readonly label: string; readonly intent: Intent };
}

export type Progress = Pick<RunFacts, 'work' | 'percentDone' | 'imageName'>;
export type Earned = Pick<RunResult, 'score' | 'moves' | 'image' | 'levels' | 'unranked'>;

export interface Game<State = unknown, Intent = unknown> {
  readonly rules: Rules<State, Intent>;
  /**
   * A real-time game is drawn on every frame, waits on its ready screen and counts down after a
   * pause. A turn-based one starts at once, and takes Space as `confirm`.
   */
  readonly pace: 'realTime' | 'turnBased';

  /** A rejection's message is shown to the player, who is offered its `instead`, a mode's id. */
  deal(deal: Deal, mode: Mode): State | Promise<State>;
  /** The mode for a new player's board of so many pixels a side, where the first would be too fine. */
  modeThatFits?(boardSide: number): string | undefined;
  /** The images that a state needs to go on, the one on the board first. */
  imagesOf?(state: State): readonly ImageRef[];
  /** Fetches their pixels, which a saved state does not hold. */
  loadImages?(state: State): Promise<void>;
  /** True while the image on the board is solved, which the gallery then marks. */
  isImageSolved?(state: State): boolean;
  /** Marked with it: a key for what it shows, whichever file that comes from. */
  pictureKeyOf?(state: State): string | undefined;
  /** Where Arcade's pick is made by a seed, and not the deal's own: the one for its code. */
  seedOf?(state: State): number | undefined;
  /** For the shelf. It is asked for with every save. */
  thumbnailOf?(state: State): string | undefined;
  /** The state to save, with what its view wants back, such as the zoom. That is no move. */
  withView?(state: State): State;
  /** Pure. The page's own keys, such as Enter and Esc, get the actions that it leaves. */
  controls(action: Action, state: State): Intent | undefined;
  interlude?(state: State): Interlude<Intent> | undefined;
  /** What to record, where that is not the plain score. Undefined records nothing. */
  result?(state: State): Earned | undefined;
  /** For a game that has a part in the challenge, from the state as it is dealt. */
  marks?(dealt: State): Marks;
  /** For a turn-based game: about how many moves the player has put into it, and how far it is. */
  progress?(state: State): Progress;
  /** A run steered by a pointer goes on, with no countdown, once it is back within this circle. */
  rejoinAt?(state: State): Point & { readonly radius: number };
}

export function earnedIn<State, Intent>(
  game: Game<State, Intent>,
  state: State,
): Earned | undefined {
  return game.result ? game.result(state) : { score: game.rules.score(state) };
}
