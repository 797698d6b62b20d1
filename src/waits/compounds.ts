/** A task that others are the steps of. Each step has the steps that end before it starts. */
export interface Compound {
  readonly label: string;
  readonly steps: ReadonlyMap<string, readonly string[]>;
}

/** A step that has started, and the steps that had ended by then. */
export interface Start {
  readonly label: string;
  readonly after: readonly string[];
}

/** An entry of `tasks.json`, which may hold anything. */
type Definition = Readonly<Record<string, unknown>>;

const isDefinition = (value: unknown): value is Definition =>
  typeof value === 'object' && value !== null;

/** The editor tells only of a compound task's steps, so its shape comes from `tasks.json`. */
export function compoundsIn(tasks: readonly unknown[]): Compound[] {
  const byLabel = new Map(
    tasks
      .filter(isDefinition)
      .flatMap((task) => (typeof task.label === 'string' ? [[task.label, task] as const] : [])),
  );
  return [...byLabel.keys()]
    .map((label) => ({ label, steps: stepsOf(label, byLabel) }))
    .filter(({ steps }) => steps.size > 1)
    .sort((a, b) => a.steps.size - b.steps.size);
}

/** The compounds that these may be steps of: those that run them in this order, the smallest first. */
export function compoundsWith(
  compounds: readonly Compound[],
  starts: readonly Start[],
): Compound[] {
  const having = compounds.filter(({ steps }) => starts.every(({ label }) => steps.has(label)));
  const inOrder = having.filter(({ steps }) =>
    starts.every(({ label, after }) => {
      const needed = steps.get(label) ?? [];
      return needed.length === 0 ? after.length === 0 : needed.every((one) => after.includes(one));
    }),
  );
  // Its first steps may have run before Arcade started.
  return inOrder.length > 0 ? inOrder : having;
}

/** Nothing tells apart two that run the same steps in the same order. */
export function nameOf(candidates: readonly Compound[]): string {
  const alike = candidates.filter(({ steps }) => steps.size === candidates[0]?.steps.size);
  return alike.map(({ label }) => label).join(' / ');
}

function stepsOf(root: string, byLabel: ReadonlyMap<string, Definition>): Compound['steps'] {
  const steps = new Map<string, string[]>();
  const visited = new Set<string>();
  /** Returns the steps that have ended once this task has. */
  const visit = (label: string, before: string[]): string[] => {
    if (visited.has(label)) return before;
    visited.add(label);
    const task = byLabel.get(label);
    let ended = before;
    for (const step of [task?.dependsOn].flat().flatMap(labelsOf)) {
      const done = visit(step, task?.dependsOrder === 'sequence' ? ended : before);
      ended = [...new Set([...ended, ...done])];
    }
    if (!isWaitedFor(task)) return ended;
    steps.set(label, ended);
    return [...ended, label];
  };
  visit(root, []);
  return steps;
}

function labelsOf(reference: unknown): string[] {
  if (typeof reference === 'string') return [reference];
  const { type, script } = isDefinition(reference) ? reference : ({} as Definition);
  return typeof type === 'string' && typeof script === 'string' ? [`${type}: ${script}`] : [];
}

/** One with no definition comes from an extension, as `npm: test` does. */
function isWaitedFor(task: Definition | undefined): boolean {
  if (!task) return true;
  const needsCommand = task.type === undefined || task.type === 'shell' || task.type === 'process';
  return !task.isBackground && (task.command !== undefined || !needsCommand);
}
