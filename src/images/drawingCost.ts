// A browser draws an SVG on the editor's own thread and cannot be stopped, so its cost is told
// from the markup beforehand.

export interface DrawingCost {
  readonly elements: number;
  /** Elements with a filter, such as a blur, each of which is drawn on a surface of its own. */
  readonly filtered: number;
  /** Of the markup, without embedded images and fonts. */
  readonly characters: number;
}

interface Counts {
  elements: number;
  filtered: number;
}

/** An element that has an id, or the whole drawing, without the copies that it makes. */
interface Part extends Counts {
  readonly depth: number;
  /** The parts within it, and the ids that it copies. */
  readonly others: (Part | string)[];
}

const STYLE_SHEET = /<style[^>]*>[^]*?<\/style>/g;
const TAG = /<(\/?)([a-z][^\s/<>]*)([^<>]*)>/gi;
const OWN_FILTER = /[\s;"']filter\s*[:=](?!\s*["']?none)/;
/** Beyond this depth of groups and copies the count stops, as it does for a copy of itself. */
const DEEPEST = 500;

export function costOf(svg: string): DrawingCost {
  const markup = svg.replace(/;base64,[^"')]*/g, '');
  const isStyled = filteredByStyle(markup.match(STYLE_SHEET) ?? []);
  const whole: Part = { elements: 0, filtered: 0, depth: -1, others: [] };
  const [open, byId] = [[whole], new Map<string, Part>()];
  let depth = 0;
  for (const [, closing, name = '', rest = ''] of markup.replace(STYLE_SHEET, '').matchAll(TAG)) {
    if (!closing) {
      let part = open.at(-1) ?? whole;
      const id = valueOf(rest, 'id');
      if (id !== undefined) {
        const inner: Part = { elements: 0, filtered: 0, depth, others: [] };
        part.others.push(inner);
        byId.set(id, inner);
        open.push((part = inner));
      }
      part.elements++;
      if (OWN_FILTER.test(rest) || isStyled(name, rest)) part.filtered++;
      if (name === 'use') part.others.push(/href\s*=\s*["']#([^"']*)/.exec(rest)?.[1] ?? '');
      depth++;
    }
    if (closing || rest.endsWith('/')) depth--;
    while (open.length > 1 && (open.at(-1)?.depth ?? 0) >= depth) open.pop();
  }
  return { ...withCopies(whole, byId), characters: markup.length };
}

function withCopies(whole: Part, byId: ReadonlyMap<string, Part>): Counts {
  const totals = new Map<Part, Counts>();
  const totalOf = (part: Part, depth: number): Counts => {
    const known = totals.get(part);
    if (known) return known;
    const total = { elements: part.elements, filtered: part.filtered };
    totals.set(part, { ...total });
    for (const other of depth < DEEPEST ? part.others : []) {
      const found = typeof other === 'string' ? byId.get(other) : other;
      const more = found && totalOf(found, depth + 1);
      total.elements += more?.elements ?? 0;
      total.filtered += more?.filtered ?? 0;
    }
    totals.set(part, total);
    return total;
  };
  return totalOf(whole, 0);
}

const ATTRIBUTES = { id: /\sid\s*=\s*["']([^"']*)/, class: /\sclass\s*=\s*["']([^"']*)/ };

function valueOf(attributes: string, name: keyof typeof ATTRIBUTES): string | undefined {
  return ATTRIBUTES[name].exec(attributes)?.[1];
}

/** Whether a style sheet may give an element a filter. Only a selector's last name is looked at. */
function filteredByStyle(sheets: readonly string[]): (name: string, attributes: string) => boolean {
  const names = new Set(
    sheets
      .flatMap((sheet) => sheet.replace(/^<style[^>]*>/, '').split('}'))
      .filter((rule) => /[{;\s]filter\s*:(?!\s*none)/.test(rule))
      .flatMap((rule) => rule.split('{').at(-2)?.split(',') ?? [])
      .map((selector) => /([.#]?[\w-]+)(?:\[[^\]]*\]|::?[\w-]+)*\s*$/.exec(selector)?.[1] ?? '*'),
  );
  if (names.size === 0) return () => false;
  return (name, attributes) => {
    const classes = valueOf(attributes, 'class')?.split(/\s+/) ?? [];
    const own = [
      '*',
      name,
      `#${valueOf(attributes, 'id') ?? ''}`,
      ...classes.map((one) => `.${one}`),
    ];
    return own.some((one) => names.has(one));
  };
}
