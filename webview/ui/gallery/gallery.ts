import closeSvg from '@vscode/codicons/src/icons/close.svg';
import { t } from '@vscode/l10n';
import { request } from '../../../src/common/hostRequests';
import type { Lack, ListingPart } from '../../../src/common/images';
import type { HostLink } from '../../../src/common/messages';
import { button, element, iconButton, setText } from '../../base/dom';
import type { Choice } from '../../engine/events';
import type { ImageRef } from '../../images/reference';
import './gallery.css';
import { Tiles } from './tiles';

class Section {
  readonly list = element('div', { class: 'previews' });
  readonly line = element('p', { role: 'status' });
  readonly node: HTMLElement;

  constructor(title: string, ...more: HTMLElement[]) {
    const heading = element('div', { class: 'part-title' }, element('h2', {}, title), ...more);
    this.node = element('div', {}, heading, this.list, this.line);
  }
}

export class Gallery {
  private readonly node: HTMLElement;
  private readonly scenes = new Section(t('Drawn scenes'));
  private readonly workspace = new Section(t('In this workspace'));
  private readonly own = new Section(
    t('In your own folder'),
    button(
      { class: 'choice' },
      () => this.link.send({ type: 'editImageFolder' }),
      t('Set folder…'),
    ),
  );
  readonly lists = [this.scenes, this.workspace, this.own].map(({ list }) => list);
  private readonly tiles: Tiles;
  private readonly sceneTiles: HTMLElement[];
  private readonly search = element('input', {
    type: 'search',
    'aria-label': t('Search the images by name or folder'),
    placeholder: t('Search by name'),
  });
  private listing: Promise<void>;

  /** `shown` is the image of the game behind it. */
  constructor(
    private readonly link: HostLink,
    private readonly choose: (choice: Choice) => void,
    shown: ImageRef | undefined,
  ) {
    this.tiles = new Tiles(link, (subject) => choose({ type: 'chooseImage', subject }));
    this.sceneTiles = this.tiles.ofScenes();
    setText(this.workspace.line, t('Looking for images…'));
    const lack = shown && 'drawn' in shown ? shown.lack : undefined;
    const title = t('Choose an image');
    this.node = element(
      'section',
      {
        class: 'gallery',
        role: 'dialog',
        'aria-modal': 'true',
        'aria-label': title,
        tabindex: '-1',
      },
      element(
        'div',
        { class: 'gallery-bar' },
        this.search,
        button({ class: 'secondary' }, () => void this.browse(), t('Browse…')),
        iconButton(t('Close'), closeSvg, () => choose({ type: 'dismiss' })),
      ),
      element(
        'div',
        { class: 'gallery-list' },
        lack && element('p', { class: 'why' }, whyDrawn(lack)),
        ...[this.scenes, this.workspace, this.own].map(({ node }) => node),
        element('p', {}, t('You can also paste an image, or hold Shift and drop one on the game.')),
      ),
    );
    this.node.addEventListener('keydown', (event) => this.takeKey(event));
    this.search.addEventListener('input', () => {
      this.listing = this.list(false);
    });
    document.body.append(this.node);
    this.listing = this.list(true);
  }

  focus(): void {
    if (!this.node.contains(document.activeElement)) this.search.focus();
  }

  close(): void {
    this.tiles.stop();
    this.node.remove();
  }

  private takeKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.altKey || event.metaKey || /^F\d/.test(event.key)) return;
    // The game would take a letter of the search for a command.
    event.stopPropagation();
    if (event.isComposing) return;
    // The Enter that opened the gallery may still be held.
    if (event.key === 'Enter' && event.repeat) {
      event.preventDefault();
      return;
    }
    if (event.key === 'Escape') this.choose({ type: 'dismiss' });
    if (event.target === this.search && ['ArrowDown', 'Enter'].includes(event.key)) {
      event.preventDefault();
      void this.enterList(event.key === 'Enter');
      return;
    }
    const tiles = [...this.node.querySelectorAll<HTMLElement>('.preview')];
    const at = tiles.findIndex((tile) => tile === event.target);
    const across = tiles.filter(({ offsetTop }) => offsetTop === tiles[at]?.offsetTop).length;
    const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    const step = Object.entries(steps).find(([key]) => key === event.key)?.[1];
    const next = at >= 0 && step ? (tiles[at + step] ?? tiles[at]) : undefined;
    if (next) event.preventDefault();
    next?.focus();
  }

  /** Until the answer to the last letter is in, the tiles are those of an earlier search. */
  private async enterList(takesMatch: boolean): Promise<void> {
    const { listing } = this;
    await listing;
    if (listing !== this.listing || !this.node.isConnected) return;
    const first = this.node.querySelector<HTMLElement>('.preview');
    if (takesMatch && this.search.value) first?.click();
    else first?.focus();
  }

  private async list(afresh: boolean): Promise<void> {
    const typed = this.search.value;
    const wanted = typed.trim().toLowerCase();
    const scenes = this.sceneTiles.filter(({ title }) => title.toLowerCase().includes(wanted));
    this.scenes.list.replaceChildren(...scenes);
    this.scenes.node.hidden = scenes.length === 0;
    const { workspace, own } = await request(this.link, 'listImages', { typed, afresh });
    if (typed !== this.search.value) return;
    this.fill(this.workspace, workspace, t('No images were found here. Browse for one.'));
    if (own) this.fill(this.own, own, t('It holds no image that Arcade can play.'));
    else setText(this.own.line, t('Name a folder of photos, and every workspace will have them.'));
  }

  private fill({ list, line }: Section, part: ListingPart, ifEmpty: string): void {
    list.replaceChildren(...this.tiles.ofFiles(part.images));
    const none = part.trouble ?? (this.search.value ? t('No file matches.') : ifEmpty);
    setText(line, part.hasMore ? t('Type to find more.') : part.images.length > 0 ? '' : none);
  }

  private async browse(): Promise<void> {
    const image = await request(this.link, 'browseImage', undefined);
    if (image) this.choose({ type: 'chooseImage', subject: { image } });
  }
}

function whyDrawn(lack: Lack): string {
  return {
    none: t('Arcade chose a drawn scene, since it found no images.'),
    plain: t(
      'Arcade chose a drawn scene, since it found only icons, screenshots or images with much plain ground.',
    ),
    seen: t('Arcade chose a drawn scene, since you have just had the images that suit.'),
    cancelled: t('Arcade chose a drawn scene, since the search for images was cancelled.'),
  }[lack];
}
