import { t } from '@vscode/l10n';
import { formatDay } from './calendar';
import { GAMES } from './catalog';
import { type Deal, playedMode } from './deal';
import { gameCode, type ParsedCode, parseGameCode } from './gameCode';
import { medalName } from './medals';
import { formatScore, type RunResult } from './results';
import { plural } from './language';

/** Only for a chat. An editor may have no font for them. */
const MEDAL_SIGNS = ['🥉', '🥈', '🥇'];
const POINTS = /^(\d{1,9})$/;
const TIME = /^(\d{1,5}):(\d\d)\.(\d)$/;

/** The line to pass on. Its score is the one part that is a bare number, in any language. */
export function resultLine(
  { game, score, input, medal = 0 }: RunResult,
  deal: Deal,
  { attempt, streak, hinted }: { attempt: number; streak: number; hinted: boolean },
): string {
  const mode = playedMode(game, deal);
  const { day } = deal;
  return [
    day === undefined ? t('Arcade') : t('Arcade challenge {0}', formatDay(day)),
    GAMES[game].title(),
    mode.label(),
    formatScore(mode.ranking, score),
    medal > 0 && `${MEDAL_SIGNS[medal - 1]} ${medalName(medal)}`,
    day !== undefined && t('try {0}', attempt),
    day !== undefined &&
      plural(t('one: {0}-day streak | other: {0}-day streak'), Math.max(1, streak)),
    input === 'hand' && t('by hand'),
    hinted && t('with a hint'),
    t('code {0}', gameCode(game, deal)),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Reads a code, and from a whole line also the score to beat. Of several lines, the last counts. */
export function parseResultLine(text: string): ParsedCode {
  const parsed = parseGameCode(text);
  if ('fault' in parsed) return parsed;
  const code = gameCode(parsed.game, parsed.deal);
  const codeIn = (part: string): string | undefined => {
    const other = parseGameCode(part);
    return 'game' in other ? gameCode(other.game, other.deal) : undefined;
  };
  // A space after a code ends its line too, since an input box has no line breaks.
  const parts = text
    .normalize('NFKC')
    .replace(/[\p{Cf}*_`]/gu, '')
    .split(/[·•|]|(?<=\w{4}-\w{4}-\w{2})\s/)
    .map((part) => part.trim());
  const untilCode = parts.slice(0, Math.max(0, parts.map(codeIn).lastIndexOf(code)));
  const own = untilCode.slice(untilCode.findLastIndex(codeIn) + 1);
  const isTimed = playedMode(parsed.game, parsed.deal).ranking === 'times';
  const found = own.map((part) => (isTimed ? TIME : POINTS).exec(part)).findLast(Boolean);
  const [first = 0, seconds = 0, tenths = 0] = found?.slice(1).map(Number) ?? [];
  const target = isTimed ? first * 60_000 + seconds * 1000 + tenths * 100 : first;
  return target > 0 ? { ...parsed, deal: { ...parsed.deal, target } } : parsed;
}
