// A browser draws an SVG on the editor's own thread and cannot be stopped, so its cost is told
// from the markup beforehand.
import { BLUR_MS, boxOf, type FilterCost, filterCost } from './filters';
import { idsIn, Styles, valuesOf } from './styles';
import { type Node, numbersIn, parseTree, type Tree } from './tree';

export interface DrawingCost {
  /** With the copies that it makes of them. */
  readonly elements: number;
  /** Gradients, patterns, blends and masks, each of which may have to shade every pixel. */
  readonly shadings: number;
  /** The longest that its filters and dashes may take at the usual size. */
  readonly effectsMs: number;
  /** False if it may cost more than this, in a way that its markup does not show. */
  readonly isJudged: boolean;
}

type Sum = Record<'elements' | 'shadings' | 'effectsMs' | 'magnifiedMs', number>;

/** Markup with more is not looked into. */
export const MOST_ELEMENTS = 30_000;
/** Beyond this depth of groups and copies the count stops, as it does for a copy of itself. */
const DEEPEST = 500;
const DEEPEST_EMBEDDED = 3;
const UNDECLARED_SIDE = 1000;
const SHADINGS_OF_A_MASK = 6;
/** A line of this many dashes takes a millisecond, and the time grows with their square. */
const DASHES_A_MS = 1000;

/** Each is drawn again for whatever names it, inherits it or has a corner, which is not counted. */
const REPEATED = /^(pattern|marker|mask|clippath)$/;
const MAGNIFYING = /scale|matrix|zoom|(?<![\w-])(r[xy]?|width|height)\s*:/i;
/** Attributes whose animation may change what a filter costs. */
const BEARING_ON_FILTERS = /filter|dash|href|class|transform|^(r[xy]?|width|height)$/;
/** Declarations by which the browser reads other markup than is written. */
const REWRITING =
  /<!ATTLIST|<\?xml-stylesheet|<!ENTITY\s+(%|\S+\s+("[^"<&]*|'[^'<&]*)([<&]|filter))/i;

/** Throws for markup that is not well-formed. */
export function costOf(markup: string, embedded = 0): DrawingCost {
  const tags = markup.match(/<(?![/!?])/g)?.length ?? 0;
  if (tags > MOST_ELEMENTS) return { elements: tags, shadings: 0, effectsMs: 0, isJudged: false };
  const meter = new Meter(parseTree(markup), embedded);
  const { elements, shadings, effectsMs } = meter.whole();
  return { elements, shadings, effectsMs, isJudged: meter.isJudged && !REWRITING.test(markup) };
}

class Meter {
  isJudged = true;
  private readonly styles: Styles;
  private readonly side: number;
  private readonly sums = new Map<Node, Sum>();
  private readonly styled = new Map<string, Sum>();
  private readonly filters: ReadonlyMap<Node, FilterCost>;

  constructor(
    private readonly tree: Tree,
    private readonly embedded: number,
  ) {
    const { attributes } = tree.root;
    const sizes = [Number(attributes.get('width')), Number(attributes.get('height'))];
    const box = attributes.has('viewbox') ? numbersIn(attributes.get('viewbox')).slice(2) : sizes;
    this.side = Math.max(0, ...box) || UNDECLARED_SIDE;
    this.styles = new Styles(tree.styleSheet);
    const filters = tree.all.filter(({ name }) => name === 'filter');
    this.filters = new Map(filters.map((node) => [node, filterCost(node, this.side)]));
  }

  whole(): Sum {
    const sum = this.sumOf(this.tree.root, 0);
    this.isJudged &&= this.styles.isJudged;
    return MAGNIFYING.test(this.tree.styleSheet) ? { ...sum, effectsMs: sum.magnifiedMs } : sum;
  }

  private sumOf(node: Node, depth: number): Sum {
    const known = this.sums.get(node);
    if (known) return known;
    const { name, attributes, children } = node;
    const style = this.styles.of(node);
    const sum = this.ownSum(node, style);
    this.sums.set(node, { ...sum });
    if (depth >= DEEPEST) this.isJudged = false;
    for (const other of depth < DEEPEST ? [...children, ...this.copiesBy(node, style)] : []) {
      const more = this.sumOf(other, depth + 1);
      for (const part of Object.keys(sum) as (keyof Sum)[]) sum[part] += more[part];
    }
    const isRefitted = depth > 0 && attributes.has('viewbox');
    if (isRefitted || MAGNIFYING.test(`${attributes.get('transform') ?? ''}${style}`))
      sum.effectsMs = sum.magnifiedMs;
    if (REPEATED.test(name) && sum.magnifiedMs >= 1) this.isJudged = false;
    const animated = attributes.get('attributename') ?? '';
    if (animated === 'filter' || (this.filters.size > 0 && BEARING_ON_FILTERS.test(animated)))
      this.isJudged = false;
    this.sums.set(node, sum);
    return sum;
  }

