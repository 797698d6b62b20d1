import type { HostLink } from '../../src/common/messages';
import type { Candidate, ImageFile, PictureFile } from '../../src/common/images';

/** The page's requests to the host about image files, as promises. */
export class HostFiles {
  constructor(private readonly link: HostLink) {}

  /** Rejects with the host's message for the player. */
  read(file: PictureFile): Promise<ImageFile> {
    const request = newRequest();
    return new Promise((resolve, reject) => {
      const listeners = [
        this.link.on('pictureRead', (reply) => {
          if (isAnswer(reply)) resolve(reply.image);
        }),
        this.link.on('pictureRefused', (reply) => {
          if (isAnswer(reply)) reject(new Error(reply.message));
        }),
      ];
      const isAnswer = (reply: { request: string }): boolean => {
        if (reply.request !== request) return false;
        for (const stop of listeners) stop();
        return true;
      };
      this.link.send({ type: 'readPicture', request, file });
    });
  }

  /** The workspace's most promising files for a campaign. */
  shortlist(): Promise<Candidate[]> {
    const request = newRequest();
    return new Promise((resolve) => {
      const stop = this.link.on('picturesFound', (reply) => {
        if (reply.request !== request) return;
        stop();
        resolve(reply.candidates);
      });
      this.link.send({ type: 'findPictures', request });
    });
  }

  markPlayed(files: readonly PictureFile[]): void {
    this.link.send({ type: 'picturesPlayed', uris: files.map(({ uri }) => uri) });
  }
}

/** Not a counter: a page that was rebuilt must not take a late reply to its predecessor. */
function newRequest(): string {
  return Math.random().toString(36).slice(2);
}
