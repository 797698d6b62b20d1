import { request } from '../../src/common/hostRequests';
import type { Candidates, ImageBytes, ImageFile } from '../../src/common/images';
import type { HostLink } from '../../src/common/messages';

/** The player's image files, as the host hands them out. A `mode` is given where it decides which suit. */
export class ImageFiles {
  /** What the host may send to a new page unasked. It comes sooner than an answer would. */
  private ahead: Promise<Candidates> | undefined;
  private sentAhead = new Map<string, ImageBytes>();

  constructor(private readonly link: HostLink) {
    this.ahead = new Promise((resolve) =>
      link.on('imagesAhead', ({ candidates, images }) => {
        this.sentAhead = new Map(images);
        resolve(candidates);
      }),
    );
  }

  candidates(mode?: string): Promise<Candidates> {
    const [answer, { ahead }] = [request(this.link, 'findImages', mode), this];
    this.ahead = undefined;
    return Promise.race([answer, ahead ?? answer]);
  }

  readCandidate(file: ImageFile): Promise<ImageBytes> {
    const known = this.sentAhead.get(file.uri);
    this.sentAhead.delete(file.uri);
    return known
      ? Promise.resolve(known)
      : request(this.link, 'readImage', { file, isAsked: false });
  }

  readChosen(file: ImageFile): Promise<ImageBytes> {
    return request(this.link, 'readImage', { file, isAsked: true });
  }

  markPlayed({ uri }: ImageFile): void {
    this.link.send({ type: 'imagePlayed', uri });
  }

  markUnsuited({ uri }: ImageFile, mode?: string): void {
    this.link.send({ type: 'imageUnsuited', uri, mode });
  }
}
