import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { CHALLENGE_GAMES, GAME_IDS, GAMES } from '../../../src/common/catalog';
import { iconPicture } from '../../../webview/games/nonogram/icons/icons';
import { crossTrail } from '../../players/earning';
import { finish } from '../../players/anyGame';
import { postTo, useGamePages } from '../../support/gamePage';
import { MADE_UP, untranslatedIn } from '../../support/madeUpLocale';

const SIZES = [
  { width: 460, height: 380 },
  { width: 320, height: 600 },
  { width: 1000, height: 700 },
];

/** Runs in the page: all that is shown or spoken, and the texts that cannot be read whole. */
function survey() {
  const texts = [...document.querySelectorAll('body *')].flatMap((node) =>
    ['aria-label', 'title', 'placeholder'].flatMap((name) => node.getAttribute(name) ?? []),
  );
  const cutOff = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (parent.closest('script') || !data.trim()) continue;
    texts.push(data);
    const isSeen = parent.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    // A tooltip has the whole name of an image, which may be of any length.
    if (!isSeen || parent.closest('.visually-hidden, .preview[title] .name')) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const box = range.getBoundingClientRect();
    let canScroll = false;
    for (let node = parent; node; node = node.parentElement) {
      const { overflowY } = getComputedStyle(node);
      if (overflowY === 'visible' && !node.matches('button')) continue;
      canScroll ||= overflowY === 'auto';
      const { left, right, bottom } = node.getBoundingClientRect();
      if (box.left < left - 1 || box.right > right + 1 || (!canScroll && box.bottom > bottom + 2))
        cutOff.push(data);
    }
  }
  return { texts, cutOff };
}

describe('a made-up language with long words', () => {
  const desk = useGamePages({ translations: MADE_UP });

  async function faultsOf(panel) {
    const faults = new Set();
    for (const size of SIZES) {
      await panel.resize(size);
      const { texts, cutOff } = await panel.frame.evaluate(survey);
      // An icon's name is a name, as a file's is.
      const words = texts
        .flatMap(untranslatedIn)
        .filter((word) => word !== iconPicture(3, 10).name);
      for (const word of words) faults.add(`untranslated: ${word}`);
      for (const text of cutOff) faults.add(`cut off at ${size.width}: ${text}`);
    }
    return [...faults];
  }
  const check = async (panel, screen) => assert.deepEqual(await faultsOf(panel), [], screen);

  for (const game of GAME_IDS) {
    it(`is whole on the screens of ${game}, and none of it is stored`, async () => {
      const mode = { puzzle: '3.swap', jigsaw: '12' }[game] ?? GAMES[game].modes[0].id;
      const panel = await desk.open(game, { mode });
      if (GAMES[game].isTurnBased) await panel.passUntil({ phase: 'playing' }, 500);
      await check(panel, 'at first');
      if (game === 'trail') await crossTrail(panel);
      else await finish(panel, game);
      await check(panel, 'over');
      const wait = {
        id: 1,
        name: '…',
        result: 'failed',
        exitCode: 1,
        elapsedMs: 9000,
        beganEarlier: false,
      };
      postTo(panel.frame.page(), { type: 'waits', running: [], news: [wait] });
      await panel.frame.locator('.card .report').waitFor();
      await check(panel, 'over, with news');

      const stored = JSON.stringify([desk.host.latest(game), desk.host.profile.memory.state]);
      assert.match(stored, /"phase":"over"/);
      assert.doesNotMatch(stored, /‹/);
    });
  }

  for (const game of CHALLENGE_GAMES) {
    it(`is whole in the challenge of ${game}, and in a pause`, async () => {
      const panel = await desk.open(game, { mode: 'challenge', seed: 20_815, target: 57 });
      await check(panel, 'at first');
      await panel.press('ArrowDown', 'p');
      await panel.waitFor({ phase: 'paused' });
      await check(panel, 'paused');
    });
  }

  it('is whole in the menus', async () => {
    const panel = await desk.open('classic');
    for (const key of 'og') {
      await panel.command(key);
      await panel.frame.getByRole('dialog').waitFor();
      await check(panel, key);
      await panel.press('Escape');
    }
  });

  it('is whole in a campaign, the gallery and Set Up Camera', async () => {
    const panel = await desk.open('puzzle');
    await panel.passUntil({ phase: 'playing' }, 500);
    await check(panel, 'campaign');
    await panel.click(MADE_UP['Choose an image']);
    await panel.frame.getByText(MADE_UP['No images were found here. Browse for one.']).waitFor();
    await check(panel, 'gallery');
    // The names of the program and of its source are not words of a language.
    const faults = await faultsOf(await desk.openCameraSetup());
    assert.deepEqual(
      faults.filter((fault) => !fault.endsWith(': ffmpeg')),
      [],
    );
  });

  it('would show text that is untranslated or cut off', async () => {
    const panel = await desk.open('racer');
    await panel.frame.locator('.card h2').evaluate((title) => {
      title.textContent = `Plain ‹${'ø'.repeat(200)}›`;
      title.style.whiteSpace = 'nowrap';
    });
    assert.match((await faultsOf(panel)).join('\n'), /untranslated: Plain\ncut off at 460/);
  });
});
