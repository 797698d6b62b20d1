import * as v from 'valibot';
import type { GameId } from '../common/catalog';
import { CountSchema } from '../common/results';
import { SavedRunSchema } from '../common/savedRun';
import type { Folder } from '../storage/folder';

const HeldSchema = v.object({
  run: SavedRunSchema,
  /** When its result last entered the ledger, and the ledger's last reset at that time. */
  entered: v.optional(v.object({ at: CountSchema, resetAt: CountSchema })),
});
export type Held = v.InferOutput<typeof HeldSchema>;

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(2), serial: CountSchema, ...HeldSchema.entries }),
);

/** Each game's two files are written by turns, so a host that dies in a write leaves one whole. */
export class RunFiles {
  private readonly serials = new Map<GameId, number>();

  /** `place` names this workspace in this profile. */
  constructor(
    private readonly folder: Pick<Folder, 'read' | 'write'>,
    private readonly place: () => Promise<string>,
  ) {}

  async read(game: GameId): Promise<Held | undefined> {
    const both = await Promise.all(
      [0, 1].map(async (serial) => this.folder.read(await this.name(game, serial))),
    );
    const [newest] = both
      .map((bytes) => v.safeParse(FileSchema, new TextDecoder().decode(bytes)))
      .flatMap((file) => (file.success ? file.output : []))
      .sort((a, b) => b.serial - a.serial);
    this.serials.set(game, newest?.serial ?? 0);
    return newest;
  }

  async write(game: GameId, { run, entered }: Held): Promise<void> {
    const serial = (this.serials.get(game) ?? 0) + 1;
    await this.folder.write(
      await this.name(game, serial),
      JSON.stringify({ version: 2, serial, entered, run }),
    );
    this.serials.set(game, serial);
  }

  private async name(game: GameId, serial: number): Promise<string> {
    return `${await this.place()}-${game}-${serial % 2}.json`;
  }
}
