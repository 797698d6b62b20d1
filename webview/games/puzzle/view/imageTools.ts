import { t } from '@vscode/l10n';
import { freshDeal } from '../../../../src/common/deal';
import { CAMPAIGN } from '../../../../src/common/games/puzzle';
import { button, setAttributes } from '../../../base/dom';
import { subjectOf } from '../../../images/reference';
import type { ViewParts } from '../../../ui/view';
import type { Levels } from '../levels';
import type { Intent } from '../rules';
import { isCampaign, levelOf, type State } from '../rules/state';

export class ImageTools {
  readonly buttons: HTMLElement[];
  private readonly skipButton: HTMLElement;
  private state: State | undefined;
  private canSkip = false;
  private isPicking = false;

  constructor(
    private readonly parts: ViewParts<Intent>,
    private readonly levels: Levels,
  ) {
    const toJigsaw = (): void => {
      const subject = this.state && subjectOf(levelOf(this.state).picture);
      parts.choose({ type: 'send', message: { type: 'openGame', game: 'jigsaw', subject } });
    };
    const skipHelp = t(
      'Play this level on another image. After a first move, it then adds no seconds.',
    );
    this.skipButton = button(
      { class: 'choice', title: skipHelp },
      () => this.canSkip && this.skip(),
      t('Skip'),
    );
    const jigsaw = button(
      { class: 'choice', title: t('Cut this image into a jigsaw') },
      toJigsaw,
      t('Jigsaw'),
    );
    this.buttons = [this.skipButton, jigsaw];
  }

  draw(state: State, isPlaying: boolean, isSolving: boolean): void {
    this.state = state;
    if (isPlaying && state.levels.slice(state.level + 1).some(({ isStandIn }) => isStandIn))
      void this.pick(async () => ({ type: 'fill', levels: await this.levels.filled(state) }));
    this.canSkip = isSolving && !this.isPicking;
    setAttributes(this.skipButton, {
      hidden: isCampaign(state) ? undefined : '',
      'aria-disabled': `${!this.canSkip}`,
    });
  }

  private skip(): void {
    const { seed } = freshDeal('puzzle', CAMPAIGN.id);
    void this.pick(async (state) => {
      return { type: 'skip', level: state.level, to: await this.levels.another(state, seed) };
    });
  }

  private async pick(intentFor: (state: State) => Promise<Intent>): Promise<void> {
    const { state } = this;
    if (!state || this.isPicking) return;
    this.isPicking = true;
    try {
      const intent = await intentFor(state);
      // Another game may have been dealt in the meantime.
      if (this.state?.levels === state.levels) this.parts.act(intent);
    } finally {
      this.isPicking = false;
    }
  }
}
