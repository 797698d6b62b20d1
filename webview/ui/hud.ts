import eye from '@vscode/codicons/src/icons/eye.svg';
import pause from '@vscode/codicons/src/icons/debug-pause.svg';
import restart from '@vscode/codicons/src/icons/debug-restart.svg';
import camera from '@vscode/codicons/src/icons/device-camera-video.svg';
import speaker from '@vscode/codicons/src/icons/unmute.svg';
import { t } from '@vscode/l10n';
import { formatScore, type Input } from '../../src/common/results';
import type { CameraSource } from '../../src/common/settings';
import { modeOf } from '../../src/common/catalog';
import { cardOffersCamera, troubleLabel } from './cameraCards';
import { obey } from '../engine/commands';
import { button, element, icon, iconButton, setAttributes, setText } from '../base/dom';
import type { Stat } from './view';
import './hud.css';
import { goalOf } from './goals';
import { bestOf } from './records';
import { type Page, toggleSetting } from './page';

/** The strip above the board: score and best, the camera's light, and a few buttons. */
export class Hud<State, Intent> {
  readonly element: HTMLElement;
  private readonly stats = element('dl', { class: 'stats' });
  private readonly goal = element('p', { class: 'goal' });
  private readonly cameraLabel = element('span');
  private readonly buttons: Record<'camera' | 'picture' | 'sound' | 'pause', HTMLButtonElement>;
  private shownStats = '';

  constructor(private readonly page: Page<State, Intent>) {
    const { hand, dealer } = page;
    const toggleCamera = (): void => (hand.isOn ? hand.stop() : hand.start());
    const toggleVideo = (): void => toggleSetting(page, 'camera.showPicture');
    this.buttons = {
      camera: button({ class: 'tool camera' }, toggleCamera, icon(camera), this.cameraLabel),
      picture: iconButton(t('Show the camera picture'), eye, toggleVideo),
      sound: iconButton(t('Sound'), speaker, () => toggleSetting(page, 'sound')),
      pause: iconButton(t('Pause'), pause, () => obey(dealer, 'pause')),
    };
    for (const name of ['picture', 'sound'] as const) this.buttons[name].classList.add('switch');
    this.buttons.camera.hidden = !page.hasCamera;
    const again = iconButton(t('New game'), restart, () => obey(dealer, 'restart'));
    const tools = element('div', { class: 'buttons' }, ...Object.values(this.buttons), again);
    this.element = element('div', { class: 'hud' }, this.stats, this.goal, tools);
  }

  draw(): void {
    const { hand, settings, dealer } = this.page;
    const { status } = hand;
    const run = dealer.run;
    const { buttons } = this;
    const offeredHere = run && (dealer.failure ?? !cardOffersCamera(this.page, run));
    // It keeps its room while a card offers the camera, so that nothing moves as play starts.
    buttons.camera.style.visibility = offeredHere || hand.isOn ? '' : 'hidden';
    setAttributes(buttons.camera, {
      'data-state': status.state,
      title: hand.isOn ? t('Turn the camera off') : t('Use camera'),
    });
    const idleLabel = hand.isOn ? t('Camera starting') : t('Use camera');
    const trouble = hand.advice && troubleLabel(hand.advice);
    const label = status.state === 'live' ? liveLabel(status.source) : idleLabel;
    setText(this.cameraLabel, trouble ? t('Camera: {0}', trouble) : label);
    setAttributes(buttons.picture, {
      hidden: status.state === 'live' ? undefined : '',
      'aria-pressed': `${settings['camera.showPicture']}`,
    });
    setAttributes(buttons.sound, { 'aria-pressed': `${settings.sound}` });
    setAttributes(buttons.pause, {
      'aria-pressed': `${run?.phase === 'paused'}`,
      disabled: run?.underWay ? undefined : '',
    });
    this.drawStats(this.readStats());
    const goal = goalOf(this.page);
    setText(this.goal, goal?.text ?? '');
    this.goal.classList.toggle('met', goal?.isMet === true);
  }

  private readStats(): Stat[] {
    const { game, hand, dealer, replay, standings } = this.page;
    const { run } = dealer;
    if (!run) return [];
    const mode = modeOf(dealer.gameId, run.deal.mode);
    const { input } = run.steering;
    const shown = replay.state ?? run.state;
    const score = dealer.result()?.score ?? 0;
    const likely: Input[] = hand.isOn ? ['hand'] : ['keys', 'mouse'];
    const stored = bestOf(standings, mode, input ? [input] : likely, run.deal.day)?.score;
    const best = mode.ranking === 'times' ? stored : Math.max(stored ?? 0, score);
    return [
      ...(game.stats?.(shown) ?? [{ label: t('Score'), value: `${game.rules.score(shown)}` }]),
      { label: t('Best'), value: best === undefined ? '–' : formatScore(mode.ranking, best) },
    ];
  }

  private drawStats(stats: readonly Stat[]): void {
    const text = JSON.stringify(stats);
    if (text === this.shownStats) return;
    this.shownStats = text;
    this.stats.replaceChildren(
      ...stats.map(({ label, value, urgent }) =>
        element(
          'div',
          { class: urgent ? 'urgent' : undefined },
          element('dt', {}, label),
          element('dd', {}, value),
        ),
      ),
    );
  }
}

function liveLabel(source: CameraSource): string {
  return {
    panel: t('Camera on'),
    ffmpeg: t('Camera on (ffmpeg)'),
    browser: t('Camera on (browser)'),
  }[source];
}
