import { t } from '@vscode/l10n';
import { CHALLENGE_GAMES, GAME_IDS, GAMES, type GameId, modeOf } from '../common/catalog';
import { formatScore, inputLabel } from '../common/results';
import { dateOf, dayOf, wallClock } from '../common/calendar';
import { medalName } from '../common/medals';
import { CHALLENGE } from '../common/modes';
import { currentStreak, longestStreak } from './days';
import { byNewest, byRank, selected, tableKey, type Entry } from './entries';
import { type Ledger, timesPlayed } from './ledger';
import { firstOfEach } from './order';
import { scoreTables, type ScoreTable } from './standings';
import { triesOn } from './tries';
import { plural } from '../common/language';
import { imageLabel } from '../common/images';

export interface Row {
  readonly id: string;
  readonly label: string;
  readonly details: readonly string[];
  readonly spoken: string;
  readonly icon: { readonly game: GameId } | { readonly codicon: string };
  /** The argument of `arcade.playListed`, which calls a mode's id `variation`. `run` is on the shelf. */
  readonly plays?: { readonly game: GameId; readonly variation?: string; readonly run?: string };
  readonly canDiscard?: boolean;
  readonly isOpen?: boolean;
  /** The command for a click. A click on any other row opens or closes it. */
  readonly click?: 'arcade.playListed' | 'arcade.playDaily';
  readonly children: readonly Row[];
}

const INPUT_ICONS = { hand: 'device-camera', keys: 'record-keys', mouse: 'inspect' };

export function sidebarRows(ledger: Ledger, now: Date, locale: string, hasCamera = true): Row[] {
  const rows = new RowWriter(ledger, now, locale);
  return [rows.challenge(), ...GAME_IDS.map((game) => rows.game(game, hasCamera))];
}

const scoreOf = ({ kind, score }: Entry): string => formatScore(kind, score);
const inDays = (count: number): string => plural(t('one: {0} day | other: {0} days'), count);
const inMoves = (count: number): string => plural(t('one: {0} move | other: {0} moves'), count);

function puzzleDetails({ moves, image }: Entry, fewest = false): string[] {
  const count = fewest ? t('{0} (fewest)', inMoves(moves)) : inMoves(moves);
  return [...(moves > 0 ? [count] : []), ...(image ? [imageLabel(image)] : [])];
}

/** The best of the first mode that has one; else the latest result, which is no record. */
function headline(tables: readonly ScoreTable[]): { entry: Entry; text: string } | undefined {
  const bests = tables.flatMap(({ best }) => best ?? []);
  const [best] = bests.filter(({ mode }) => mode === bests[0]?.mode).sort(byRank);
  if (best) {
    const score = scoreOf(best);
    return {
      entry: best,
      text: best.kind === 'daily' ? t('Today {0}', score) : t('Best {0}', score),
    };
  }
  const [latest] = tables.flatMap(selected).sort(byNewest);
  return latest && { entry: latest, text: t('Latest {0}', scoreOf(latest)) };
}

export function row(parts: Omit<Row, 'spoken' | 'children'> & Partial<Row>): Row {
  return { spoken: [parts.label, ...parts.details].join(', '), children: [], ...parts };
}

class RowWriter {
  private readonly today: number;
  private readonly formats: Record<'thisYear' | 'otherYear' | 'full', Intl.DateTimeFormat>;

  constructor(
    private readonly ledger: Ledger,
    now: Date,
    locale: string,
  ) {
    this.today = dayOf(now);
    this.formats = {
      thisYear: new Intl.DateTimeFormat(locale, {
        month: 'short',
        day: 'numeric',
        timeZone: 'UTC',
      }),
      otherYear: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
      full: new Intl.DateTimeFormat(locale, {
        dateStyle: 'long',
        timeStyle: 'short',
        timeZone: 'UTC',
      }),
    };
  }

