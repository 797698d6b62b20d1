import type { Part } from '../common/challenge';
import { isAhead, latest, TABLE_LENGTH } from './entries';
import { groupBy } from './order';

/** One run of a day's challenge. Only format 1, which kept no ids, has several under one. */
export interface Try {
  readonly game: string;
  readonly day: number;
  readonly id: string;
  readonly count: number;
  readonly medal: number;
}

const most = (tries: readonly Try[], field: 'count' | 'medal'): number =>
  tries.reduce((sofar, one) => Math.max(sofar, one[field]), 0);

export function collectTries(tries: readonly Try[]): Try[] {
  return [...groupBy(tries, ({ game }) => game).values()].flatMap((ofGame) => {
    const days = [...new Set(ofGame.map(({ day }) => day))].sort((a, b) => b - a);
    const keptDays = latest(days, TABLE_LENGTH, (day) => isAhead({ day, at: 0 }));
    const kept = ofGame.filter(({ day }) => keptDays.includes(day));
    return [...groupBy(kept, ({ day, id }) => `${day}/${id}`).values()].map((same) =>
      same.reduce((one) => ({ ...one, count: most(same, 'count'), medal: most(same, 'medal') })),
    );
  });
}

export function triesOn(
  tries: readonly Try[],
  game: string,
  day: number,
): Pick<Part, 'tries' | 'medal' | 'ids'> {
  const found = tries.filter((one) => one.game === game && one.day === day);
  const count = found.reduce((sum, one) => sum + one.count, 0);
  return { tries: count, medal: most(found, 'medal'), ids: found.map(({ id }) => id) };
}
