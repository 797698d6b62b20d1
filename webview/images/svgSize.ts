import type { Size } from '../base/geometry';
import type { Pixels } from './pixels';

/** Comments come first, so that a tag inside one is passed over. */
const COMMENT_OR_ROOT = /<!--[^]*?-->|<(?:\w+:)?svg(?=[\s/>])((?:"[^"]*"|'[^']*'|[^"'>])*)>/g;
const ATTRIBUTE = /([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;
const ABSOLUTE_LENGTH = /^([\d.e+-]+?)(px|pt|pc|mm|cm|in|em|ex)?$/i;

const PIXELS_PER_UNIT: Readonly<Record<string, number>> = {
  pt: 4 / 3,
  pc: 16,
  mm: 96 / 25.4,
  cm: 96 / 2.54,
  in: 96,
  em: 16,
  ex: 8,
};

export function findRoot(svg: string): { start: number; attributes: string } | undefined {
  for (const { 0: tag, 1: attributes, index } of svg.matchAll(COMMENT_OR_ROOT)) {
    if (attributes === undefined) continue;
    return { start: index + tag.length - attributes.length - 1, attributes };
  }
  return undefined;
}

function toPixels(length = ''): number {
  const [, number, unit = ''] = ABSOLUTE_LENGTH.exec(length) ?? [];
  return Number(number) * (PIXELS_PER_UNIT[unit.toLowerCase()] ?? 1);
}

/** The size that the markup gives, by its width and height or else by its view box. */
export function declaredSize(svg: string): Size | undefined {
  const values = new Map(
    [...(findRoot(svg)?.attributes ?? '').matchAll(ATTRIBUTE)].map(([, name, quoted = '']) => [
      name,
      quoted.slice(1, -1).trim(),
    ]),
  );
  const [, , width = 0, height = 0] = (values.get('viewBox') ?? '').split(/[\s,]+/).map(Number);
  return [
    { width: toPixels(values.get('width')), height: toPixels(values.get('height')) },
    { width, height },
  ].find((size) => size.width > 0 && size.height > 0 && Number.isFinite(size.width * size.height));
}

export function withSize(svg: string, { width, height }: Size): string {
  const root = findRoot(svg);
  if (!root) return svg;
  const others = root.attributes.replace(ATTRIBUTE, (whole, name) =>
    name === 'width' || name === 'height' ? '' : whole,
  );
  const rest = svg.slice(root.start + root.attributes.length);
  // Markup copied from a web page has no namespace, and an image needs one.
  const namespace = /\sxmlns\s*=/.test(others) ? '' : ' xmlns="http://www.w3.org/2000/svg"';
  const size = ` width="${width}" height="${height}"`;
  return `${svg.slice(0, root.start)}${size}${namespace}${others}${rest}`;
}

/**
 * How far a drawing reaches from the top left of a roomy sheet, with a margin like the one that it
 * leaves there. Whatever is in the far corner counts as the background.
 */
export function paintedSize(sheet: Pixels): Size {
  const { width, height } = sheet;
  const corner = width * height - 1;
  const words = new Uint32Array(new Uint8ClampedArray(sheet.data).buffer);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let index = 0; index < corner; index++) {
    if (words[index] === words[corner]) continue;
    const [x, y] = [index % width, Math.floor(index / width)];
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = y + 1;
  }
  if (right === 0) return { width, height };
  return {
    width: Math.min(width, right + Math.min(left, Math.round(right / 4))),
    height: Math.min(height, bottom + Math.min(top, Math.round(bottom / 4))),
  };
}
