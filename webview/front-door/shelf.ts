import trashIcon from '@vscode/codicons/src/icons/trash.svg';
import { t } from '@vscode/l10n';
import { GAMES } from '../../src/common/catalog';
import type { Shelved } from '../../src/common/frontDoor';
import { button, element, iconButton, setHidden } from '../base/dom';
import { artOf } from '../ui/art';
import { Section, type Send } from './section';

/** More would push the games out of view. */
const FIRST_RUNS = 2;

export class ShelfSection extends Section {
  private isUnfolded = false;

  constructor(private readonly send: Send) {
    super('shelf', t('Continue'));
  }

  draw(runs: readonly Shelved[]): void {
    const { isUnfolded } = this;
    const fold = (): void => {
      this.isUnfolded = !isUnfolded;
      this.draw(runs);
    };
    this.show([runs, isUnfolded], () => [
      runs.length > FIRST_RUNS &&
        button(
          { class: 'more', 'aria-expanded': `${isUnfolded}`, 'data-key': 'more' },
          fold,
          isUnfolded ? t('Show fewer') : t('Show all {0}', runs.length),
        ),
      element(
        'ul',
        {},
        ...(isUnfolded ? runs : runs.slice(0, FIRST_RUNS)).map((run) => this.row(run)),
      ),
    ]);
    setHidden(this.element, runs.length === 0);
  }

  private row({ key, game, details, percentDone, thumbnail }: Shelved): HTMLElement {
    const title = GAMES[game].title();
    const name = [title, ...details].join(', ');
    const picture = thumbnail
      ? element('img', { class: 'art', src: thumbnail, alt: '' })
      : artOf(game);
    const bar = percentDone !== undefined && element('span', { class: 'meter' });
    if (bar) bar.style.setProperty('--done', `${percentDone}%`);
    const facts = details.flatMap((text, at) => [at > 0 && ' · ', element('bdi', {}, text)]);
    const goOn = button(
      { class: 'tile run', 'data-key': key },
      () => this.send({ type: 'play', game, run: key }),
      picture,
      element('span', {}, title, element('small', {}, ...facts), bar),
    );
    const discard = iconButton(t('Discard {0}', name), trashIcon, () =>
      this.send({ type: 'discard', run: key }),
    );
    return element('li', {}, goOn, discard);
  }
}
