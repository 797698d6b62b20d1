import * as v from 'valibot';
import { findMode, type GameId, GAMES } from '../common/catalog';
import { type Deal, playedMode } from '../common/deal';
import { gameCode } from '../common/gameCode';
import { type GhostRun, GhostSchema, type SavedRun } from '../common/savedRun';
import type { Ledger } from '../scores/ledger';
import type { Folder } from '../storage/folder';

export const GHOSTS_KEPT = 30;

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(1), resetAt: v.optional(v.number(), 0), ...GhostSchema.entries }),
);

interface GhostFile {
  readonly name: string;
  readonly serial: number;
  readonly code: string;
}

/** The best try of each of the latest deals. A game plays on without one, so a failure here is silent. */
export class Ghosts {
  private work: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly folder: Folder,
    private readonly profile: () => string,
    private readonly ledger: () => Pick<Ledger, 'resetAt' | 'since'>,
  ) {}

  find(game: GameId, deal: Deal): Promise<GhostRun | undefined> {
    return this.inTurn(async () => this.read(await this.list(), codeOf(game, deal)));
  }

  /** The page has found that it does not play as it once did. */
  forget(game: GameId, deal: Deal): void {
    void this.inTurn(async () => {
      for (const { name, code } of await this.list())
        if (code === codeOf(game, deal)) await this.folder.delete(name);
    });
  }

  offer(game: GameId, { deal, log, result }: SavedRun): void {
    if (GAMES[game].isTurnBased || !findMode(game, deal.mode)) return;
    if (!log || log.skipped || !result?.score) return;
    const [code, { score }, { resetAt }] = [codeOf(game, deal), result, this.ledger()];
    void this.inTurn(async () => {
      const files = await this.list();
      if (score <= ((await this.read(files, code))?.score ?? 0)) return;
      const name = `${this.profile()}.${(files[0]?.serial ?? 0) + 1}.${code}.json`;
      await this.folder.write(name, JSON.stringify({ version: 1, resetAt, score, log }));
      const kept = files.filter((file) => file.code !== code).slice(0, GHOSTS_KEPT - 1);
      for (const file of files) if (!kept.includes(file)) await this.folder.delete(file.name);
    });
  }

  async flush(): Promise<void> {
    await this.work;
  }

  /** The newest first. */
  private async list(): Promise<GhostFile[]> {
    return (await this.folder.names())
      .flatMap((name) => {
        const [, profile, serial, code] = /^(.+)\.(\d{1,15})\.(.+)\.json$/.exec(name) ?? [];
        return profile === this.profile() && code ? { name, serial: Number(serial), code } : [];
      })
      .sort((a, b) => b.serial - a.serial);
  }

  private async read(files: readonly GhostFile[], code: string): Promise<GhostRun | undefined> {
    const file = files.find((other) => other.code === code);
    const text = new TextDecoder().decode(file && (await this.folder.read(file.name)));
    const ghost = v.safeParse(FileSchema, text);
    return ghost.success && ghost.output.resetAt >= this.ledger().since ? ghost.output : undefined;
  }

  private inTurn<Value>(job: () => Promise<Value>): Promise<Value | undefined> {
    return (this.work = this.work.then(job).catch(() => undefined));
  }
}

/** A challenge shares its ghost with the ordinary game of the same deal. */
function codeOf(game: GameId, deal: Deal): string {
  return gameCode(game, { mode: playedMode(game, deal).id, seed: deal.seed });
}
