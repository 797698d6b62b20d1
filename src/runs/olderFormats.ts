// Reads what earlier releases stored of runs: see docs/storage.md.
import * as v from 'valibot';
import { GAME_IDS } from '../common/catalog';
import { DealSchema } from '../common/deal';
import { type ImageFile, ImageFileSchema } from '../common/images';
import { CountSchema, InputSchema, RunIdSchema, RunResultSchema } from '../common/results';
import { RunBodySchema, type SavedRun } from '../common/savedRun';
import type { Scores } from '../scores/scores';
import { nowInSeconds, type Storage } from '../scores/storage';
import type { Folder } from '../storage/folder';
import type { Head } from './record';
import type { Shelf } from './shelf';

const OPEN_RUNS_KEY = 'scores.v1.open';

const RenamedSchema = v.pipe(
  v.looseObject({ variation: v.string() }),
  v.transform(({ variation, picture, ...rest }): unknown => ({
    ...rest,
    mode: variation,
    image: picture,
  })),
);
const ReportSchema = v.object({
  result: v.pipe(RenamedSchema, RunResultSchema),
  at: CountSchema,
  ended: v.boolean(),
});
const ReportsSchema = v.fallback(v.array(v.fallback(v.optional(ReportSchema), undefined)), []);
const NoteSchema = v.pipe(v.string(), v.parseJson(), v.object({ report: ReportSchema }));
const SavedGameSchema = v.looseObject({ version: v.literal(1), setup: RenamedSchema });

const RunSchema = v.object({
  ...RunBodySchema.entries,
  id: RunIdSchema,
  deal: DealSchema,
  started: v.boolean(),
  over: v.optional(v.boolean()),
  quit: v.optional(v.boolean()),
  input: v.optional(InputSchema),
  result: v.optional(RunResultSchema),
  savedAt: v.number(),
});
const RunFileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(2),
    serial: CountSchema,
    run: RunSchema,
    entered: v.optional(v.object({ resetAt: CountSchema })),
  }),
);

export interface OlderPlaces {
  readonly workspace: Storage;
  /** Format 1's notes of open runs, and format 2's files. */
  readonly openRuns: Folder;
  readonly savedRuns: Folder;
  readonly scores: Pick<Scores, 'enter' | 'ledger' | 'flush'>;
  /** How the names of this workspace's files begin. */
  prefixes(): Promise<string[]>;
  identify(file: ImageFile): Promise<ImageFile>;
  onUnreadable(file: string): void;
}

export class OlderFormats {
  constructor(private readonly places: OlderPlaces) {}

  /** Format 1: enters the runs that were open, in this workspace and in windows that were closed for good. */
  async enterOpenRuns(): Promise<void> {
    const { workspace, openRuns, scores } = this.places;
    const stored = workspace.get(OPEN_RUNS_KEY);
    const open = v
      .parse(ReportsSchema, stored)
      .flatMap((report) => (report?.ended === false ? report : []));
    if (open.length > 0) {
      scores.enter(open.map((report) => ({ ...report, standing: 'ended' })));
      await workspace.update(
        OPEN_RUNS_KEY,
        (stored as object[]).map((report) => ({ ...report, ended: true })),
      );
    }
    for (const name of await openRuns.names()) {
      const note = v.safeParse(NoteSchema, new TextDecoder().decode(await openRuns.read(name)));
      if (!note.success) continue;
      const [{ report }, { resetAt }] = [note.output, scores.ledger()];
      // A reset that is dated ahead says nothing of what came before it.
      if (report.at > resetAt || resetAt > nowInSeconds())
        scores.enter([{ ...report, standing: 'ended' }]);
      await scores.flush();
      await openRuns.delete(name);
    }
  }

  /** Format 2 wrote each game's run to two files by turns. They go once the run is on the shelf. */
  async shelveSavedRuns(shelf: Shelf): Promise<void> {
    const { savedRuns } = this.places;
    const names = await savedRuns.names();
    for (const prefix of names.length > 0 ? await this.places.prefixes() : []) {
      for (const game of GAME_IDS) {
        const pair = names.filter((name) => name.startsWith(`${prefix}-${game}-`));
        const [newest] = (await Promise.all(pair.map((name) => savedRuns.read(name))))
          .map((bytes) => v.safeParse(RunFileSchema, new TextDecoder().decode(bytes)))
          .flatMap((file) => (file.success ? file.output : []))
          .sort((a, b) => b.serial - a.serial);
        if (!newest && pair[0]) this.places.onUnreadable(pair[0]);
        if (!newest) continue;
        const { run, entered } = newest;
        const counted = entered && { resetAt: entered.resetAt, countedAt: entered.resetAt };
        shelf.save(game, await this.upgraded(run), { savedAt: run.savedAt, ...counted });
        await shelf.flush();
        if (shelf.failure === undefined) for (const name of pair) await savedRuns.delete(name);
      }
    }
  }

  /** A panel's state may hold a saved game of format 1, or a run of format 2 that no host answered for. */
  async inPanel(state: unknown): Promise<{ run: SavedRun; facts: Partial<Head> }[]> {
    const { workspace, scores } = this.places;
    const old = v.safeParse(SavedGameSchema, state);
    const run = v.safeParse(
      RunSchema,
      old.success ? { ...old.output, deal: old.output.setup, savedAt: 0 } : state,
    );
    if (!run.success) return [];
    const reports = v.parse(ReportsSchema, workspace.get(OPEN_RUNS_KEY));
    const isEntered = old.success && reports.some((report) => report?.result.id === run.output.id);
    const facts = isEntered ? { resetAt: -1, countedAt: scores.ledger().resetAt } : {};
    return [{ run: await this.upgraded(run.output), facts }];
  }

  private async upgraded({
    started,
    over,
    quit,
    savedAt,
    ...run
  }: v.InferOutput<typeof RunSchema>): Promise<SavedRun> {
    // Wherever these formats name an image, they do so in this one shape.
    const withImages = (replace: (file: ImageFile) => unknown): typeof run =>
      JSON.parse(JSON.stringify(run), (_, value: unknown) =>
        v.is(ImageFileSchema, value) ? replace(value) : value,
      ) as typeof run;
    const named = new Map<string, ImageFile>();
    withImages((file) => named.set(file.uri, file));
    const images = await Promise.all([...named.values()].map((file) => this.places.identify(file)));
    return {
      ...withImages(({ uri }) => images.find((file) => file.uri === uri)),
      phase: over || quit ? 'over' : started ? 'paused' : 'ready',
      work: 1 + (run.log?.events.length ?? 0),
      images,
      sittings: [['earlier', savedAt]],
    };
  }
}
