import type { RunFacts } from '../../src/common/savedRun';

export type PauseReason = 'player' | 'focus' | 'away' | 'hand' | 'camera' | 'cutOff' | 'work';

/** `countdown` and `rejoining` are the two ways back from a pause. */
export type Phase = 'ready' | 'playing' | 'paused' | 'countdown' | 'rejoining' | 'over';

/** As it is saved and shown: a run on its way back from a pause is still paused. */
export function plainPhase({ phase }: { readonly phase: Phase }): RunFacts['phase'] {
  return phase === 'countdown' || phase === 'rejoining' ? 'paused' : phase;
}
