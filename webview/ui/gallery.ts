import closeSvg from '@vscode/codicons/src/icons/close.svg';
import imageSvg from '@vscode/codicons/src/icons/file-media.svg';
import { t } from '@vscode/l10n';
import { SEED_COUNT, type Subject } from '../../src/common/deal';
import type { HostLink } from '../../src/common/messages';
import { request } from '../../src/common/hostRequests';
import { button, element, icon, iconButton, setText } from '../base/dom';
import type { Choice } from '../engine/events';
import { PREVIEW_SIDE, previewOf } from '../images/preview';
import { drawScene, sceneNames } from '../images/scenes/scenes';
import './gallery.css';
import { imageLabel } from '../../src/common/images';

type Preview = () => HTMLCanvasElement | Promise<HTMLCanvasElement>;

export class Gallery {
  private readonly node: HTMLElement;
  private readonly scenesTitle = element('h2', {}, t('Drawn scenes'));
  private readonly scenes = element('div', { class: 'previews' });
  private readonly sceneTiles: HTMLElement[];
  private readonly files = element('div', { class: 'previews' });
  readonly lists = [this.scenes, this.files];
  private readonly status = element('p', { role: 'status' }, t('Looking for images…'));
  private readonly search = element('input', {
    type: 'search',
    'aria-label': t('Search the images by name or folder'),
    placeholder: t('Search by name'),
  });
  private readonly previews = new WeakMap<Element, Preview>();
  /** Previews are made one at a time, and only of what has come into view. */
  private queue = Promise.resolve();
  private listing: Promise<void>;
  private readonly watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) this.show(target);
  });

  constructor(
    private readonly link: HostLink,
    private readonly choose: (choice: Choice) => void,
  ) {
    this.sceneTiles = this.drawnScenes();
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
        this.scenesTitle,
        this.scenes,
        element('h2', {}, t('In this workspace')),
        this.files,
        this.status,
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
    this.watcher.disconnect();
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

  private drawnScenes(): HTMLElement[] {
    const names = sceneNames().map(imageLabel);
    const first = Math.floor(Math.random() * (SEED_COUNT / names.length - 1)) * names.length;
    return names.map((name, kind) => {
      const scene = first + kind;
      return this.tile(name, name, { scene }, () => drawScene(scene, PREVIEW_SIDE));
    });
  }

  private async list(afresh: boolean): Promise<void> {
    const typed = this.search.value;
    const wanted = typed.trim().toLowerCase();
    const scenes = this.sceneTiles.filter(({ title }) => title.toLowerCase().includes(wanted));
    this.scenes.replaceChildren(...scenes);
    this.scenesTitle.hidden = scenes.length === 0;
    const { images, hasMore, isCancelled } = await request(this.link, 'listImages', {
      typed,
      afresh,
    });
    if (typed !== this.search.value) return;
    const tiles = images.map(({ file, path }) =>
      this.tile(file.name, path, { image: file }, async () =>
        previewOf(await request(this.link, 'readImage', { file, isAsked: false })),
      ),
    );
    this.files.replaceChildren(...tiles);
    const empty = typed ? t('No file matches.') : t('No images were found here. Browse for one.');
    const none = isCancelled
      ? t('The search was cancelled. Browse for an image, or open the gallery again.')
      : empty;
    setText(this.status, hasMore ? t('Type to find more.') : tiles.length > 0 ? '' : none);
  }

  private async browse(): Promise<void> {
    const image = await request(this.link, 'browseImage', undefined);
    if (image) this.choose({ type: 'chooseImage', subject: { image } });
  }

  private tile(name: string, title: string, subject: Subject, preview: Preview): HTMLElement {
    const face = element('span', { class: 'face' }, icon(imageSvg));
    this.previews.set(face, preview);
    this.watcher.observe(face);
    const label = element('span', { class: 'name' }, name);
    return button(
      { class: 'preview', title },
      () => this.choose({ type: 'chooseImage', subject }),
      face,
      label,
    );
  }

  private show(face: Element): void {
    this.watcher.unobserve(face);
    const fill = async (): Promise<void> => {
      // Between two previews the page gets to draw and to hear keys.
      await new Promise(requestAnimationFrame);
      const canvas = face.isConnected && (await this.previews.get(face)?.());
      if (canvas) face.replaceChildren(canvas);
    };
    // A file with no preview can still be chosen, and then says what is wrong with it.
    this.queue = this.queue.then(fill).catch(() => face.replaceChildren(t('No preview')));
  }
}
