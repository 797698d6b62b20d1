// All that goes into the page's state machine, and what comes out of it.
import type { GameId } from '../../src/common/catalog';
import type { Deal, Subject } from '../../src/common/deal';
import type { ToHost, ToPage } from '../../src/common/messages';
import type { RunResult } from '../../src/common/results';
import type { SavedRun } from '../../src/common/savedRun';
import type { Switch } from '../../src/common/settings';
import type { EndedWait } from '../../src/common/waits';
import type { Advice } from '../hand/advice';
import type { HandStatus, Terms } from '../hand/session';
import type { Action } from '../input/actions';
import type { Context } from './context';
import type { Verdict } from './records';
import type { Replay, ReplayPart } from './replay';
import type { RunView } from './run';

export type Menu = 'options' | 'games';

export type Choice =
  /** `resume` also starts a run that is ready. `dismiss` closes whatever is on top. */
  | { readonly type: 'pause' | 'resume' | 'dismiss' | 'quit' | 'goBack' | 'gallery' | 'useKeys' }
  /** Starts a run that is ready, with time to reach for the keys. */
  | { readonly type: 'countIn' }
  | { readonly type: 'menu'; readonly menu: Menu }
  | { readonly type: 'putAway'; readonly backTo?: number }
  | {
      readonly type: 'deal';
      readonly like: 'last' | 'same' | 'anotherImage';
      readonly mode?: string;
    }
  | { readonly type: 'chooseImage'; readonly subject: Subject }
  | { readonly type: 'act'; readonly intent: unknown }
  | { readonly type: 'replay'; readonly part: ReplayPart }
  /** Without terms, it goes off. */
  | { readonly type: 'camera'; readonly terms?: Terms }
  | { readonly type: 'toggle'; readonly setting: Switch }
  | { readonly type: 'send'; readonly message: ToHost };

export const HOST_EVENTS = [
  'open',
  'preferences',
  'standings',
  'choices',
  'room',
  'saving',
  'putAway',
  'chooseImage',
  'waits',
  'expectCamera',
] as const;

export type PageEvent =
  | { readonly type: 'action'; readonly action: Action }
  /** One that is `onCard` may have been meant for what lay there before. */
  | { readonly type: 'choice'; readonly choice: Choice; readonly onCard?: boolean }
  /** A replay moves only with frames, so that none of it passes unseen. */
  | { readonly type: 'ticks' | 'frame'; readonly ticks: number }
  | { readonly type: 'focus' | 'blur' | 'hidden' | 'mouseLeft' }
  | { readonly type: 'handPoints'; readonly atButton: boolean }
  | { readonly type: 'camera'; readonly camera: CameraState }
  | Extract<ToPage, { type: (typeof HOST_EVENTS)[number] }>;

export interface CameraState {
  readonly status: HandStatus;
  /** What is most wrong with the live video. */
  readonly advice?: Advice;
}

export function isOn({ status }: CameraState): boolean {
  return status.state === 'starting' || status.state === 'live';
}

/** Why a deal, or the run of that deal, could not be opened, and a mode that would work. */
export interface Failure {
  readonly message: string;
  readonly instead?: string;
  readonly needsOtherImage?: boolean;
  readonly deal: Deal;
  readonly run?: SavedRun;
}

/** What has taken the place of the run, for now. */
export type Stage =
  | { readonly is: 'dealing'; readonly chosenMode?: string }
  | { readonly is: 'failed'; readonly failure: Failure }
  | { readonly is: 'replaying'; readonly replay: Replay };

export type Overlay =
  | { readonly is: 'gallery' }
  | { readonly is: 'menu'; readonly menu: Menu }
  | { readonly is: 'news'; readonly waits: readonly EndedWait[] };

export type Activity = Stage['is'] | 'ready' | 'playing' | 'paused' | 'resuming' | 'over';

export interface Snapshot extends Context {
  readonly gameId: GameId;
  readonly activity: Activity;
  readonly overlay?: Overlay;
  /** It stays, paused, behind a deal that is under way or has failed. */
  readonly run?: RunView;
  /** The player has chosen it, and its deal is under way. */
  readonly comingMode?: string;
  readonly result?: RunResult;
  readonly verdict?: Verdict;
  readonly failure?: Failure;
  readonly replay?: { readonly part: ReplayPart; readonly state: unknown };
  readonly replayed?: 'seen' | 'broken';
  readonly ghost?: { readonly score: number; readonly state: unknown };
  /** For how much longer the card takes no input, and the way back to the last run is offered. */
  readonly guardMs: number;
  readonly wayBackMs: number;
  readonly isCutOff: boolean;
  readonly hasCamera: boolean;
}

/** All that the machine does to the world, besides talking to the host. */
export interface Effects {
  /** False in a host that can reach no camera. Nothing then offers one. */
  readonly hasCamera: boolean;
  readonly now: () => number;
  /** The snapshot has changed by itself, and not by an event. */
  readonly redraw: () => void;
  /** Without terms, it goes off. */
  readonly camera: (terms?: Terms) => void;
  /** The side of the largest square that the board has room for, in pixels. Endless while it is unseen. */
  readonly boardSide: () => number;
  /** A view may zoom or pan by an action that the game has seen, and a menu moves its focus. */
  readonly toView: (action: Action) => void;
  readonly keepInPanel: (runs: SavedRun[]) => void;
}
