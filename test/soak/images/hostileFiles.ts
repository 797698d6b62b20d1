// Run by limits.test.ts in a process with little memory: prints the verdict on one file.
import { checkImage } from '../../../src/images/checks';
import { IgnoreRules, isPastLimits } from '../../../src/images/finding/ignoreRules';
import { svg } from '../../unit/images/samples';

const many = (count, line) => Array.from({ length: count }, (_, n) => line(n));
const drawing = (content) => () => {
  try {
    return checkImage('a', svg('viewBox="0 0 800 600"', content())).isSlow ? 'slow' : 'quick';
  } catch ({ message }) {
    return /would freeze|too large/.test(message) ? 'refused' : message;
  }
};
const ignoring = (lines) => () => {
  const text = lines().join('\n');
  if (isPastLimits(text)) return 'refused';
  const rules = new IgnoreRules(text);
  for (let n = 0; n < 500; n++) rules.test(`src/part${n}/image${n}.png`);
  return 'read';
};

export const HOSTILE = {
  'an ignore file at the limit': [
    ignoring(() => many(10_000, (n) => `**/built${n}/*.png`)),
    'read',
  ],
  'one of patterns with no word in them': [ignoring(() => many(1000, (n) => `[${n}]*?`)), 'read'],
  'one of more of those': [ignoring(() => many(1001, (n) => `[${n}]*?`)), 'refused'],
  'one of a single line': [ignoring(() => [many(150_000, (n) => n).join('')]), 'read'],
  'one of half a million lines': [ignoring(() => many(500_000, () => 'a')), 'refused'],
  'a drawing of 60 MB': [drawing(() => '<g/>'.repeat(15e6)), 'refused'],
  'one of a million groups within each other': [drawing(() => '<g>'.repeat(1e6)), 'refused'],
  'one of two million elements': [drawing(() => '<g/>'.repeat(1.9e6)), 'refused'],
  'one of a billion copies': [
    drawing(() =>
      many(30, (n) => `<g id="g${n + 1}">${`<use href="#g${n}"/>`.repeat(2)}</g>`).join(''),
    ),
    'refused',
  ],
  'one of a vast style sheet': [
    drawing(
      () => `<style>${'g{filter:blur(1px)}'.repeat(300_000)}</style>${'<g/>'.repeat(20_000)}`,
    ),
    'refused',
  ],
  'one of a vast style': [drawing(() => `<g style="filter:${'('.repeat(7e6)}"/>`), 'refused'],
  'one of a vast selector': [drawing(() => `<style>${'a '.repeat(3e6)}{mask:a}</style>`), 'slow'],
};

if (process.argv[1] === __filename) console.log(HOSTILE[process.argv[2]][0]());
