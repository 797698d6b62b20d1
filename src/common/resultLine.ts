import { t } from '@vscode/l10n';
import { GAMES } from './catalog';
import { parseDayLine } from './dayLine';
import { type Deal, playedMode } from './deal';
import { gameCode, type ParsedCode, parseGameCode } from './gameCode';
import { formatScore, type RunResult } from './results';

const POINTS = /^(\d{1,9})$/;
const TIME = /^(\d{1,5}):(\d\d)\.(\d)$/;

/** The line to pass on for one run. Its score is the one part that is a bare number, in any language. */
export function resultLine({ game, score, input }: RunResult, deal: Deal, hinted = false): string {
  const mode = playedMode(game, deal);
  const hasCode = !GAMES[game].playsShapes || (deal.image ?? deal.scene) === undefined;
  return [
    t('Arcade'),
    GAMES[game].title(),
    mode.label(),
    formatScore(mode.ranking, score),
    input === 'hand' && t('by hand'),
    hinted && t('with a hint'),
    hasCode && t('code {0}', gameCode(game, deal)),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Reads a code, and from a run's or a day's line also the scores to beat. Of several, the last counts. */
export function parseResultLine(text: string): ParsedCode {
  const day = parseDayLine(text);
  return day && 'fault' in parseGameCode(day.rest) ? day.first : parseRunLine(text);
}

function parseRunLine(text: string): ParsedCode {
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
