import type { GameId } from '../common/catalog';
import type { Folder } from '../storage/folder';

/** An empty file for each image that a game was won on, so that no window loses another's. */
export class FinishedImages {
  constructor(private readonly folder: () => Folder) {}

  async keysOf(game: GameId): Promise<string[]> {
    const names = await this.folder()
      .names()
      .catch(() => []);
    return names.flatMap((name) =>
      name.startsWith(`${game}.`) ? name.slice(game.length + 1) : [],
    );
  }

  /** The mark is no score, and the shelf tells of a disk that is full. */
  mark(game: GameId, key: string): void {
    void Promise.allSettled([this.folder().write(`${game}.${key}`, '')]);
  }
}
