import closeIcon from '@vscode/codicons/src/icons/close.svg';
import { t } from '@vscode/l10n';
import type { HostLink } from '../../src/common/messages';
import type { Advice } from '../hand/advice';
import { HandSession, type HandStatus, type Sight } from '../hand/session';
import '../ui/base.css';
import { element, iconButton } from '../base/dom';
import { CameraSection } from './cameraSection';
import { Preview } from './preview';
import { ReachSection } from './reachSection';
import { Readout } from './readout';
import { Report } from './report';
import './screen.css';
import { playSection, reportSection } from './sections';

export class SetupScreen {
  readonly element = element('main', { class: 'setup', 'data-camera': 'off' });
  private readonly session: HandSession;
  private readonly preview: Preview;
  private readonly readout = new Readout();
  private readonly cameraSection: CameraSection;
  private readonly reachSection: ReachSection;
  private readonly report = new Report();

  constructor(private readonly link: HostLink) {
    this.session = new HandSession(link, {
      onStatus: (status) => this.showStatus(status),
      onVideo: (frame) => this.preview.showVideo(frame),
      onSight: (sight, advice) => this.showSight(sight, advice),
    });
    this.preview = new Preview(this.session);
    this.cameraSection = new CameraSection((change) =>
      link.send({ type: 'changeSetting', change }),
    );
    this.reachSection = new ReachSection({
      startCamera: () => this.session.start({ byPlayer: true }),
      track: (reach) => (this.session.reach = reach),
      draw: (reach) => this.preview.showReach(reach),
      save: (reach) => link.send({ type: 'saveReach', reach }),
    });
    this.layOut();
    this.listen();
    this.showStatus({ state: 'off' });
  }

  private layOut(): void {
    const copyReport = (): void => {
      const facts = { ...this.session.diagnostics(), ...this.readout.facts() };
      this.link.send({ type: 'copy', text: this.report.compose(facts) });
    };
    this.element.append(
      element(
        'header',
        {},
        element('h1', {}, t('Set Up Camera')),
        iconButton(t('Close (Esc)'), closeIcon, () => this.quit()),
      ),
      element('div', { class: 'monitor' }, this.preview.element, this.readout.element),
      element(
        'div',
        { class: 'steps' },
        this.cameraSection.element,
        this.reachSection.element,
        playSection((game) => this.link.send({ type: 'openGame', game })),
        reportSection(copyReport),
      ),
    );
  }

  private listen(): void {
    this.link.on('preferences', ({ settings, reach }) => {
      this.session.configure(settings);
      this.cameraSection.showSettings(settings);
      this.reachSection.showSaved(reach);
      this.report.notePreferences(settings, reach);
    });
    this.link.on('useCamera', () => this.session.start({ byPlayer: false }));
    this.link.on('cameraFacts', (note) => this.report.noteHost(note));
    this.link.on('takeFocus', () => this.preview.focus());
    document.addEventListener('keydown', (event) => {
      if (event.key !== 'Escape' || event.ctrlKey || event.altKey || event.metaKey) return;
      event.stopPropagation();
      this.quit();
    });
  }

  private showStatus(status: HandStatus): void {
    this.element.dataset.camera = status.state === 'live' ? status.source : status.state;
    for (const part of [this.preview, this.readout, this.cameraSection, this.reachSection]) {
      part.showStatus(status);
    }
    this.report.noteStatus(status);
  }

  private showSight({ hand, resting }: Sight, advice: Advice): void {
    // A hand that does not play is drawn too, but without the fingertip's mark.
    const seen = hand ?? resting.at(-1);
    this.preview.showHand(seen?.landmarks, hand?.tip);
    this.readout.showHand(seen, advice, this.session.framesPerSecond);
    this.reachSection.follow(hand);
  }

  private quit(): void {
    this.session.stop();
    this.link.send({ type: 'close' });
  }
}
