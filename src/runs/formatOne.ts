// Reads what format 1 stored of runs: see docs/storage.md.
import * as v from 'valibot';
import { CountSchema, RunResultSchema } from '../common/results';
import { type SavedRun, SavedRunSchema } from '../common/savedRun';
import type { Scores } from '../scores/scores';
import { nowInSeconds, type Storage } from '../scores/storage';
import type { Folder } from '../storage/folder';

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

/** Enters the runs that were open, in this workspace and in windows that were closed for good. */
export async function enterOpenRuns(
  workspace: Storage,
  journal: Pick<Folder, 'names' | 'read' | 'delete'>,
  scores: Pick<Scores, 'enter' | 'resetAt' | 'flush'>,
): Promise<void> {
  const stored = workspace.get(OPEN_RUNS_KEY);
  const open = v
    .parse(ReportsSchema, stored)
    .flatMap((report) => (report?.ended === false ? report : []));
  for (const { result, at } of open) scores.enter(result, at, false);
  if (open.length > 0)
    await workspace.update(
      OPEN_RUNS_KEY,
      (stored as object[]).map((report) => ({ ...report, ended: true })),
    );
  for (const name of await journal.names()) {
    const note = v.safeParse(NoteSchema, new TextDecoder().decode(await journal.read(name)));
    if (!note.success) continue;
    const { result, at } = note.output.report;
    // A reset that is dated ahead says nothing of what came before it.
    if (at > scores.resetAt() || scores.resetAt() > nowInSeconds()) scores.enter(result, at, false);
    await scores.flush();
    await journal.delete(name);
  }
}

/** A panel's state holds a saved game of format 1, or a run that no host answered for, or neither. */
export function runInPanel(state: unknown, workspace: Storage): SavedRun | undefined {
  const old = v.safeParse(SavedGameSchema, state);
  const run = v.safeParse(
    SavedRunSchema,
    old.success ? { ...old.output, deal: old.output.setup, savedAt: 0 } : state,
  );
  if (!run.success) return undefined;
  const results = v
    .parse(ReportsSchema, workspace.get(OPEN_RUNS_KEY))
    .map((report) => report?.result);
  return { ...run.output, result: results.find((result) => result?.id === run.output.id) };
}
