import type { HostLink } from '../../src/common/messages';
import type { Settings } from '../../src/common/settings';
import type { Game } from '../engine/game';
import type { HandPlay } from './handPlay';
import type { Sitting } from '../engine/dealer';

/** All that the parts of a game's page read, and act on. */
export interface Situation<State, Intent> {
  readonly game: Game<State, Intent>;
  readonly sitting: Sitting<State, Intent>;
  readonly hand: HandPlay;
  readonly link: HostLink;
  settings: Settings;
}

type Switch = 'sound' | 'camera.showPicture' | 'camera.startWithGames';

export function toggleSetting(
  { link, settings }: Pick<Situation<never, never>, 'link' | 'settings'>,
  name: Switch,
): void {
  link.send({ type: 'changeSetting', change: { name, value: !settings[name] } });
}
