import { Parser } from 'htmlparser2';

/** An element. Its name and those of its attributes have no prefix, and are in lower case. */
export interface Node {
  readonly name: string;
  readonly attributes: ReadonlyMap<string, string>;
  readonly children: Node[];
}

export interface Tree {
  readonly root: Node;
  /** Of two elements with one id, a browser takes the first. */
  readonly byId: ReadonlyMap<string, Node>;
  readonly all: readonly Node[];
  readonly styleSheet: string;
}

const plain = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();

export function parseTree(markup: string): Tree {
  const outside: Node = { name: '', attributes: new Map(), children: [] };
  const [open, all, byId] = [[outside], [] as Node[], new Map<string, Node>()];
  let styleSheet = '';
  const parser = new Parser(
    {
      onopentag(name, given) {
        // An attribute of another program, such as `inkscape:filter`, hides none of the drawing's own.
        const entries = Object.entries(given).filter(([key]) => /^[^:]*$|:href$/.test(key));
        const attributes = new Map(entries.map(([key, value]) => [plain(key), value]));
        const node = { name: plain(name), attributes, children: [] };
        open.at(-1)?.children.push(node);
        open.push(node);
        all.push(node);
        if (given.id !== undefined && !byId.has(given.id)) byId.set(given.id, node);
      },
      onclosetag: () => void open.pop(),
      ontext(text) {
        if (open.at(-1)?.name === 'style') styleSheet += text;
      },
    },
    { xmlMode: true },
  );
  parser.end(markup);
  return { root: all[0] ?? outside, byId, all, styleSheet };
}

export function numbersIn(text = ''): number[] {
  return (text.match(/-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi) ?? []).slice(0, 16).map(Number);
}
