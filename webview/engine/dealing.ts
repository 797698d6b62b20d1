import * as v from 'valibot';
import { type GameId, GAMES } from '../../src/common/catalog';
import { dated, type Deal, freshDeal, playedMode, type Subject } from '../../src/common/deal';
import { CHALLENGE } from '../../src/common/modes';
import type { SavedRun } from '../../src/common/savedRun';
import type { Standings } from '../../src/common/standings';
import { endSlice } from '../base/pacing';
import { subjectOf } from '../images/reference';
import type { Choice, Failure, Snapshot } from './events';
import type { Game } from './game';
import { randomName, Run } from './run';

const ReasonSchema = v.object({
  message: v.string(),
  instead: v.optional(v.string()),
  needsOtherImage: v.optional(v.boolean()),
});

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
  // A new board's first frame is its longest, and the browser puts a frame before all else.
  await endSlice();
  const marks = deal.mode === CHALLENGE ? game.marks?.(state) : undefined;
  // An image that Arcade has picked stays for the next game, as a chosen one does.
  const seed = game.seedOf?.(state) ?? deal.seed;
  const settled = deal.another
    ? { mode: deal.mode, seed, ...subjectIn(game, state), isPicked: true }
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

function isShared({ targets, target }: Deal, { verdict }: Snapshot): boolean {
  return targets !== undefined || (target !== undefined && verdict !== 'beaten');
}

/** A shape that has been solved is no puzzle any more. Arcade's pick may also be declined unplayed. */
export function isShapeSpent(now: Snapshot): boolean {
  const { gameId, run, activity } = now;
  if (!GAMES[gameId].playsShapes || !run || activity === 'failed') return false;
  if (run.deal.day !== undefined || isShared(run.deal, now)) return false;
  return activity === 'over' || (run.deal.isPicked === true && !run.hasWork);
}

/** A new deal like the last is of the same image, and is the same deal while it has scores to beat. */
export function nextDeal(
  game: Game,
  now: Snapshot,
  { like, mode }: Extract<Choice, { type: 'deal' }>,
): Deal | undefined {
  const { gameId, run, failure } = now;
  const last = failure?.deal ?? run?.deal;
  if (!last) return undefined;
  const shown = run && !failure ? subjectIn(game, run.state) : undefined;
  if (like === 'anotherImage' || (like === 'last' && !mode && isShapeSpent(now))) {
    const modes = GAMES[gameId].modes.filter(({ choices }) => choices);
    const { id = last.mode } = modes.find(({ id }) => id === last.mode) ?? modes[0] ?? {};
    return { ...freshDeal(gameId, id), ...shown, another: true };
  }
  if (like === 'same' || (!mode && isShared(last, now)))
    return dated(gameId, { ...last, day: undefined, marks: undefined });
  const { image, scene, another, seed, isPicked } = last;
  const isSameShape = GAMES[gameId].playsShapes && last.day === undefined;
  return {
    ...freshDeal(gameId, mode ?? last.mode),
    ...(isSameShape && { seed, isPicked }),
    ...((mode && shown) || { image, scene, another }),
  };
}
