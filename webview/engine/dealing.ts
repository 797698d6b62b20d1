import * as v from 'valibot';
import { type GameId, GAMES } from '../../src/common/catalog';
import { dated, type Deal, freshDeal, playedMode, type Subject } from '../../src/common/deal';
import { CHALLENGE } from '../../src/common/modes';
import type { SavedRun } from '../../src/common/savedRun';
import type { Standings } from '../../src/common/standings';
import { subjectOf } from '../images/reference';
import type { Choice, Failure, Snapshot } from './events';
import type { Game } from './game';
import { randomName, Run } from './run';

const ReasonSchema = v.object({ message: v.string(), instead: v.optional(v.string()) });

export function subjectIn(game: Game, state: unknown): Subject | undefined {
  const [shown] = game.imagesOf?.(state) ?? [];
  return shown && subjectOf(shown);
}

/** A player with no score yet starts on a board that they can see. */
export function fittingMode(
  game: Game,
  { bests }: Standings,
  boardSide: () => number,
): string | undefined {
  const isNew = bests.every(({ day }) => day !== undefined);
  return isNew ? game.modeThatFits?.(boardSide()) : undefined;
}

export async function dealRun(gameId: GameId, game: Game, deal: Deal): Promise<Run> {
  const state = await game.deal(deal, playedMode(gameId, deal));
  const marks = deal.mode === CHALLENGE ? game.marks?.(state) : undefined;
  // An image that Arcade has picked stays for the next game, as a chosen one does.
  const settled = deal.another
    ? { mode: deal.mode, seed: deal.seed, ...subjectIn(game, state) }
    : deal;
  return new Run(game, { id: randomName(), deal: marks ? { ...settled, marks } : settled, state });
}

/** Undefined for a state that this release cannot read. */
export async function restoreRun(game: Game, saved: SavedRun): Promise<Run | undefined> {
  const parsed = v.safeParse(game.rules.schema, saved.state);
  if (!parsed.success) return undefined;
  await game.loadImages?.(parsed.output);
  return new Run(game, { ...saved, state: parsed.output });
}

export function failureOf(error: unknown, what: Pick<Failure, 'deal' | 'run'>): Failure {
  return { ...v.parse(v.fallback(ReasonSchema, { message: String(error) }), error), ...what };
}

/** A new deal like the last is of the same image, and is the same deal while it has scores to beat. */
export function nextDeal(
  game: Game,
  { gameId, run, failure, verdict }: Snapshot,
  { like, mode }: Extract<Choice, { type: 'deal' }>,
): Deal | undefined {
  const last = failure?.deal ?? run?.deal;
  if (!last) return undefined;
  const shown = run && !failure ? subjectIn(game, run.state) : undefined;
  if (like === 'anotherImage') {
    const modes = GAMES[gameId].modes.filter(({ choices }) => choices);
    const { id = last.mode } = modes.find(({ id }) => id === last.mode) ?? modes[0] ?? {};
    return { ...freshDeal(gameId, id), ...shown, another: true };
  }
  const isShared = last.targets ?? (last.target !== undefined && verdict !== 'beaten');
  if (like === 'same' || (!mode && isShared))
    return dated(gameId, { ...last, day: undefined, marks: undefined });
  const { image, scene, another } = last;
  return {
    ...freshDeal(gameId, mode ?? last.mode),
    ...((mode && shown) || { image, scene, another }),
  };
}
