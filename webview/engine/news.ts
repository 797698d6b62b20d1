import type { EndedWait } from '../../src/common/waits';

const MOST_SHOWN = 3;

/** A failure is the last to make room for later news. */
export function withNews(known: readonly EndedWait[], wait: EndedWait): EndedWait[] {
  const isSame = ({ name, result }: EndedWait): boolean =>
    result === wait.result && (name === wait.name || result === 'signalled');
  const waits = [...known.filter((other) => !isSame(other)), wait];
  const least = waits.find(({ result }) => result !== 'failed') ?? waits[0];
  return waits.length > MOST_SHOWN ? waits.filter((other) => other !== least) : waits;
}

export function waitToGoBackTo(waits: readonly EndedWait[]): number | undefined {
  return (waits.find(({ result }) => result === 'failed') ?? waits.at(-1))?.id;
}
