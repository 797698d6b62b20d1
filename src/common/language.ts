import { config } from '@vscode/l10n';
import * as v from 'valibot';

/** A translated bundle may keep the comments of the English one. */
export const TranslationsSchema = v.record(
  v.string(),
  v.union([v.string(), v.object({ message: v.string(), comment: v.array(v.string()) })]),
);
export type Translations = v.InferOutput<typeof TranslationsSchema>;

let language = 'en';
let rules: Intl.PluralRules | undefined;

/** Text is English unless there are translations for the editor's language. */
export function useLanguage(editorLanguage: string, contents: Translations = {}): void {
  config({ contents });
  [language, rules] = [Object.keys(contents).length > 0 ? editorLanguage : 'en', undefined];
}

/**
 * Picks the form for a count from a text such as `one: {0} move | other: {0} moves`. A translation
 * has as many forms as its language needs. The count is `{0}`, and further values follow it.
 */
export function plural(forms: string, count: number, ...more: (string | number)[]): string {
  const formFor = (category: string): string | undefined =>
    new RegExp(`(?:^|\\|)\\s*${category}:([^|]*)`).exec(forms)?.[1]?.trim();
  rules ??= new Intl.PluralRules(language);
  const form = formFor(rules.select(count)) ?? formFor('other') ?? forms;
  return form.replace(/\{(\d)\}/g, (whole, index) => `${[count, ...more][Number(index)] ?? whole}`);
}
