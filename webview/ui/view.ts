import type { Input } from '../../src/common/results';
import type { Settings } from '../../src/common/settings';
import type { Area } from '../base/area';
import type { Point, Size } from '../base/geometry';
import type { Choice, Snapshot } from '../engine/events';
import type { Game } from '../engine/game';
import type { ImageRef } from '../images/reference';
import type { Action } from '../input/actions';
import type { Gallery } from './gallery/gallery';
import type { SoundName, Sounds } from './sound';
import type { Theme } from './theme';

/** The board in its own units, and its proportions if those units are not square. */
export type Extent = Size & { readonly aspect?: number };

/** What a view may know besides the game's state. */
export interface ViewProps {
  readonly phase: 'ready' | 'playing' | 'paused' | 'over';
  readonly extent: Extent;
  /** Undefined until the player has acted. */
  readonly input: Input | undefined;
  /** The fingertip as it is drawn (predicted), or the mouse, in board units. */
  readonly pointer: Point | undefined;
  /** The same, of a hand alone, whether or not it steers yet. */
  readonly fingertip: Point | undefined;
  readonly rejoining: boolean;
  /** Milliseconds since the run ended, or 0. */
  readonly overMs: number;
  /** The camera's video shows through the board, so the view paints no ground. */
  readonly overVideo: boolean;
  readonly theme: Theme;
  readonly reducedMotion: boolean;
  readonly settings: Settings;
}

export interface View<State = unknown> {
  /** True asks for another frame, for an animation that goes on while the game stands still. */
  draw(state: State, props: ViewProps, ghost?: State): boolean;
  /** Puts the keyboard's focus on the view's own control. Without it, the board takes it. */
  focus?(): void;
  /** For what changes the view and not the game, such as the zoom. */
  hear?(action: Action): void;
}

export interface ViewParts<Intent = unknown> {
  readonly board: HTMLElement;
  readonly tools: HTMLElement;
  /** The button that opens the options, which a game with no ready screen puts among its tools. */
  readonly options: HTMLElement;
  /** For the view's own buttons. It leaves the input that the run is scored by as it is. */
  act(intent: Intent): void;
  press(letter: string): void;
  choose(choice: Choice): void;
  redraw(): void;
}

export interface Shown extends Snapshot {
  readonly game: ShownGame;
}

export interface Cue {
  readonly sound?: SoundName;
  readonly announcement?: string;
}

export interface Stat {
  readonly label: string;
  readonly value: string;
  readonly urgent?: boolean;
}

export interface ShownGame<State = unknown, Intent = unknown> extends Game<State, Intent> {
  readonly video: 'behind' | 'corner';
  readonly sounds: Sounds;
  /** Its own letter commands, which come before steering by the same key. */
  readonly letters?: readonly string[];
  /** The right mouse button grabs too. */
  readonly takesSecondaryClick?: boolean;
  createView(parts: ViewParts<Intent>): View<State>;
  /** `space` is the room for the board, in CSS pixels. */
  extent(state: State, space: Size): Extent;
  /** In a game that is played on an image. Other games' pages do without its code. */
  createGallery?(choose: (choice: Choice) => void, shown: ImageRef | undefined): Gallery;
  /**
   * What a card must not cover, with the player's own place first. Left out, it is the whole board,
   * except in a pause, which hides a puzzle anyway.
   */
  keepInView?(state: State, phase: ViewProps['phase'], extent: Extent): readonly Area[];
  /** The ready screen's line on how to play, with the camera on or off. It is brief beside a mode's line. */
  instructions?(byHand: boolean, isBrief: boolean): string;
  /** The game's own `data-` attributes of the page contract. */
  facts?(state: State): Readonly<Record<string, string | undefined>>;
  /** Takes the place of the plain score in the HUD. */
  stats?(state: State): readonly Stat[];
  /** What a screen reader hears of a run that starts with no card. */
  opening?(state: State): string;
  /** The page itself announces phases, and sounds the start and the end of a run. */
  cue?(before: State, after: State): Cue | undefined;
  notice?(state: State): string | undefined;
  ending?(state: State): Ending;
  /** Where points fall with the clock: what the run would score if it were won now. */
  pointsLeft?(state: State): number | undefined;
  /** How long the game will look the same, unless the player acts. */
  stillMs?(state: State): number;
}

export interface Ending {
  readonly title?: string;
  readonly text?: string;
  readonly stars?: number;
  readonly isWin?: boolean;
  readonly hinted?: boolean;
}
