import type { ErrorNote, Facts } from '../../src/common/camera';
import type { Reach, Settings } from '../../src/common/settings';
import type { HandStatus } from '../hand/session';

/** Phones that stand in as cameras are named after their owners. */
const PERSONAL_DEVICE = /phone|ipad|['’]s\b/i;

/** A home folder, with the spaces that its name may have. */
const HOME = /(?:[a-z]:)?[\\/](?:users|home)[\\/][^\\/"“”|\n]+/gi;
/** The folders of any other absolute path but a device's: a home may be anywhere. */
const FOLDERS = /(?<=^|[\s"“'(=])(?:[a-z]:[\\/]|\\\\|~|\/(?!dev\/))[^"“”|\n]*[\\/]/gi;

/** The text for a bug report. It is for developers, so its labels are not translated. */
export class Report {
  private host: Facts = {};
  private status: Facts = {};
  private preferences: Facts = {};
  private readonly deviceNames = new Set<string>();

  notePreferences(settings: Settings, { left, top, right, bottom }: Reach): void {
    const shown = { ...settings, 'camera.ffmpegPath': settings['camera.ffmpegPath'] && '(set)' };
    const entries = Object.entries(shown)
      .filter(([name]) => /^(camera|hand)\./.test(name))
      .map(([name, value]) => [`arcade.${name}`, String(value) || '(empty)'] as const);
    this.preferences = {
      Reach: [left, top, right, bottom].map((side) => side.toFixed(2)).join(', '),
      ...Object.fromEntries(entries),
    };
    this.deviceNames.add(settings['camera.device']);
  }

  /** The versions, and the last error in any panel with what was known of it. */
  noteHost({ facts, devices }: ErrorNote): void {
    this.host = facts;
    for (const name of devices) this.deviceNames.add(name);
  }

  noteStatus(status: HandStatus): void {
    const devices = ('devices' in status && status.devices) || [];
    const live = status.state === 'live' ? status : undefined;
    this.status = {
      // A game's error is over by the time this screen opens, and is under "Last error".
      ...(status.state !== 'off' && { State: status.state }),
      ...('message' in status && { Message: status.message }),
      ...(live && { Source: live.source, Camera: live.device }),
      ...(devices.length > 0 && { Cameras: devices.join('; ') }),
    };
    for (const name of [...devices, live?.device ?? '']) this.deviceNames.add(name);
  }

  compose(measured: Facts): string {
    const facts = { ...this.host, ...this.status, ...measured, ...this.preferences };
    const lines = Object.entries(facts).map(([label, text]) => `${label}: ${this.anonymous(text)}`);
    return ['Arcade camera report', ...lines].join('\n');
  }

  private anonymous(text: string): string {
    return [...this.deviceNames]
      .filter((name) => PERSONAL_DEVICE.test(name))
      .sort((a, b) => b.length - a.length)
      .reduce((rest, name) => rest.replaceAll(name, '(personal device)'), text)
      .replace(HOME, '/…')
      .replace(FOLDERS, '…/');
  }
}
