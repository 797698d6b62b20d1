import type { Direction } from '../base/geometry';
import type { Action } from './actions';

const STEERING: Readonly<Record<Direction, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW', 'KeyK'],
  right: ['ArrowRight', 'KeyD', 'KeyL'],
  down: ['ArrowDown', 'KeyS', 'KeyJ'],
  left: ['ArrowLeft', 'KeyA', 'KeyH'],
};

export interface Key {
  readonly code: string;
  readonly key: string;
}

/** Steering goes by a key's position. The number pad's arrows only show in `key`. */
export function directionOf({ code, key }: Key): Direction | undefined {
  return (Object.keys(STEERING) as Direction[]).find(
    (direction) => STEERING[direction].includes(code) || STEERING[direction][0] === key,
  );
}

export interface OwnKeys {
  readonly space: boolean;
  readonly letters: readonly string[];
}

export function meaningOf(pressed: Key, own: OwnKeys): Action | undefined {
  const input = 'keys';
  const [direction, letter] = [directionOf(pressed), letterOf(pressed)];
  if (direction && !own.letters.includes(letter ?? ''))
    return { input, type: 'press', direction, letter };
  if (letter) return { input, type: 'letter', letter };
  // Many layouts have the plus sign above the equals sign.
  const sign = pressed.key.replace('=', '+');
  if (own.letters.includes(sign)) return { input, type: 'letter', letter: sign };
  // An input method hides what any key says.
  const name = pressed.key === 'Process' ? pressed.code : pressed.key.replace(' ', 'Space');
  if (name === 'Enter') return { input, type: 'confirm' };
  if (name === 'Space') return { input, type: own.space ? 'confirm' : 'pause', bySpace: true };
  if (name === 'Escape') return { input, type: 'cancel' };
  return name === 'Delete' || name === 'Backspace' ? { input, type: 'quit' } : undefined;
}

/** A layout of another script, or an input method, has the Latin letters where a US one has. */
function letterOf({ code, key }: Key): string | undefined {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  const isLatinLayout = /^(Dead|[!-~\p{Script=Latin}])$/u.test(key);
  return isLatinLayout ? undefined : /^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase();
}
