// Exports the text of every `t()` call for translators: npx tsx scripts/strings.ts
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { getL10nJson, type l10nJsonFormat } from '@vscode/l10n-dev';
import * as v from 'valibot';

export const BUNDLE = 'l10n/bundle.l10n.json';
/** By the text that they explain. In the code they would weigh on every page, and be repeated. */
export const COMMENTS = 'scripts/stringComments.json';

const ON_PLURALS =
  'Give a form for each plural category of the language: zero, one, two, few, many, other. Keep those labels and the bars. {0} is the count.';

interface Source {
  readonly path: string;
  readonly contents: string;
}

export function translatedSources(): Source[] {
  return ['src', 'webview']
    .flatMap((root) =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => join(root, name)),
    )
    .filter((path) => path.endsWith('.ts'))
    .map((path) => ({ path, contents: readFileSync(path, 'utf8') }))
    .filter(({ contents }) => contents.includes('l10n'));
}

/** Sorted, so that moving code about does not change the bundle. */
export async function extractStrings(sources: readonly Source[]): Promise<l10nJsonFormat> {
  // The extractor sees `l10n.t()` but no bare `t()`, and starts slowly for each import of it.
  const code = sources.map(({ contents }) =>
    contents.replaceAll("'@vscode/l10n'", "''").replace(/(?<![\w$.])t\(/g, 'l10n.t('),
  );
  const contents = ["import * as l10n from '@vscode/l10n';", ...code].join('\n');
  const found = await getL10nJson([{ contents, extension: '.ts' }]);
  return Object.fromEntries(Object.entries(found).sort(([a], [b]) => (a < b ? -1 : 1)));
}

export async function composeBundle(): Promise<l10nJsonFormat> {
  const comments = v.parse(
    v.record(v.string(), v.string()),
    JSON.parse(readFileSync(COMMENTS, 'utf8')),
  );
  const texts = Object.keys(await extractStrings(translatedSources()));
  const unused = Object.keys(comments).filter((text) => !texts.includes(text));
  if (unused.length > 0)
    throw new Error(`${COMMENTS} explains texts that are gone: ${unused.join(', ')}`);
  return Object.fromEntries(
    texts.map((message) => {
      const comment = message.startsWith('one: ') ? ON_PLURALS : comments[message];
      return [message, comment ? { message, comment: [comment] } : message];
    }),
  );
}

async function main(): Promise<void> {
  const strings = await composeBundle();
  writeFileSync(BUNDLE, `${JSON.stringify(strings, undefined, 2)}\n`);
  console.log(`${BUNDLE}: ${Object.keys(strings).length} strings`);
}

if (require.main === module) void main();
