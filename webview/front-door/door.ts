import { t } from '@vscode/l10n';
import { dayOf } from '../../src/common/calendar';
import { GAME_IDS, GAMES } from '../../src/common/catalog';
import { challengeOn } from '../../src/common/challenge';
import type { DoorContent } from '../../src/common/frontDoor';
import { button, element, setAttributes } from '../base/dom';
import { tileFace } from '../ui/art';
import './door.css';
import { Section, type Send } from './section';
import { ShelfSection } from './shelf';
import { TodaySection } from './today';

export class Door {
  readonly element: HTMLElement;
  private readonly today: TodaySection;
  private readonly shelf: ShelfSection;

  constructor(send: Send, hasCamera: boolean) {
    [this.today, this.shelf] = [new TodaySection(send), new ShelfSection(send)];
    const games = new Section('games', t('Games'));
    const tiles = GAME_IDS.map((game) =>
      button(
        { class: 'tile' },
        () => send({ type: 'play', game }),
        ...tileFace(game),
        element('small', {}, GAMES[game].summary(hasCamera)),
      ),
    );
    games.show(GAME_IDS, () => [element('div', { class: 'tiles' }, ...tiles)]);
    const heading = element('h1', { class: 'visually-hidden' }, t('Arcade'));
    const sections = [this.today, this.shelf, games].map((section) => section.element);
    this.element = element('main', { class: 'door', hidden: '' }, heading, ...sections);
  }

  /** The date is this page's own, since the host may be on a server far away. */
  show({ challenge, longestStreak, shelf }: DoorContent): void {
    const today = dayOf(new Date());
    const isUnderWay = shelf.some(({ day }) => day === today);
    this.today.draw({ day: challengeOn(challenge, today), longestStreak, isUnderWay });
    this.shelf.draw(shelf);
    setAttributes(this.element, { hidden: undefined, 'data-phase': 'ready' });
  }
}
