import type { EndedWait } from '../../src/common/waits';

const MOST_SHOWN = 3;
/** A plain signal does not tell where it came from. */
const urgencyOf = ({ result }: EndedWait): number =>
  result === 'asks' ? 3 : result === 'failed' ? 2 : result === 'signalled' ? 0 : 1;

/** Tells what is new to a page from what it has shown, since the host repeats all that is unread. */
export class News {
  private shownId = 0;
  private readId = 0;

  constructor(private readonly tellRead: (upToId: number) => void) {}

  /** The most urgent comes first, and is where Back to work leads. */
  hear(news: readonly EndedWait[]): { waits: EndedWait[]; isNew: boolean } {
    const unread = news.filter(({ id }) => id > this.readId);
    const latestId = unread.at(-1)?.id ?? 0;
    const isNew = latestId > this.shownId;
    if (isNew) this.shownId = latestId;
    unread.sort((a, b) => urgencyOf(b) - urgencyOf(a) || b.id - a.id);
    return { waits: unread.slice(0, MOST_SHOWN), isNew };
  }

  markRead(): void {
    if (this.readId < this.shownId) this.tellRead((this.readId = this.shownId));
  }
}
