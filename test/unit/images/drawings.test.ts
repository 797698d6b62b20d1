import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { checkImage } from '../../../src/images/checks';
import { svg } from './samples';

const check = (content, prologue = '') =>
  checkImage('a', Buffer.from(prologue + svg('viewBox="0 0 800 600"', content)));

function verdict(content, prologue?) {
  try {
    return check(content, prologue).isSlow ? 'slow' : 'quick';
  } catch ({ message }) {
    return message;
  }
}

const circles = (count, attributes = '') => `<circle r="400" ${attributes}/>`.repeat(count);
const copies = (count, id) => `<use xlink:href="#${id}"/>`.repeat(count);
const blur = (selector) => `<style>text{fill:red} ${selector} { filter: blur(9px) }</style>`;
const filter = (steps, attributes = '') => `<filter id="f" ${attributes}>${steps}</filter>`;
const BLUR = filter('<feGaussianBlur stdDeviation="3"/>');
const DEAR = filter('<feConvolveMatrix order="25"/>');
const FILTERED = 'filter="url(#f)"';
const ONE = circles(1, FILTERED);
const SHADOW = filter(
  '<feFlood/><feColorMatrix/><feOffset/><feGaussianBlur stdDeviation="4"/><feBlend/><feBlend/>',
  'filterUnits="userSpaceOnUse" width="80" height="60"',
);
const inner = svg('', DEAR + ONE);

const cases = (expected, table) => {
  for (const [name, content] of Object.entries(table))
    it(name, () => assert.match(verdict(...[content].flat()), expected));
};

describe('a drawing is quick', () => {
  cases(/^quick/, {
    'as a diagram': circles(500) + blur('.node rect.shadow') + '<rect class="big shadow"/>',
    'with an embedded photo': `<image href="data:image/png;base64,${'A'.repeat(9e6)}"/>`,
    'with a few blurs': BLUR + circles(4, FILTERED),
    'with many small dots that are blurred': BLUR + `<circle r="5" ${FILTERED}/>`.repeat(500),
    'with many small shadows': SHADOW + circles(60, FILTERED),
    'with a costly filter that nothing has': DEAR + circles(9),
    'with the entities of a web page': '<text>a&nbsp;b & c</text>',
    'with dashed lines': circles(900, 'stroke-dasharray="3 3"'),
    'with a copy of itself': `<g id="a">${copies(9, 'a')}</g>${copies(9, 'gone')}`,
    'with the entities of an illustrator': [ONE, '<!DOCTYPE svg [<!ENTITY ns "http://a/b">]>'],
  });
});

describe('a drawing is slow, and not drawn unasked', () => {
  cases(/^slow/, {
    'as a plot of 5,000 points': circles(5000),
    'with 20 blurs': BLUR + circles(20, FILTERED),
    'with one filter of many steps': filter('<feGaussianBlur/>'.repeat(9)) + ONE,
    'with lit noise': filter('<feTurbulence numOctaves="9"/><feSpecularLighting/>') + ONE,
    'with noise under a wide blur':
      filter('<feTurbulence numOctaves="3"/><feGaussianBlur stdDeviation="300"/>') + ONE,
    'with a kernel': filter('<feConvolveMatrix order="5"/>') + ONE,
    'with a thickened outline': filter('<feMorphology radius="90"/>') + ONE,
    'with small shadows that are magnified': `${SHADOW}<g transform="scale(9)">${ONE + ONE}</g>`,
    'with small dots that a style enlarges':
      BLUR + `<circle r="5" style="r:400px" ${FILTERED}/>`.repeat(9),
    'with small dots whose filter reaches far':
      filter('<feGaussianBlur/>', 'width="9000%" height="90"') +
      `<circle r="5" ${FILTERED}/>`.repeat(9),
    'with many masks': `<mask id="m"/>${circles(40, 'mask="url(#m)"')}`,
    'with many gradients': circles(200, 'fill="url(#g)"'),
  });

  describe('if it cannot be judged', () => {
    cases(/^slow/, {
      'for a step of an unknown kind': filter('<feFuture/>') + ONE,
      'for a filter that is animated':
        filter(
          '<feConvolveMatrix order="1"><set attributeName="order" to="99"/></feConvolveMatrix>',
        ) + ONE,
      'for a filter that is set later': `${DEAR}<rect><set attributeName="filter" to="url(#f)"/></rect>`,
      'for a filter in key frames': `${DEAR}<style>@keyframes a { to { filter: url(#f) } }</style>`,
      'for a filter in a variable': DEAR + circles(1, 'style="--a:url(#f);filter:var(--a)"'),
      'for an escaped property': DEAR + circles(1, 'style="f\\69lter:url(#f)"'),
      'for an escaped name': DEAR + circles(1, 'filter="url(#%66)"'),
      'for an entity of HTML': DEAR + circles(1, 'filter="url&lpar;#f)"'),
      'for a filter at every corner': `${BLUR}<marker id="m">${ONE}</marker>`,
      'for markup in an entity': ['&a;', `<!DOCTYPE svg [<!ENTITY a '${ONE}'>]>`],
      'for a default attribute': [DEAR, '<!DOCTYPE svg [<!ATTLIST rect filter CDATA "url(#f)">]>'],
      'for an embedded drawing that cannot be read': '<image href="data:image/svg+xml,%zz"/>',
    });
  });
});

