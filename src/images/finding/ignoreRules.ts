import ignore, { type Ignore } from 'ignore';

/** Git's own templates have a few hundred patterns in 10 KB. */
export const IGNORE_LIMITS = { bytes: 2 ** 20, patterns: 10_000 };

const KEY_LENGTH = 3;
/** A pattern of little but wildcards is tried on every path, and so counts for this many more. */
const WORDLESS_WEIGHT = 9;
/** Whatever in a pattern may stand for something other than itself. */
const WILD = /^!|\[.*\]|\\.|[*?/[\]\\\s\ufeff]/;

interface Rule {
  readonly order: number;
  readonly line: string;
  /** A path has all of these in it if the rule matches it, or a folder above it. */
  readonly words: readonly string[];
}

function patternsIn(text: string): string[] {
  return text.split(/\r?\n/).filter((line) => line.trim() !== '' && !line.startsWith('#'));
}

export function isPastLimits(text: string): boolean {
  const patterns = patternsIn(text);
  const wordless = patterns.filter((line) => line.split(WILD).join('').length < KEY_LENGTH);
  return patterns.length + WORDLESS_WEIGHT * wordless.length > IGNORE_LIMITS.patterns;
}

/**
 * The patterns of an ignore file. The library tries every pattern on every path, so it is given
 * only those whose words the path has: of thousands, that is mostly none.
 */
export class IgnoreRules {
  /** Each rule under one short part of its words, the one that the fewest others are under. */
  private readonly index = new Map<string, Rule[]>([['', []]]);
  private readonly parsed = new Map<string, Ignore>();

  constructor(text: string) {
    for (const [order, line] of patternsIn(text).entries()) {
      const words = line.split(WILD).filter(Boolean);
      const crowd = (key: string): number => this.index.get(key)?.length ?? 0;
      const [key = ''] = words.flatMap(keysIn).sort((a, b) => crowd(a) - crowd(b));
      if (!this.index.has(key)) this.index.set(key, []);
      this.index.get(key)?.push({ order, line, words });
    }
  }

  test(path: string): { ignored: boolean; unignored: boolean } {
    const possible = new Set<Rule>();
    for (const key of ['', ...keysIn(path)]) {
      for (const rule of this.index.get(key) ?? []) {
        if (rule.words.every((word) => path.includes(word))) possible.add(rule);
      }
    }
    if (possible.size === 0) return { ignored: false, unignored: false };
    const lines = [...possible]
      .sort((a, b) => a.order - b.order)
      .map(({ line }) => line)
      .join('\n');
    const rules =
      this.parsed.get(lines) ?? ignore({ ignoreCase: false, allowRelativePaths: true }).add(lines);
    this.parsed.set(lines, rules);
    return rules.test(path);
  }
}

function keysIn(text: string): string[] {
  const keys: string[] = [];
  for (let end = KEY_LENGTH; end <= text.length; end++)
    keys.push(text.slice(end - KEY_LENGTH, end));
  return keys;
}
