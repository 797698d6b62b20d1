// Each figure is the milliseconds that Chromium took, with no GPU, over all of 1440 × 1080 pixels.
import { type Node, numbersIn } from './tree';

export const BLUR_MS = 50;

const PLAIN_MS: Readonly<Record<string, number>> = {
  feblend: 30,
  fecolormatrix: 20,
  fecomponenttransfer: 20,
  fecomposite: 35,
  fedisplacementmap: 40,
  fedropshadow: 65,
  feflood: 5,
  fegaussianblur: BLUR_MS,
  feimage: 20,
  femerge: 0,
  femergenode: 10,
  feoffset: 15,
  fetile: 10,
};

type Numbers = (attribute: string) => number[];

/** These also work out the pixels beyond the picture that a wide blur draws on. */
const DEAR_MS: Readonly<Record<string, (numbers: Numbers) => number>> = {
  feconvolvematrix(numbers) {
    const [across = 3, down = across] = numbers('order');
    return 70 + 17 * Math.abs(across * down);
  },
  fediffuselighting: () => 85,
  femorphology: () => 450,
  fespecularlighting: () => 100,
  // Octaves beyond the ninth change nothing, and are left out.
  feturbulence: (numbers) => 15 + 18 * Math.min(9, Math.abs(numbers('numoctaves')[0] ?? 1)),
};
const MOST_BEYOND = 6;

const HARMLESS = /^(title|desc|metadata|fefunc[rgba]|fe(distant|point|spot)light)$/;

export interface FilterCost {
  /** If it covers the whole picture. */
  readonly ms: number;
  /** The most that it covers, in the drawing's units, for an element with a box of this area. */
  readonly covers: (box: number) => number;
  readonly isJudged: boolean;
}

/** Endless for any but the simplest shapes. */
export function boxOf({ name, attributes }: Node): number {
  const number = (key: string): number => Math.abs(Number(attributes.get(key)));
  const areas = new Map([
    ['circle', 4 * number('r') ** 2],
    ['ellipse', 4 * number('rx') * number('ry')],
    ['rect', number('width') * number('height')],
  ]);
  const area = areas.get(name) ?? NaN;
  return area > 0 ? area : Infinity;
}

/** `side` is the drawing's longer side, in its own units. */
export function filterCost({ attributes, children }: Node, side: number): FilterCost {
  const steps = children.flatMap((child) => [child, ...child.children]);
  const numbersOf = (step: Node) => (name: string) => numbersIn(step.attributes.get(name));
  const widestBlur = steps
    .flatMap((step) => numbersOf(step)('stddeviation'))
    .reduce((a, b) => Math.max(a, b), 0);
  const beyond = Math.min(MOST_BEYOND, (1 + (6 * widestBlur) / side) ** 2);
  const times = steps.map((step) => {
    if (Object.hasOwn(DEAR_MS, step.name))
      return beyond * (DEAR_MS[step.name]?.(numbersOf(step)) ?? 0);
    return Object.hasOwn(PLAIN_MS, step.name) || HARMLESS.test(step.name)
      ? (PLAIN_MS[step.name] ?? 0)
      : undefined;
  });
  const isOfBox = attributes.get('filterunits') !== 'userSpaceOnUse';
  const length = (name: string): number => {
    const text = attributes.get(name) ?? '120%';
    return text.endsWith('%') ? ((isOfBox ? 1 : side) * parseFloat(text)) / 100 : Number(text);
  };
  const region = Math.abs(length('width') * length('height')) || Infinity;
  return {
    ms: times.reduce((sum: number, ms = 0) => sum + ms, 0),
    covers: (box) => (isOfBox ? region * box : region),
    isJudged: !times.includes(undefined) && !attributes.has('href'),
  };
}
