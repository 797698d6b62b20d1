import type { Deal } from '../../src/common/deal';
import type { Candidates, ImageFile, Lack } from '../../src/common/images';
import type { HostLink } from '../../src/common/messages';
import { showTheSame } from './detail';
import { drawnImage } from './drawn';
import { ImageFiles } from './files';
import { openCandidate, openChosen, type Opened, type PlayableImage } from './opening';
import type { Pixels } from './pixels';
import { type ImageRef, isSameImage } from './reference';
import { sceneNames } from './scenes/scenes';

/** What a game asks of an image that Arcade picks. A drawn scene suits every game. */
export type Suits = (image: PlayableImage) => boolean;

export class ImageSource {
  /** Another game of the same file need not decode it again. */
  private last: Opened | undefined;
  private passedOver: ImageRef[] = [];
  private untried: Candidates | undefined;
  private readonly thumbnails = new Map<string, Pixels>();
  /** Why each scene was taken, which holds for the next game on it too. */
  private readonly lacks = new Map<number, Lack | undefined>();
  private readonly files: ImageFiles;

  constructor(private readonly link: HostLink) {
    this.files = new ImageFiles(link);
  }

  /** The image of a saved game, just as it was dealt. */
  async load(ref: ImageRef): Promise<PlayableImage> {
    return 'drawn' in ref ? this.scene(ref.drawn, ref.lack) : this.open(ref.file, ref);
  }

  async forDeal({ seed, image, scene, another }: Deal, suits?: Suits): Promise<PlayableImage> {
    const named = image ? { file: image } : scene === undefined ? undefined : { drawn: scene };
    if (another) return this.another(seed, named ? [named] : [], suits);
    return image ? this.open(image) : this.scene(scene ?? seed);
  }

  /** None of `others`, and none that was passed over before, for as long as there are any left. */
  async another(seed: number, others: readonly ImageRef[], suits?: Suits): Promise<PlayableImage> {
    this.untried = undefined;
    const picked = await this.next(seed, [...this.passedOver, ...others], suits);
    const isExhausted = !picked && this.passedOver.length > 0;
    this.passedOver = isExhausted ? [] : [...this.passedOver, ...others];
    return isExhausted ? this.another(seed, others, suits) : (picked ?? this.scene(seed));
  }

  /** Goes on among the files that the last pick has left untried, and then among the scenes. */
  async next(
    seed: number,
    others: readonly ImageRef[],
    suits: Suits = () => true,
  ): Promise<PlayableImage | undefined> {
    const untried = (this.untried ??= await this.files.candidates());
    const isOther = (ref: ImageRef): boolean => others.some((other) => isSameImage(other, ref));
    for (let file; (file = untried.files.shift());) {
      const opened = isOther({ file }) ? undefined : await this.tryOut(file);
      if (!opened || !suits(opened.image) || this.isCopy(opened, others)) continue;
      this.take(opened);
      return opened.image;
    }
    const hasSeen = untried.lack === 'plain' && others.some((ref) => 'file' in ref);
    const scene = sceneNames()
      .map((_, later) => seed + later)
      .find((drawn) => !isOther({ drawn }));
    return scene === undefined ? undefined : this.scene(scene, hasSeen ? 'seen' : untried.lack);
  }

  private scene(seed: number, lack = this.lacks.get(seed)): PlayableImage {
    this.lacks.set(seed, lack);
    return drawnImage(seed, lack);
  }

  private async tryOut(file: ImageFile): Promise<Opened | undefined> {
    try {
      const opened = await openCandidate(file, await this.files.readCandidate(file));
      if (!opened) this.files.markUnsuited(file);
      return opened;
    } catch {
      return undefined;
    }
  }

  private isCopy({ thumbnail }: Opened, others: readonly ImageRef[]): boolean {
    return others.some((ref) => {
      const other = 'file' in ref && this.thumbnails.get(ref.file.uri);
      return other && showTheSame(other, thumbnail);
    });
  }

  private take(opened: Opened): void {
    this.last = opened;
    this.thumbnails.set(opened.file.uri, opened.thumbnail);
    this.files.markPlayed(opened.file);
  }

  private async open(file: ImageFile, part?: { readonly top?: number }): Promise<PlayableImage> {
    const known = this.last?.image.ref;
    const isKnown = known && 'file' in known && known.file.uri === file.uri;
    const isAlike =
      isKnown && known.file.digest === file.digest && (part ?? known).top === known.top;
    const opened = (isAlike && this.last) || (await this.decode(file, part));
    this.take(opened);
    return opened.image;
  }

  private async decode(file: ImageFile, part?: { readonly top?: number }): Promise<Opened> {
    const bytes = await this.files.readChosen(file);
    const opened = await openChosen(file, bytes, part);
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
