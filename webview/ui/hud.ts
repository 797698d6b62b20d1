import eye from '@vscode/codicons/src/icons/eye.svg';
import pause from '@vscode/codicons/src/icons/debug-pause.svg';
import restart from '@vscode/codicons/src/icons/debug-restart.svg';
import camera from '@vscode/codicons/src/icons/device-camera-video.svg';
import enlarge from '@vscode/codicons/src/icons/screen-full.svg';
import speaker from '@vscode/codicons/src/icons/unmute.svg';
import { t } from '@vscode/l10n';
import { formatScore, type Input } from '../../src/common/results';
import type { CameraSource } from '../../src/common/settings';
import { modeOf } from '../../src/common/catalog';
import { cardOffersCamera, startCamera, troubleLabel } from './cameraCards';
import { type Choice, isOn, type PageEvent } from '../engine/events';
import type { Command } from '../input/actions';
import { button, element, icon, iconButton, setAttributes, setText, setHidden } from '../base/dom';
import type { Shown, Stat } from './view';
import './hud.css';
import { goalOf } from './goals';
import { ENLARGE_LETTER } from '../engine/keys';
import { bestOf } from '../engine/records';

export class Hud {
  readonly element: HTMLElement;
  private readonly stats = element('dl', { class: 'stats' });
  private readonly goal = element('p', { class: 'goal' });
  private readonly cameraLabel = element('span');
  private readonly buttons: Record<
    'camera' | 'enlarge' | 'video' | 'sound' | 'pause',
    HTMLButtonElement
  >;
  private shownStats = '';
  private isCameraOn = false;
  private isEnlarged = false;

  constructor(dispatch: (event: PageEvent) => void) {
    const choose = (choice: Choice) => () => dispatch({ type: 'choice', choice });
    const command = (type: Command) => () =>
      dispatch({ type: 'action', action: { input: 'mouse', type } });
    const toggleCamera = (): void => choose(this.isCameraOn ? { type: 'camera' } : startCamera())();
    this.buttons = {
      camera: button({ class: 'tool camera' }, toggleCamera, icon(camera), this.cameraLabel),
      enlarge: iconButton(t('Enlarge'), enlarge, () =>
        choose({ type: 'send', message: { type: 'enlarge', isOn: !this.isEnlarged } })(),
      ),
      video: iconButton(
        t('Show the camera picture'),
        eye,
        choose({ type: 'toggle', setting: 'camera.showPicture' }),
      ),
      sound: iconButton(t('Sound'), speaker, choose({ type: 'toggle', setting: 'sound' })),
      pause: iconButton(t('Pause'), pause, command('pause')),
    };
    const key = ENLARGE_LETTER.toUpperCase();
    setAttributes(this.buttons.enlarge, {
      title: `${t('Enlarge')} (${key})`,
      'aria-keyshortcuts': key,
    });
    for (const name of ['video', 'sound'] as const) this.buttons[name].classList.add('switch');
    const again = iconButton(t('New game'), restart, command('restart'));
    const tools = element('div', { class: 'buttons' }, ...Object.values(this.buttons), again);
    this.element = element('div', { class: 'hud' }, this.stats, this.goal, tools);
  }

  draw(now: Shown): void {
    const { run, failure, settings } = now;
    const { status, advice } = now.camera;
    const { buttons } = this;
    this.isCameraOn = isOn(now.camera);
    setHidden(buttons.camera, !now.hasCamera);
    const offeredHere = run && (failure ?? !cardOffersCamera(now));
    // It keeps its room while a card offers the camera, so that nothing moves as play starts.
    buttons.camera.style.visibility = offeredHere || this.isCameraOn ? '' : 'hidden';
    setAttributes(buttons.camera, {
      'data-state': status.state,
      title: this.isCameraOn ? t('Turn the camera off') : t('Use camera'),
    });
    const idleLabel = this.isCameraOn ? t('Camera starting') : t('Use camera');
    const trouble = advice && troubleLabel(advice);
    const label = status.state === 'live' ? liveLabel(status.source) : idleLabel;
    setText(this.cameraLabel, trouble ? t('Camera: {0}', trouble) : label);
    setAttributes(buttons.video, {
      hidden: status.state === 'live' ? undefined : '',
      'aria-pressed': `${settings['camera.showPicture']}`,
    });
    this.isEnlarged = now.room === 'enlarged';
    setAttributes(buttons.enlarge, {
      'aria-pressed': `${this.isEnlarged}`,
      disabled: now.room === 'whole' ? '' : undefined,
    });
    setAttributes(buttons.sound, { 'aria-pressed': `${settings.sound}` });
    setAttributes(buttons.pause, {
      'aria-pressed': `${run?.phase === 'paused'}`,
      disabled: run?.underWay ? undefined : '',
    });
    this.drawStats(this.readStats(now));
    const goal = goalOf(now);
    setText(this.goal, goal?.text ?? '');
    this.goal.classList.toggle('met', goal?.isMet === true);
  }

  private readStats({ gameId, game, run, result, replay, standings }: Shown): Stat[] {
    if (!run) return [];
    const [mode, { input }] = [modeOf(gameId, run.deal.mode), run];
    const [shown, score] = [replay?.state ?? run.state, result?.score ?? 0];
    const likely: Input[] = this.isCameraOn ? ['hand'] : ['keys', 'mouse'];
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
