/** The steps that a player has made, and those that were undone since, the latest last. */
export interface History<Step> {
  readonly done: Step[];
  readonly undone: Step[];
}

export function withStep<Step>(
  { done }: History<Step>,
  step: Step,
  depth = Infinity,
): History<Step> {
  return { done: [...done, step].slice(-depth), undone: [] };
}

/** Undoes or redoes one step. `take` plays it, and gives the step for the other list. */
export function retrace<Step, State extends History<Step>>(
  state: State & History<Step>,
  way: 'undo' | 'redo',
  take: (step: Step) => [State, Step],
): State {
  const [from, to] = way === 'undo' ? (['done', 'undone'] as const) : (['undone', 'done'] as const);
  const step = state[from].at(-1);
  if (step === undefined) return state;
  const [next, back] = take(step);
  return { ...next, [from]: state[from].slice(0, -1), [to]: [...state[to], back] };
}
