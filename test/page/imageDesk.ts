import { after, before } from 'mocha';
import type { Page } from 'playwright-core';
import { openModule } from '../support/browser';
import { postTo } from '../support/gamePage';
import { StandInHost } from '../support/standInHost';

export const BLANK = /is blank: nothing tells its tiles apart/;

/** Call in a `describe`: a page that holds imageSubject.ts, and its host. */
export function useImageSubject() {
  let close: () => Promise<void>;
  const desk = {
    page: undefined as Page,
    host: new StandInHost(),
    played: [] as string[],
    load(bytes: Uint8Array, name = 'picture') {
      desk.host.files = { [name]: bytes };
      return desk.page.evaluate((name) => subject.load(name), name);
    },
    colourAt: (x: number, y: number) =>
      desk.page.evaluate(([x, y]) => subject.colourAt(x, y), [x, y]),
  };
  before(async () => {
    ({ page: desk.page, close } = await openModule('test/page/imageSubject.ts'));
    const { link } = desk.host.connect('puzzle', (message) => postTo(desk.page, message));
    link.on('imagePlayed', ({ uri }) => desk.played.push(uri));
    await desk.page.exposeFunction('toHost', (text) => link.receive(JSON.parse(text)));
  });
  after(() => close?.());
  return desk;
}
