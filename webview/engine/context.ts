import * as v from 'valibot';
import { NO_PROGRESS } from '../../src/common/challenge';
import type { Room } from '../../src/common/messages';
import type { Choices } from '../../src/common/modes';
import type { Standings } from '../../src/common/standings';
import { type Settings, SettingsSchema } from '../../src/common/settings';
import type { CameraState, PageEvent } from './events';
import { withSecondPlaces } from './records';

export interface Context {
  readonly hasFocus: boolean;
  readonly camera: CameraState;
  /** The player has chosen this run, and has had it in view since. */
  readonly isChosen?: boolean;
  /** The player has asked for the camera before in this window. */
  readonly expectsCamera?: boolean;
  readonly settings: Settings;
  readonly standings: Standings;
  readonly choices: Choices;
  readonly room: Room;
  /** Why the host cannot write the shelf. */
  readonly unsaved?: string;
}

export const FIRST_CONTEXT: Context = {
  hasFocus: true,
  camera: { status: { state: 'off' } },
  settings: v.parse(SettingsSchema, {}),
  standings: { bests: [], challenge: NO_PROGRESS },
  choices: {},
  room: 'whole',
};

export function contextAfter(context: Context, event: PageEvent): Context {
  switch (event.type) {
    case 'focus':
    case 'blur':
      return { ...context, hasFocus: event.type === 'focus' };
    case 'camera':
      return { ...context, camera: event.camera };
    case 'open':
    case 'hidden':
      return { ...context, isChosen: event.type === 'open' && event.isChosen };
    case 'expectCamera':
      return { ...context, expectsCamera: true };
    case 'preferences':
      return { ...context, settings: event.settings };
    case 'standings':
      return { ...context, standings: withSecondPlaces(event.standings, context.standings) };
    case 'choices':
      return { ...context, choices: event.choices };
    case 'room':
      return { ...context, room: event.room };
    case 'saving':
      return { ...context, unsaved: event.failure };
    default:
      return context;
  }
}
