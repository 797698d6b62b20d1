import { request } from '../../src/common/hostRequests';
import type { Candidates, ImageBytes, ImageFile } from '../../src/common/images';
import type { HostLink } from '../../src/common/messages';

/** The player's image files, as the host hands them out. A `mode` is given where it decides which suit. */
export class ImageFiles {
  private sentAhead: { uri: string; image: ImageBytes } | undefined;

  constructor(private readonly link: HostLink) {
    link.on('firstImage', (first) => (this.sentAhead = first));
  }

  candidates(mode?: string): Promise<Candidates> {
    return request(this.link, 'findImages', mode);
  }

  readCandidate(file: ImageFile): Promise<ImageBytes> {
    const known = this.sentAhead?.uri === file.uri ? this.sentAhead.image : undefined;
    this.sentAhead = undefined;
    return known
      ? Promise.resolve(known)
      : request(this.link, 'readImage', { file, isAsked: false });
  }

  readChosen(file: ImageFile): Promise<ImageBytes> {
    return request(this.link, 'readImage', { file, isAsked: true });
  }

  /** The keys of the images that this game has been won on. */
  finished(): Promise<string[]> {
    return request(this.link, 'finishedImages', undefined).catch(() => []);
  }

  markPlayed({ uri }: ImageFile): void {
    this.link.send({ type: 'imagePlayed', uri });
  }

  markUnsuited({ uri }: ImageFile, mode?: string): void {
    this.link.send({ type: 'imageUnsuited', uri, mode });
  }
}
