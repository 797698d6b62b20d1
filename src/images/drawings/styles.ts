import type { Node } from './tree';

const COSTLY = /filter|shadow|mask|blend|dasharray|url\(/i;
/** What may give an element a filter in a way that is not followed here. */
const INDIRECT = /\\|&\w+;|@import\s*(?:url\()?["']?data:|(?:filter|dasharray)\s*:[^;}]*var\(/i;
const ATTRIBUTES =
  'filter mask clip-path fill stroke stroke-dasharray marker-start marker-mid marker-end';
/** More rules for one element than this are not read. */
const MOST_CHARACTERS = 2000;

/** The declarations that may make an element costly, whether it has them itself or from a sheet. */
export class Styles {
  isJudged: boolean;
  /** By the last name of a selector, which is all that is looked at. */
  private readonly rules = new Map<string, string>();

  constructor(written: string) {
    const sheet = withoutComments(written);
    const costly = sheet.split('}').filter((rule) => COSTLY.test(rule.split('{').at(-1) ?? ''));
    for (const rule of costly) {
      const [selectors = '', declarations = ''] = rule.split('{').slice(-2);
      for (const selector of selectors.split(',')) {
        const last =
          selector
            .trim()
            .split(/[\s>+~]/)
            .at(-1) ?? '';
        const name = (/^[.#]?[a-z_][\w-]*(?=$|[.#[:])/i.exec(last)?.[0] ?? '*').toLowerCase();
        this.rules.set(name, this.capped(`${this.rules.get(name) ?? ''};${declarations}`));
      }
    }
    const animatesFilter = /@keyframes/i.test(sheet) && costly.some((rule) => /filter/i.test(rule));
    this.isJudged = !INDIRECT.test(sheet) && !animatesFilter;
  }

  of({ name, attributes }: Node): string {
    const own = ATTRIBUTES.split(' ')
      .flatMap((key) => (attributes.has(key) ? `${key}:${attributes.get(key) ?? ''}` : []))
      .concat(withoutComments(attributes.get('style') ?? ''))
      .join(';');
    const classes = attributes.get('class')?.split(/\s+/) ?? [];
    const names = ['*', name, `#${attributes.get('id') ?? ''}`, ...classes.map((one) => `.${one}`)];
    const ruled = this.capped(names.map((one) => this.rules.get(one.toLowerCase()) ?? '').join(''));
    if (INDIRECT.test(own) || ruled.length === MOST_CHARACTERS) this.isJudged = false;
    return `${own};${ruled}`;
  }

  private capped(declarations: string): string {
    return declarations.slice(0, MOST_CHARACTERS);
  }
}

function withoutComments(style: string): string {
  return style.replace(/\/\*[^]*?(\*\/|$)/g, '');
}

/** The values of the properties whose names end in one of these, such as `shadow`. */
export function valuesOf(declarations: string, ...endings: string[]): string[] {
  return declarations.split(';').flatMap((declaration) => {
    const colon = declaration.indexOf(':');
    const [name, value] = [declaration.slice(0, colon), declaration.slice(colon + 1).trim()];
    const isWanted = endings.some((ending) => name.trim().toLowerCase().endsWith(ending));
    return isWanted && !/^(none|normal)?$/i.test(value) ? value : [];
  });
}

export function idsIn(declarations: string): string[] {
  return Array.from(declarations.matchAll(/url\(\s*["']?#([^"'()\s]*)/gi), ([, id = '']) => id);
}
