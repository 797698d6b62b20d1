import type { Direction } from '../base/geometry';
import type { Command, Signal } from './signals';

const STEERING: Readonly<Record<Direction, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW', 'KeyK'],
  right: ['ArrowRight', 'KeyD', 'KeyL'],
  down: ['ArrowDown', 'KeyS', 'KeyJ'],
  left: ['ArrowLeft', 'KeyA', 'KeyH'],
};

const COMMANDS: Readonly<Record<string, Command>> = {
  Escape: 'quit',
  Delete: 'askToQuit',
  Backspace: 'askToQuit',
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

/** What a key means that does not steer. */
export function meaningOf(
  { code, key }: Key,
  spaceConfirms: boolean,
): Signal | Command | undefined {
  if (key === 'Enter' || (key === ' ' && spaceConfirms)) return { input: 'keys', type: 'confirm' };
  if (key === ' ') return 'pause';
  if (!/^\p{L}$/u.test(key)) return COMMANDS[key];
  // A layout with no Latin letters has them printed on the same keys as a US one.
  const letter = /^[a-z]$/i.test(key) ? key : /^Key([A-Z])$/.exec(code)?.[1];
  return letter ? { input: 'keys', type: 'letter', letter: letter.toLowerCase() } : undefined;
}
