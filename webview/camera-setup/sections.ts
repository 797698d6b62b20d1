import copyIcon from '@vscode/codicons/src/icons/copy.svg';
import { t } from '@vscode/l10n';
import { GAME_IDS, GAMES, type GameId } from '../../src/common/catalog';
import { button, element, icon } from '../base/dom';

export function section(title: string, ...contents: HTMLElement[]): HTMLElement {
  return element('section', {}, element('h2', {}, title), ...contents);
}

export function playSection(open: (game: GameId) => void): HTMLElement {
  const games = GAME_IDS.map((game) =>
    button({ class: 'secondary' }, () => open(game), GAMES[game].title()),
  );
  return section(t('Play'), element('div', { class: 'buttons' }, ...games));
}

export function reportSection(copy: () => void): HTMLElement {
  const label = t('Copy diagnostic report');
  return section(
    t('Not working?'),
    element(
      'div',
      { class: 'buttons' },
      button({ class: 'secondary' }, copy, icon(copyIcon), label),
    ),
    element(
      'p',
      { class: 'quiet' },
      t('For a bug report. It holds no pictures and none of your folders.'),
    ),
  );
}
