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
  private isSkipping = false;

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
      () => void this.skip(),
      t('Skip'),
    );
    const jigsaw = button(
      { class: 'choice', title: t('Cut this image into a jigsaw') },
      toJigsaw,
      t('Jigsaw'),
    );
    this.buttons = [this.skipButton, jigsaw];
  }

  draw(state: State, isSolving: boolean): void {
    [this.state, this.canSkip] = [state, isSolving && !this.isSkipping];
    setAttributes(this.skipButton, {
      hidden: isCampaign(state) ? undefined : '',
      'aria-disabled': `${!this.canSkip}`,
    });
  }

  private async skip(): Promise<void> {
    const { state } = this;
    if (!state || !this.canSkip) return;
    this.isSkipping = true;
    try {
      const to = await this.levels.another(state, freshDeal('puzzle', CAMPAIGN.id).seed);
      // Another game may have been dealt in the meantime.
      if (this.state?.levels === state.levels)
        this.parts.act({ type: 'skip', level: state.level, to });
    } finally {
      this.isSkipping = false;
    }
  }
}