  private copiesBy({ name, attributes }: Node, style: string): Node[] {
    const { byId } = this.tree;
    const isCopy = /^(use|feimage|pattern)$/.test(name);
    const copied = isCopy && byId.get(attributes.get('href')?.trim().replace(/^#/, '') ?? '');
    const named = idsIn(style).flatMap((id) => byId.get(id) ?? []);
    // A filter's steps are in its own cost, but what they show is a copy.
    const shown = named.flatMap((other) =>
      other.name === 'filter' ? other.children.filter((step) => step.name === 'feimage') : [],
    );
    return [
      ...(copied ? [copied] : []),
      ...named.filter(({ name }) => REPEATED.test(name)),
      ...shown,
    ];
  }

  private ownSum(node: Node, style: string): Sum {
    const { attributes } = node;
    const key = `${boxOf(node)} ${style}`;
    const sum = this.styled.get(key) ?? this.sumOfStyle(style, boxOf(node));
    this.styled.set(key, sum);
    const inner = this.embeddedIn(attributes.get('href') ?? attributes.get('src') ?? '');
    const { elements = 0, shadings = 0, effectsMs = 0, isJudged = true } = inner ?? {};
    this.isJudged &&= isJudged;
    return {
      elements: sum.elements + elements,
      shadings: sum.shadings + shadings,
      effectsMs: sum.effectsMs + effectsMs,
      magnifiedMs: sum.magnifiedMs + effectsMs,
    };
  }

  private sumOfStyle(style: string, box: number): Sum {
    const sum = { elements: 1, shadings: 0, effectsMs: 0, magnifiedMs: 0 };
    const take = (ms: number, share = 1): void => {
      sum.effectsMs += share * ms;
      sum.magnifiedMs += ms;
    };
    sum.shadings += idsIn(valuesOf(style, 'fill', 'stroke').join()).length;
    sum.shadings += valuesOf(style, 'blend-mode').length;
    sum.shadings += SHADINGS_OF_A_MASK * valuesOf(style, 'mask', 'mask-image').length;
    for (const value of valuesOf(style, 'filter')) {
      for (const { ms, covers } of idsIn(value).flatMap((id) => this.filterOf(id) ?? []))
        take(ms, Math.min(1, covers(box) / (0.75 * this.side ** 2)));
      take(BLUR_MS * (value.match(/(?<!url|rgba?|hsla?)\(/gi)?.length ?? 0));
      if (/url\(\s*["']?data:/i.test(value)) this.isJudged = false;
    }
    for (const value of valuesOf(style, 'box-shadow', 'text-shadow'))
      take(BLUR_MS * value.replace(/\([^()]*\)/g, '').split(',').length);
    for (const value of valuesOf(style, 'dasharray')) {
      const period = numbersIn(value).reduce((a, b) => a + Math.abs(b), 0);
      if (period > 0) take((this.side / period / DASHES_A_MS) ** 2);
    }
    if (/svg\+xml/i.test(style)) this.isJudged = false;
    return sum;
  }

  private filterOf(id: string): FilterCost | undefined {
    const node = this.tree.byId.get(id);
    const cost = node && this.filters.get(node);
    // A name that leads nowhere may be a filter's in another spelling.
    if (!cost?.isJudged) this.isJudged &&= !cost && !id.includes('%');
    return cost;
  }

  private embeddedIn(address: string): DrawingCost | undefined {
    const [start] = /^\s*data:\s*image\/svg[^,]*,/i.exec(address) ?? [];
    if (!start) return undefined;
    try {
      const text = address.slice(start.length);
      const markup = /base64/i.test(start) ? atob(text) : decodeURIComponent(text);
      if (this.embedded < DEEPEST_EMBEDDED) return costOf(markup, this.embedded + 1);
    } catch {
      // A browser is more lenient, and may still draw it.
    }
    this.isJudged = false;
    return undefined;
  }
}
