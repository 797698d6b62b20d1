// A browser draws an SVG on the editor's own thread and cannot be stopped, so its cost is told
// from the markup beforehand.

export interface DrawingCost {
  readonly elements: number;
  /** Elements with a filter, such as a blur, each of which is drawn on a surface of its own. */
  readonly filtered: number;
  /** Of the markup, without embedded images and fonts. */
  readonly characters: number;
}

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

export function costOf(svg: string): DrawingCost {
  const markup = svg.replace(/;base64,[^"')]*/g, '');
  const styleSheet = /<style[^>]*>[^]*?<\/style>/g;
  const body = markup.replace(styleSheet, '');
  const filtering = (markup.match(styleSheet) ?? [])
    .flatMap((sheet) => sheet.replace(/^<style[^>]*>/, '').split('}'))
    .filter((rule) => /[{;\s]filter\s*:(?!\s*none)/.test(rule))
    .flatMap((rule) => rule.split('{').at(-2)?.split(',') ?? []);
  const elements = count(body, /<[a-z]/gi);
  return {
    elements,
    filtered:
      count(body, /[\s;"']filter\s*[:=](?!\s*["']?none)/g) +
      [...new Set(filtering)].reduce(
        (sum, selector) => sum + matchesOf(selector, body, elements),
        0,
      ),
    characters: markup.length,
  };
}

/** At most: only the last name in the selector is looked at. */
function matchesOf(selector: string, body: string, elements: number): number {
  const [, sign, name] = /([.#]?)([\w-]+)(?:\[[^\]]*\]|::?[\w-]+)*\s*$/.exec(selector) ?? [];
  if (name === undefined) return elements;
  if (sign === '#') return 1;
  const start = sign ? `\\sclass\\s*=\\s*["'](?:[^"']*\\s)?` : '<';
  return count(body, new RegExp(`${start}${name}(?![\\w-])`, 'g'));
}
