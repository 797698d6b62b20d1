import checkSvg from '@vscode/codicons/src/icons/check.svg';
import imageSvg from '@vscode/codicons/src/icons/file-media.svg';
import { t } from '@vscode/l10n';
import { SEED_COUNT, type Subject } from '../../../src/common/deal';
import { request } from '../../../src/common/hostRequests';
import { imageLabel, type ListingPart } from '../../../src/common/images';
import type { HostLink } from '../../../src/common/messages';
import { button, element, icon } from '../../base/dom';
import { PREVIEW_SIDE, previewOf } from '../../images/preview';
import { keyOf } from '../../images/reference';
import { drawScene, sceneNames } from '../../images/scenes/scenes';
import { tellingFolders } from './names';

interface Preview {
  readonly canvas: HTMLCanvasElement;
  /** An image is known by its content, so only its preview tells whether it was finished. */
  readonly key: string | undefined;
}
type Draw = () => Preview | Promise<Preview>;

/** The gallery's buttons. Their previews are made one at a time, and only once they come into view. */
export class Tiles {
  private readonly previews = new WeakMap<Element, Draw>();
  private readonly finished: Promise<string[]>;
  private queue = Promise.resolve();
  private readonly watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) this.show(target);
  });

  constructor(
    private readonly link: HostLink,
    private readonly choose: (subject: Subject) => void,
  ) {
    this.finished = request(link, 'finishedImages', undefined).catch(() => []);
  }

  ofScenes(): HTMLElement[] {
    const names = sceneNames().map(imageLabel);
    const first = Math.floor(Math.random() * (SEED_COUNT / names.length - 1)) * names.length;
    return names.map((name, kind) => {
      const scene = first + kind;
      return this.tile({ name, title: name }, { scene }, () => ({
        canvas: drawScene(scene, PREVIEW_SIDE),
        key: keyOf({ drawn: scene }),
      }));
    });
  }

  ofFiles(images: ListingPart['images']): HTMLElement[] {
    const folders = tellingFolders(images.map(({ path }) => path));
    return images.map(({ file, path }, index) =>
      this.tile(
        { name: file.name, title: path, folder: folders[index] },
        { image: file },
        async () => {
          const bytes = await request(this.link, 'readImage', { file, isAsked: false });
          return { canvas: await previewOf(bytes), key: bytes.digest };
        },
      ),
    );
  }

  stop(): void {
    this.watcher.disconnect();
  }

  private tile(
    { name, title, folder }: { name: string; title: string; folder?: string },
    subject: Subject,
    draw: Draw,
  ): HTMLElement {
    const face = element('span', { class: 'face' }, icon(imageSvg));
    this.previews.set(face, draw);
    this.watcher.observe(face);
    return button(
      { class: 'preview', title },
      () => this.choose(subject),
      face,
      element('span', { class: 'name' }, name),
      folder && element('span', { class: 'name folder' }, folder),
    );
  }

  private show(face: Element): void {
    this.watcher.unobserve(face);
    const fill = async (): Promise<void> => {
      // Between two previews the page gets to draw and to hear keys.
      await new Promise(requestAnimationFrame);
      const preview = face.isConnected && (await this.previews.get(face)?.());
      if (!preview) return;
      face.replaceChildren(preview.canvas);
      if ((await this.finished).includes(preview.key ?? ''))
        face.parentNode?.append(
          element('span', { class: 'finished' }, icon(checkSvg), t('Finished')),
        );
    };
    // A file with no preview can still be chosen, and then says what is wrong with it.
    this.queue = this.queue.then(fill).catch(() => face.replaceChildren(t('No preview')));
  }
}
