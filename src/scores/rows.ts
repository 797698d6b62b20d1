import { t } from '@vscode/l10n';
import { GAME_IDS, GAMES, type GameId, modeOf } from '../common/catalog';
import { formatScore, inputLabel } from '../common/results';
import { dateOf, dayOf, knowsTimeZone, wallClock } from '../common/calendar';
import { medalName } from '../common/medals';
import { CHALLENGE } from '../common/modes';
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
  /** Those that fit beside the label. */
  readonly details: readonly string[];
  /** All of it, for the tooltip and a screen reader. */
  readonly spoken: string;
  readonly icon: { readonly game: GameId } | { readonly codicon: string };
  /** The argument of `arcade.playListed`, which calls a mode's id `variation`. */
  readonly plays?: { readonly game: GameId; readonly variation?: string };
  readonly children: readonly Row[];
}

const INPUT_ICONS = { hand: 'device-camera', keys: 'record-keys', mouse: 'inspect' };
const DATE_STYLES = {
  thisYear: { month: 'short', day: 'numeric' },
  otherYear: { dateStyle: 'medium' },
  full: { dateStyle: 'long', timeStyle: 'short' },
} as const;
/** What the side bar has room for at its default width, in Latin letters. */
const ROW_LETTERS = 34;
const WIDE_LETTERS = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}MW]/gu;

/** Each game that has a score, with its tables and their entries. Every row leads with its number. */
export function sidebarRows(ledger: Ledger, now: Date, locale: string): Row[] {
  const rows = new RowWriter(ledger, now, locale);
  return GAME_IDS.flatMap((game) => rows.game(game) ?? []);
}

const scoreOf = ({ kind, score }: Entry): string => formatScore(kind, score);
const inMoves = (count: number): string => plural(t('one: {0} move | other: {0} moves'), count);

function fitting(label: string, details: readonly string[]): string[] {
  return details.reduce<string[]>((kept, detail) => {
    const text = `${label} ${[...kept, detail].join(' · ')}`;
    return text.replace(WIDE_LETTERS, '..').length <= ROW_LETTERS ? [...kept, detail] : kept;
  }, []);
}

/** The best of the first mode that has one; else the latest result, which is no record. */
function headline(tables: readonly ScoreTable[]): { entry: Entry; text: string } | undefined {
  const bests = tables.flatMap(({ best }) => best ?? []);
  const [best] = bests.filter(({ mode }) => mode === bests[0]?.mode).sort(byRank);
  if (best && best.kind !== 'daily') return { entry: best, text: t('Best {0}', scoreOf(best)) };
  const latest = best ?? tables.flatMap(selected).sort(byNewest)[0];
  return latest && { entry: latest, text: t('Latest {0}', scoreOf(latest)) };
}

class RowWriter {
  private readonly today: number;
  private readonly formats: Partial<Record<keyof typeof DATE_STYLES, Intl.DateTimeFormat>> = {};

  constructor(
    private readonly ledger: Ledger,
    now: Date,
    private readonly locale: string,
  ) {
    this.today = dayOf(now);
  }

  game(game: GameId): Row | undefined {
    const tables = scoreTables(this.ledger, game, this.today);
    const lead = headline(tables);
    if (!lead) return undefined;
    const title = GAMES[game].title();
    const label = `${scoreOf(lead.entry)} · ${title}`;
    // Another mode's table may show a higher best, right below this row.
    const isOnlyMode = tables.every(({ mode }) => mode === GAMES[game].modes[0]);
    const details = [
      ...(isOnlyMode ? [] : [modeOf(game, lead.entry.mode).label()]),
      plural(t('one: {0} played | other: {0} played'), timesPlayed(this.ledger, game)),
    ];
    return {
      id: game,
      label,
      details: fitting(label, details),
      spoken: [title, lead.text, ...details].join(', '),
      icon: { game },
      plays: { game },
      children: tables.flatMap((table) => this.table(game, table) ?? []),
    };
  }

  private table(game: GameId, table: ScoreTable): Row | undefined {
    const { mode, input } = table;
    const id = tableKey({ game, mode: mode.id, input });
    const lead = headline([table]);
    if (!lead) return undefined;
    const label = `${scoreOf(lead.entry)} · ${mode.label()}`;
    const entries = firstOfEach(selected(table), (entry) => `${entry.id}/${entry.day}`);
    const facts = this.facts(table, lead.entry);
    return {
      id,
      label,
      details: fitting(label, [inputLabel(input)]),
      spoken: [mode.label(), inputLabel(input), lead.text, ...facts].join(', '),
      icon: { codicon: mode.ranking === 'daily' ? 'calendar' : INPUT_ICONS[input] },
      plays: { game, variation: mode.id },
      children: entries.map((entry) => this.entry(id, table, entry)),
    };
  }

  private entry(parent: string, table: ScoreTable, entry: Entry): Row {
    const isDaily = entry.kind === 'daily';
    const place = isDaily ? 0 : table.top.indexOf(entry) + 1;
    const [label, finished] = [scoreOf(entry), new Date(entry.at * 1000)];
    const date = this.date(isDaily ? entry.day : dayOf(finished));
    const facts = this.facts(table, entry);
    const when = isDaily ? date : this.format(wallClock(finished), 'full');
    return {
      id: `${parent}/${entry.id}/${entry.day}`,
      label,
      details: fitting(label, [date, ...facts]),
      spoken: [place > 0 ? t('Place {0}: {1}', place, label) : label, ...facts, when].join(', '),
      icon: { codicon: entry === table.best ? 'star-full' : 'blank' },
      children: [],
    };
  }

  private facts({ fewestMoves, top }: ScoreTable, entry: Entry): string[] {
    const { game, mode, day, levels: solved, moves, image } = entry;
    const { levels } = modeOf(game, mode);
    const part = mode === CHALLENGE ? triesOn(this.ledger.tries, game, day) : undefined;
    const isFewest = entry === fewestMoves && top.length > 1;
    return [
      entry.unranked && t('no record'),
      part && medalName(part.medal),
      part?.tries && plural(t('one: {0} try | other: {0} tries'), part.tries),
      levels && solved && (solved < levels ? t('{0} of {1} levels', solved, levels) : t('won')),
      moves && (isFewest ? t('{0} (fewest)', inMoves(moves)) : inMoves(moves)),
      image ? imageLabel(image) : undefined,
    ].filter((fact) => typeof fact === 'string');
  }

  private date(day: number): string {
    // The host's own date may not be the player's.
    const [age, date] = [knowsTimeZone() ? this.today - day : undefined, dateOf(day)];
    if (age === 0) return t('Today');
    if (age === 1) return t('Yesterday');
    const isThisYear = date.getUTCFullYear() === dateOf(this.today).getUTCFullYear();
    return this.format(date, isThisYear ? 'thisYear' : 'otherYear');
  }

  private format(date: Date, style: keyof typeof DATE_STYLES): string {
    const options = { ...DATE_STYLES[style], timeZone: 'UTC' };
    return (this.formats[style] ??= new Intl.DateTimeFormat(this.locale, options)).format(date);
  }
}
