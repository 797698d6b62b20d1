import * as v from 'valibot';

const ReferenceSchema = v.union([
  v.string(),
  v.pipe(
    v.object({ type: v.string(), script: v.string() }),
    v.transform(({ type, script }) => `${type}: ${script}`),
  ),
]);
const DefinitionSchema = v.object({
  label: v.string(),
  dependsOn: v.optional(v.unknown()),
  command: v.optional(v.unknown()),
  type: v.optional(v.string()),
  isBackground: v.optional(v.boolean()),
});
type Definition = v.InferOutput<typeof DefinitionSchema>;

export interface Compound {
  readonly label: string;
  readonly steps: ReadonlySet<string>;
}

/** The editor tells only of a compound task's steps, so its shape comes from `tasks.json`. */
export function compoundsIn(tasks: readonly unknown[]): Compound[] {
  const definitions = tasks.filter((task) => v.is(DefinitionSchema, task));
  const byLabel = new Map(definitions.map((task) => [task.label, task]));
  return definitions
    .map(({ label }) => {
      const reached = new Set([label]);
      for (const next of reached) {
        for (const reference of [byLabel.get(next)?.dependsOn].flat()) {
          const step = v.safeParse(ReferenceSchema, reference);
          if (step.success) reached.add(step.output);
        }
      }
      return {
        label,
        steps: new Set([...reached].filter((step) => isWaitedFor(byLabel.get(step)))),
      };
    })
    .filter(({ steps }) => steps.size > 1)
    .sort((a, b) => a.steps.size - b.steps.size);
}

/** The compounds that all of these tasks may be steps of, the smallest first. */
export function compoundsWith(
  compounds: readonly Compound[],
  labels: readonly string[],
): Compound[] {
  return compounds.filter(({ steps }) => labels.every((label) => steps.has(label)));
}

/** One with no definition comes from an extension, as `npm: test` does. */
function isWaitedFor(task: Definition | undefined): boolean {
  if (!task) return true;
  const needsCommand = [undefined, 'shell', 'process'].includes(task.type);
  return !task.isBackground && (task.command !== undefined || !needsCommand);
}
