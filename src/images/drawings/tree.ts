import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { asXml } from '../../common/decoding';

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

/** Throws for markup that is not well-formed, which a browser would not draw either. */
export function parseTree(markup: string): Tree {
  const [all, byId] = [[] as Node[], new Map<string, Node>()];
  let styleSheet = '';
  const nodeOf = (element: XmlElement): Node => {
    // An attribute of another program, such as `inkscape:filter`, hides none of the drawing's own.
    const given = Object.entries(element.attributes).filter(([key]) => /^[^:]*$|:href$/.test(key));
    const attributes = new Map(given.map(([key, value]) => [plain(key), value]));
    const node: Node = { name: plain(element.name), attributes, children: [] };
    const { id } = element.attributes;
    all.push(node);
    if (id !== undefined && !byId.has(id)) byId.set(id, node);
    if (node.name === 'style') styleSheet += element.text;
    for (const child of element.children)
      if (child instanceof XmlElement) node.children.push(nodeOf(child));
    return node;
  };
  const { root } = parseXml(asXml(markup), { ignoreUndefinedEntities: true });
  return { root: nodeOf(root ?? new XmlElement('')), byId, all, styleSheet };
}

export function numbersIn(text = ''): number[] {
  return (text.match(/-?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/gi) ?? []).slice(0, 16).map(Number);
}
