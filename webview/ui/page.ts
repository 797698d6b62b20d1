import type { HostLink } from '../../src/common/messages';
import type { Standings } from '../../src/common/results';
import type { Settings } from '../../src/common/settings';
import type { Dealer } from '../engine/dealer';
import type { Ghost } from '../engine/ghost';
import type { News } from '../engine/news';
import type { Replay } from '../engine/replay';
import type { HandPlay } from './handPlay';
import type { ShownGame } from './view';

/** All that the parts of a game's page read, and act on. */
export interface Page<State, Intent> {
  readonly game: ShownGame<State, Intent>;
  readonly dealer: Dealer<State, Intent>;
  readonly news: News<State, Intent>;
  readonly replay: Replay<State, Intent>;
  readonly ghost: Ghost<State, Intent>;
  /** False in a host that can reach no camera. Nothing then offers one. */
  readonly hasCamera: boolean;
  readonly hand: HandPlay;
  readonly link: HostLink;
  settings: Settings;
  standings: Standings;
}

type Switch = 'sound' | 'ghost' | 'camera.showPicture' | 'camera.startWithGames';

export function toggleSetting(
  { link, settings }: Pick<Page<never, never>, 'link' | 'settings'>,
  name: Switch,
): void {
  link.send({ type: 'changeSetting', change: { name, value: !settings[name] } });
}
