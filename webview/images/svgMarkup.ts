// Changes to a drawing's markup, which is the only way to affect one that is decoded as an image.
import { asXml } from '../../src/common/decoding';
import { findRoot } from './svgSize';

const KNOWN_NAMESPACES: Readonly<Record<string, string>> = {
  xlink: 'http://www.w3.org/1999/xlink',
};
const PREFIX_IN_USE = /<([a-z][\w.-]*):|\s([a-z][\w.-]*):[\w.-]+\s*=\s*["']/gi;
const SMIL_ELEMENT = /<(?:animate\w*|set)(?=[\s/>])(?:"[^"]*"|'[^']*'|[^"'>])*>/g;

const ENTITY_OR_LITERAL = /<!\[CDATA\[[^]*?(?:\]\]>|$)|&([\w.:-]+);/g;

/** A web page may hold markup that an image may not. */
export function mended(svg: string): string {
  return withNamespaces(withEntities(asXml(svg)));
}

/** XML knows only five of HTML's names for characters. */
function withEntities(svg: string): string {
  const declared = Array.from(svg.matchAll(/<!ENTITY\s+(\S+)/g), ([, name = '']) => name);
  const known = new Map(declared.map((name) => [name, `&${name};`]));
  return svg.replace(ENTITY_OR_LITERAL, (whole, name?: string) => {
    if (name === undefined) return whole;
    const codes = known.get(name) ?? codesOf(whole);
    known.set(name, codes);
    return codes;
  });
}

function codesOf(entity: string): string {
  const { textContent } = new DOMParser().parseFromString(`<p>${entity}`, 'text/html').body;
  return Array.from(textContent, (character) => `&#${character.codePointAt(0) ?? 0};`).join('');
}

function withNamespaces(svg: string): string {
  const root = findRoot(svg);
  if (!root) return svg;
  const used = new Set(
    Array.from(svg.matchAll(PREFIX_IN_USE), ([, tag, name]) => tag ?? name ?? ''),
  );
  const declarations = [...used]
    .filter((prefix) => !/^xml(ns)?$/.test(prefix) && !root.attributes.includes(`xmlns:${prefix}`))
    .map((prefix) => ` xmlns:${prefix}="${KNOWN_NAMESPACES[prefix] ?? `urn:${prefix}`}"`);
  return svg.slice(0, root.start) + declarations.join('') + svg.slice(root.start);
}

export function isAnimated(svg: string): boolean {
  return svg.includes('@keyframes') || svg.search(SMIL_ELEMENT) >= 0;
}

/** An image is drawn as it is at its start, so every animation is made to have begun earlier. */
export function atMoment(svg: string, seconds: number): string {
  const delay = `calc(var(--own-delay, 0s) - ${seconds}s)`;
  const style = `<style>*{animation-delay:${delay}!important;animation-play-state:paused!important}</style>`;
  const earlier = (times: string): string =>
    times.replace(
      /(^|;)\s*([+-]?[\d.]+)(m?s)?\s*(?=;|$)/g,
      (_, before: string, time: string, unit) =>
        `${before}${Number(time) / (unit === 'ms' ? 1000 : 1) - seconds}s`,
    );
  return svg
    .replace(/animation-delay\s*:/g, '--own-delay:')
    .replace(SMIL_ELEMENT, (tag) =>
      /\sbegin\s*=/.test(tag)
        ? tag.replace(
            /(\sbegin\s*=\s*["'])([^"']*)/,
            (_, start: string, times: string) => start + earlier(times),
          )
        : tag.replace(/^<\w+/, `$& begin="-${seconds}s"`),
    )
    .replace(/<\/svg>(?![^]*<\/svg>)/, `${style}$&`);
}

/** The address of an image file that the drawing shows, and that it may not fetch. */
export function linkedFile(svg: string): string | undefined {
  return /<(?:\w+:)?(?:image|use)\s[^>]*?href\s*=\s*["'](?!data:|#)([^"']+)/.exec(svg)?.[1];
}
