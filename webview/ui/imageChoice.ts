import imageSvg from '@vscode/codicons/src/icons/file-media.svg';
import { t } from '@vscode/l10n';
import type { HostLink } from '../../src/common/messages';
import { iconButton } from '../base/dom';
import type { Button } from './card';
import { Gallery } from './gallery';
import type { Dealing, Moment } from './view';

/** The ways to another image, in a game that is played on one. */
export class ImageChoice {
  private dealing: Dealing | undefined;
  private gallery: Gallery | undefined;

  constructor(private readonly link: HostLink) {
    link.on('chooseImage', () => this.choose());
    // The gallery would hide the card that tells of it.
    link.on('waitEnded', () => this.gallery?.close());
    link.on('deal', () => this.gallery?.close());
  }

  /** Returns the button for the game's tools. */
  attach(dealing: Dealing): HTMLElement {
    this.dealing = dealing;
    return iconButton(t('Choose an image'), imageSvg, () => this.choose());
  }

  buttons(moment: Moment): Button[] {
    const choose = (): void => this.choose();
    if (moment === 'failed') return [{ label: t('Pick another image'), run: choose }];
    return [
      { label: t('Next image'), run: () => this.dealing?.dealAnotherImage() },
      { label: t('Choose an image'), run: choose },
    ];
  }

  private choose(): void {
    this.dealing?.pause();
    this.gallery?.close();
    this.gallery = new Gallery(this.link, (subject) => {
      this.gallery = undefined;
      if (document.hasFocus()) this.dealing?.focus();
      if (subject) this.dealing?.dealOn(subject);
    });
  }
}
