import { t } from '@vscode/l10n';
import { findDevice } from '../../src/common/cameraDevices';
import { CAMERA_SOURCES, type SettingChange, type Settings } from '../../src/common/settings';
import type { HandStatus } from '../hand/session';
import { isCameraForbidden } from '../hand/sources/policy';
import { element } from '../base/dom';
import { section } from './sections';

export function sourceLabel(source: Settings['camera.source']): string {
  const labels = {
    auto: t('Automatic'),
    panel: t('Game panel'),
    ffmpeg: 'ffmpeg',
    browser: t('Camera page'),
  };
  return labels[source];
}

export class CameraSection {
  readonly element: HTMLElement;
  private readonly device = element('select', { id: 'device' });
  private readonly source = element('select', { id: 'source' });
  private readonly startWithGames = element('input', { type: 'checkbox' });
  private devices: readonly string[] = [];
  private deviceInUse: string | undefined;
  private wanted = '';

  constructor(change: (change: SettingChange) => void) {
    const { device, source, startWithGames } = this;
    device.onchange = () => change({ name: 'camera.device', value: device.value });
    source.onchange = () => change({ name: 'camera.source', value: source.value });
    startWithGames.onchange = () =>
      change({ name: 'camera.startWithGames', value: startWithGames.checked });
    this.element = section(
      t('Choose a camera'),
      element(
        'div',
        { class: 'fields' },
        element('label', { for: device.id }, t('Camera')),
        device,
        element('label', { for: source.id }, t('Source')),
        source,
      ),
      element('label', { class: 'check' }, startWithGames, t('Turn the camera on with every game')),
    );
  }

  showSettings(settings: Settings): void {
    this.listSources(settings['camera.source']);
    this.startWithGames.checked = settings['camera.startWithGames'];
    this.wanted = settings['camera.device'];
    this.listDevices();
  }

  /** Cameras are listed only by a source that was tried, so the last list is kept. */
  showStatus(status: HandStatus): void {
    if ('devices' in status && status.devices) this.devices = status.devices;
    this.deviceInUse = status.state === 'live' ? status.device : undefined;
    this.listDevices();
  }

  /** A forbidden source shows only while the setting names it. */
  private listSources(chosen: Settings['camera.source']): void {
    const options = (['auto', ...CAMERA_SOURCES] as const).map((name) =>
      Object.assign(new Option(sourceLabel(name), name), {
        disabled: name === 'panel' && isCameraForbidden(),
      }),
    );
    this.source.replaceChildren(
      ...options.filter(({ disabled, value }) => !disabled || value === chosen),
    );
    this.source.value = chosen;
  }

  private listDevices(): void {
    const { devices, wanted, deviceInUse } = this;
    const listed = devices.map((name) => ({ name, id: name }));
    const chosen = findDevice(listed, wanted)?.name ?? wanted;
    const byDefault = !wanted && deviceInUse ? t('Default ({0})', deviceInUse) : t('Default');
    this.device.replaceChildren(
      ...[...new Set(['', ...devices, chosen])].map((name) => new Option(name || byDefault, name)),
    );
    this.device.value = chosen;
  }
}
