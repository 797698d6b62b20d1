import type { Deal } from '../../src/common/deal';
import type { Candidate, ImageBytes, ImageFile } from '../../src/common/images';
import type { HostLink } from '../../src/common/messages';
import { request } from '../../src/common/hostRequests';
import { placesOf } from '../base/grid';
import { showTheSame } from './detail';
import { openCandidate, openChosen, type Opened, type PlayableImage } from './opening';
import type { ImageRef } from './reference';
import { drawScene, SCENE_ASPECT, SCENE_PIXELS, sceneName, sceneNames } from './scenes/scenes';
import { selectBest } from './selection';

/** A panel that grows has its scene drawn again only in such steps. */
const WIDTH_STEP = 240;

export class ImageSource {
  /** Another game of the same file need not decode it again. */
  private last: Opened | undefined;
  private passedOver: ImageRef[] = [];

  constructor(private readonly link: HostLink) {}

  async load(ref: ImageRef): Promise<PlayableImage> {
    if ('drawn' in ref) return drawnImage(ref.drawn);
    const { last } = this;
    const isKnown = last?.file.uri === ref.file.uri && last.file.digest === ref.file.digest;
    this.last = isKnown ? last : await this.open(ref.file);
    this.markPlayed([ref.file]);
    return this.last.image;
  }

  async forDeal({ seed, image, scene, another }: Deal): Promise<PlayableImage> {
    const named = image ? { file: image } : scene === undefined ? undefined : { drawn: scene };
    if (!another) return this.load(named ?? { drawn: seed });
    return this.another(seed, named ? [named] : []);
  }

  /** None of `others`, and none that was passed over before, for as long as there are any left. */
  async another(seed: number, others: readonly ImageRef[]): Promise<PlayableImage> {
    const [picked] = await this.several(1, seed, [...this.passedOver, ...others]);
    const isExhausted = !picked && this.passedOver.length > 0;
    this.passedOver = isExhausted ? [] : [...this.passedOver, ...others];
    return isExhausted ? this.another(seed, others) : (picked ?? drawnImage(seed));
  }

  async several(
    count: number,
    seed: number,
    others: readonly ImageRef[] = [],
  ): Promise<PlayableImage[]> {
    const candidates = (await request(this.link, 'findImages', undefined)).filter(
      ({ file }) => !others.some((ref) => 'file' in ref && ref.file.uri === file.uri),
    );
    const read = this.readerInBatches(candidates, count);
    const found = await selectBest(
      count,
      candidates,
      async (candidate) => openCandidate(candidate.file, await read(candidate)),
      (a, b) => showTheSame(a.thumbnail, b.thumbnail),
    );
    this.markPlayed(found.map(({ file }) => file));
    const kinds = sceneNames().length;
    const scenes = Array.from({ length: kinds }, (_, later) => seed + found.length + later).filter(
      (scene) => !others.some((ref) => 'drawn' in ref && ref.drawn % kinds === scene % kinds),
    );
    return [
      ...found.map(({ image }) => image),
      ...scenes.slice(0, count - found.length).map(drawnImage),
    ];
  }

  private markPlayed(files: readonly ImageFile[]): void {
    this.link.send({ type: 'imagesPlayed', uris: files.map(({ uri }) => uri) });
  }

  private read(file: ImageFile, isAsked: boolean): Promise<ImageBytes> {
    return request(this.link, 'readImage', { file, isAsked });
  }

  /** Asks for `size` files at a time, so that the host reads while the page decodes. */
  private readerInBatches(
    candidates: readonly Candidate[],
    size: number,
  ): (candidate: Candidate) => Promise<ImageBytes> {
    const begun = new Map<Candidate, Promise<ImageBytes>>();
    return (candidate) => {
      const known = begun.get(candidate);
      if (known) return known;
      const reading = this.read(candidate.file, false);
      const index = candidates.indexOf(candidate);
      for (const next of candidates.slice(index + 1, index + size)) {
        begun.set(next, this.read(next.file, false));
      }
      // One that is refused may have to wait for its turn.
      void Promise.allSettled(begun.values());
      return reading;
    };
  }

  private async open(file: ImageFile): Promise<Opened> {
    const bytes = await this.read(file, true);
    const opened = await openChosen(file, bytes);
    if (bytes.isSlow) await this.leaveWithHost(opened);
    return opened;
  }

  /** The page is built anew on each return to its tab, and should not draw a slow file again. */
  private async leaveWithHost({ file, image }: Opened): Promise<void> {
    const blob = await new Promise<Blob | null>((resolve) => image.canvas().toBlob(resolve));
    const bytes = blob && new Uint8Array(await blob.arrayBuffer());
    if (bytes && file.digest) this.link.send({ type: 'imageDrawn', digest: file.digest, bytes });
  }
}

/** No two tiles of a scene look alike at any size, so a seed gives one deal in every browser. */
function drawnImage(seed: number): PlayableImage {
  let canvas: HTMLCanvasElement | undefined;
  return {
    ref: { drawn: seed },
    name: sceneName(seed),
    aspect: SCENE_ASPECT,
    canvas(wanted = SCENE_PIXELS) {
      const width = Math.min(SCENE_PIXELS, Math.ceil(wanted / WIDTH_STEP) * WIDTH_STEP);
      return canvas && canvas.width >= width ? canvas : (canvas = drawScene(seed, width));
    },
    likeness: placesOf,
  };
}