describe('a drawing is refused', () => {
  cases(/^“a” is not well-formed XML: .*line 2, column \d+/, {
    'for an element that is left open': '\n<text>a<br>b</text>',
    'for a flaw after an embedded photo': '<image href="data:image/png;base64,AAAA\nAAAA"/><g a/>',
    'for a value without quotes': '\n<rect width=9/>',
    'for an attribute that is there twice': '\n<g a="1" a="2"/>',
  });
  cases(/nested too deeply/, {
    'for thousands of nested groups': '<g>'.repeat(25_000) + '</g>'.repeat(25_000),
  });
  cases(/200001 elements, and the limit is 30000/, { 'as a vast plot': circles(200_000) });
  cases(/limit is 30000/, {
    'for copies of copies': `<circle id="a"/><g id="b">${copies(200, 'a')}</g>${copies(200, 'b')}`,
    'for patterns of patterns': `<pattern id="a">${circles(200)}</pattern>${circles(200, 'fill="url(#a)"')}`,
  });
  cases(/characters of markup/, {
    'for an endless path': `<path d="${' 1.5 2.5'.repeat(1.1e6)}"/>`,
  });
  cases(/filters or effects that may take \d+ seconds, and the limit is 8\./, {
    'for one costly filter': DEAR + ONE,
    'for it under a prefix': (DEAR + ONE).replace(/<(\/?)/g, '<$1s:'),
    'for it in character codes': filter('<feConvolveMatrix a=">" order="&#50;5"/>') + ONE,
    'for it by a class': `${DEAR}<style><![CDATA[ g .a:not(b) { filter: url("#f") } ]]></style><rect class="a"/>`,
    'for it in an embedded drawing': `<image href="data:image/svg+xml;base64,${inner.toString('base64')}"/>`,
    'for it in an embedded text': `<image href="data:image/svg+xml,${encodeURIComponent(`${inner}`)}"/>`,
    'for 200 blurs': BLUR + circles(200, FILTERED),
    'for the same by style': circles(200, 'style="filter:blur(9px)"'),
    'for the same in one style': circles(1, `style="filter:${'blur(9px) '.repeat(200)}"`),
    'for the same by class': blur('.a') + circles(200, 'class="b a"'),
    'for the same by name': blur('g > circle') + circles(200),
    'for the same by copies': `${BLUR}<g id="c">${ONE}</g>${copies(199, 'c')}`,
    'for a line of countless dashes': '<path d="M0 0L800 600" stroke-dasharray=".002"/>',
  });
});

describe('the size at which a drawing may be drawn', () => {
  it('is smaller the more its filters cost', () => {
    const sideWith = (blurs) => check(BLUR + circles(blurs, FILTERED)).mostSide;
    assert.ok(sideWith(0) > 6000);
    assert.deepEqual([5, 30, 120].map(sideWith), [1440, 1440, 720]);
  });
});