  /** Any part keeps the streak. */
  challenge(): Row {
    const { days, tries } = this.ledger;
    const parts = CHALLENGE_GAMES.flatMap((game) => triesOn(tries, game, this.today) ?? []);
    const streak = currentStreak(days, this.today);
    const details = [
      streak > 0
        ? plural(t('one: {0}-day streak | other: {0}-day streak'), streak)
        : t('Start a streak'),
    ];
    const isPlayed = GAME_IDS.some((game) => days.get(game)?.includes(this.today));
    if (streak > 0 && !isPlayed) details.push(t('Not played today'));
    if (parts.length > 0) details.push(t('{0} of {1} parts', parts.length, CHALLENGE_GAMES.length));
    details.push(...parts.flatMap(({ medal }) => medalName(medal) ?? []));
    if (longestStreak(days) > streak) details.push(t('Longest {0}', inDays(longestStreak(days))));
    return row({
      id: 'challenge',
      label: t("Today's challenge"),
      details,
      icon: { codicon: 'flame' },
      click: 'arcade.playDaily',
    });
  }

  game(game: GameId, hasCamera: boolean): Row {
    const tables = scoreTables(this.ledger, game, this.today);
    const played = timesPlayed(this.ledger, game);
    const lead = headline(tables);
    const details = lead ? [lead.text] : [];
    // Another mode's table may show a higher best, right below this row.
    const isOnlyMode = tables.every(({ mode }) => mode === GAMES[game].modes[0]);
    if (lead && !isOnlyMode) details.push(modeOf(game, lead.entry.mode).label());
    if (lead) details.push(...this.progress(lead.entry));
    if (played > 0) details.push(plural(t('one: {0} played | other: {0} played'), played));
    return row({
      id: game,
      label: GAMES[game].title(),
      details: [GAMES[game].summary(hasCamera), ...details],
      icon: { game },
      plays: { game },
      click: 'arcade.playListed',
      isOpen: true,
      children: tables.map((table) => this.table(game, table)),
    });
  }

  private table(game: GameId, table: ScoreTable): Row {
    const { mode, input } = table;
    const id = tableKey({ game, mode: mode.id, input });
    const lead = headline([table]);
    const details = lead
      ? [lead.text, ...this.progress(lead.entry), ...puzzleDetails(lead.entry)]
      : [];
    const names = [mode.label(), inputLabel(input)];
    const entries = firstOfEach(selected(table), (entry) => `${entry.id}/${entry.day}`);
    return row({
      id,
      label: names.join(' · '),
      details,
      spoken: [...names, ...details].join(', '),
      icon: { codicon: mode.ranking === 'daily' ? 'calendar' : INPUT_ICONS[input] },
      plays: { game, variation: mode.id },
      children: entries.map((entry) => this.entry(id, table, entry)),
    });
  }

  private entry(parent: string, table: ScoreTable, entry: Entry): Row {
    const daily = entry.kind === 'daily';
    const place = daily ? 0 : table.top.indexOf(entry) + 1;
    const score = scoreOf(entry);
    const finished = new Date(entry.at * 1000);
    const date = this.date(daily ? entry.day : dayOf(finished));
    const fewest = entry === table.fewestMoves && table.top.length > 1;
    const facts = [
      ...this.progress(entry),
      ...(entry.unranked ? [t('no record')] : []),
      ...puzzleDetails(entry, fewest),
    ];
    const named = place > 0 ? t('Place {0}: {1}', place, score) : score;
    return row({
      id: `${parent}/${entry.id}/${entry.day}`,
      label: score,
      details: [...(place > 0 ? [t('Rank {0}', place)] : []), ...facts, date],
      spoken: [named, ...facts, daily ? date : this.formats.full.format(wallClock(finished))].join(
        ', ',
      ),
      icon: { codicon: entry === table.best ? 'star-full' : 'blank' },
    });
  }

  private progress({ game, mode, day, levels: solved }: Entry): string[] {
    const tries = mode === CHALLENGE && triesOn(this.ledger.tries, game, day);
    if (tries) return [plural(t('one: {0} try | other: {0} tries'), tries.count)];
    const { levels } = modeOf(game, mode);
    if (levels === undefined || solved === 0) return [];
    return [solved < levels ? t('{0} of {1} levels', solved, levels) : t('won')];
  }

  private date(day: number): string {
    const [age, date] = [this.today - day, dateOf(day)];
    if (age === 0) return t('Today');
    if (age === 1) return t('Yesterday');
    const thisYear = date.getUTCFullYear() === dateOf(this.today).getUTCFullYear();
    return this.formats[thisYear ? 'thisYear' : 'otherYear'].format(date);
  }
}
