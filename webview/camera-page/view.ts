import cameraIcon from '@vscode/codicons/src/icons/device-camera.svg';
import { t } from '@vscode/l10n';
import type { CameraPageSetup } from '../../src/common/camera';
import { button, element, icon, setText } from '../base/dom';
import './page.css';
import { LatestFrame } from './latestFrame';

type State = 'starting' | 'held' | 'on' | 'off' | 'error' | 'ended';

export class View {
  readonly latest = new LatestFrame();
  private readonly badge = element('span', { class: 'badge' });
  private readonly status = element('p', { role: 'status' });
  private readonly alert = element('p', { role: 'alert' });
  private readonly main: HTMLElement;

  constructor({ language, note }: CameraPageSetup, disconnect: () => void) {
    document.documentElement.lang = language;
    this.main = element(
      'main',
      {},
      element('h1', {}, t('Arcade camera page')),
      element(
        'p',
        { class: 'quiet' },
        t('This tab lends your camera to the game in your editor, so that your hand can steer it.'),
      ),
      element('div', { class: 'preview' }, icon(cameraIcon), this.latest.canvas, this.badge),
      element(
        'div',
        { class: 'state' },
        this.status,
        this.alert,
        button({}, disconnect, t('Disconnect')),
      ),
      element(
        'p',
        { class: 'quiet privacy' },
        note ?? t('Camera frames go only to your editor, on this computer. None is stored.'),
      ),
    );
    document.body.append(this.main);
    this.show('starting', t('Connecting to the editor…'));
  }

  show(state: State, message: string): void {
    const isOn = state === 'on';
    this.main.dataset.state = state;
    const offTitle = state === 'held' ? t('Show this tab – Arcade') : t('Camera off – Arcade');
    document.title = isOn ? t('Camera on – Arcade') : offTitle;
    setText(this.badge, isOn ? t('Camera on') : t('Camera off'));
    setText(this.status, state === 'error' ? '' : message);
    setText(this.alert, state === 'error' ? message : '');
    if (!isOn) this.latest.clear();
  }
}
