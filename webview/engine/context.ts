import * as v from 'valibot';
import type { Standings } from '../../src/common/results';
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
  /** Why the host cannot write the shelf. */
  readonly unsaved?: string;
}

export const FIRST_CONTEXT: Context = {
  hasFocus: true,
  camera: { status: { state: 'off' } },
  settings: v.parse(SettingsSchema, {}),
  standings: { bests: [], streak: 0 },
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
    case 'saving':
      return { ...context, unsaved: event.failure };
    default:
      return context;
  }
}
