import type { Input } from '../../src/common/results';
import type { Direction, Point } from '../base/geometry';

/** What the player did, whatever the device. Points are in the board's own units. */
export type Action = { readonly input: Input; readonly bySpace?: true } & (
  | /** A steering key, with the letter on it, or the gamepad. A held key sends one `press`. */
    { readonly type: 'press' | 'release'; readonly direction: Direction; readonly letter?: string }
  | { readonly type: 'swipe'; readonly direction: Direction }
  /** Enter, the gamepad's first button, or Space in a turn-based game; and Esc. */
  | { readonly type: 'confirm' | 'cancel' }
  /** A key or a button that does not steer has come up. */
  | { readonly type: 'lift' }
  /** A lower-case letter that does not steer, or a sign that the game takes. So do some gamepad buttons. */
  | { readonly type: 'letter'; readonly letter: string }
  /** Space, Backspace, the HUD and the gamepad ask these of the page by other ways than a letter. */
  | { readonly type: Command }
  /** Where the mouse or the fingertip was measured to be: smoothed, never predicted. */
  | { readonly type: 'point'; readonly at: Point }
  /** A mouse button, a touch or a pinch begins or ends. A secondary click is the right button's. */
  | {
      readonly type: 'grab' | 'drop';
      readonly at: Point;
      readonly withShift?: boolean;
      readonly isSecondary?: boolean;
    }
  /** The middle of the palm, which stays put as the hand closes. `away` is out of reach. */
  | { readonly type: 'palm'; readonly at: Point; readonly fist: boolean; readonly away: boolean }
);

export type Command = 'pause' | 'restart' | 'quit';

export type Receiver = (action: Action) => void;

export const TOOL_LETTERS = { undo: 'u', redo: 'y', hint: 't', peek: 'v' } as const;

/** The name under which an action's letter is listed. */
export function toolOf<Name extends string>(
  action: Action,
  letters: Readonly<Record<Name, string>>,
): Name | undefined {
  const names = Object.keys(letters) as Name[];
  return action.type === 'letter'
    ? names.find((name) => letters[name] === action.letter)
    : undefined;
}

export function isDeliberate({ type }: Action): boolean {
  return type === 'press' || type === 'swipe' || type === 'grab';
}

/** With its point in hundredths, which a log holds briefly and exactly. JSON has no minus zero. */
export function quantized(action: Action): Action {
  const round = (value: number): number => Math.round(value * 100) / 100 + 0;
  return 'at' in action
    ? { ...action, at: { x: round(action.at.x), y: round(action.at.y) } }
    : action;
}
