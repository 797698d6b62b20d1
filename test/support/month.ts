import { dayOf } from '../../src/common/calendar';
import { CHALLENGE_GAMES } from '../../src/common/catalog';
import { writeScoreFile } from '../../src/scores/scoreFile';
import { ended, EVERY_TABLE, openStore, result } from '../unit/scores/samples';

const IMAGES = [
  'cat.png',
  'Screenshot 2026-11-30 at 09.41.07 (final).png',
  '会議の写真と資料のまとめ.jpg',
];

/** The export of someone who has played for a month: most tables, and the challenge but for today's last parts. */
export function monthOfScores(partsLeft = CHALLENGE_GAMES.length): string {
  const now = new Date();
  const { store } = openStore();
  let n = 0;
  const enter = (daysAgo, score, rest) =>
    store.enter([ended(result(++n, score, rest), Math.floor(now / 1000) - daysAgo * 86_400)]);
  for (let ago = 30; ago > 0; ago--) {
    const games = ago === 13 ? [] : CHALLENGE_GAMES.slice(0, ago % 3 === 0 ? 1 : undefined);
    for (const game of games)
      enter(ago, 20 + ago, { game, mode: 'challenge', day: dayOf(now) - ago, medal: ago % 4 });
  }
  for (const [at, game] of CHALLENGE_GAMES.slice(0, -partsLeft).entries())
    enter(0, 31 + 83 * at, { game, mode: 'challenge', day: dayOf(now), medal: 3 - at });
  const tables = EVERY_TABLE.filter(({ mode }) => !['challenge', 'daily'].includes(mode));
  for (const [at, table] of tables.entries()) {
    const isTimed = /^\d/.test(table.mode);
    const puzzle = isTimed && { image: IMAGES[at % 3], moves: table.game === 'puzzle' ? 140 : 0 };
    if (at % 7 === 0 || table.mode === 'campaign' || table.game === 'trail')
      for (const ago of [0, 1, 25])
        enter(ago, (isTimed ? 754_300 : 1200) + at + ago, { ...table, ...puzzle });
  }
  return writeScoreFile(store.ledger);
}
