import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GAME_IDS } from '../../../src/common/catalog';
import { resumeRandom, seedRandom } from '../../../webview/base/random';
import { useEditor } from '../../support/editor';

const ACTIONS = 5000;
const ROUND = 300;
/** Keys are sent in bursts, with one other action after each. */
const BURST = 24;
const SEED = Number(process.env.ARCADE_MONKEY_SEED ?? 7);

const COMMON_KEYS = [
  ...['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Enter', 'Space', 'F2', 'Home'],
  ...'wasdhjkluytvnprx5ogm',
];
const QUITTING_KEYS = ['q', 'Delete', 'Backspace', 'Escape'];
const COMMANDS = [
  'Arcade: Show Scores',
  'Arcade: Set Up Camera',
  'View: Toggle Primary Side Bar Visibility',
  'View: Move Editor into Next Group',
  'View: Join All Editor Groups',
  'View: Open Previous Editor',
];

/** Nothing waits for the action before, which may yet undo the choice or cover the game. */
const insist = (command) => command().catch(command);

describe('a monkey in a workspace that is not trusted', () => {
  const editor = useEditor({ untrusted: true, viewport: { width: 900, height: 560 } });
  const random = resumeRandom(seedRandom(SEED));
  const oneOf = (items) => items[random.integer(0, items.length - 1)];
  const done = { keys: 0, clicks: 0, resizes: 0, hides: 0, commands: 0 };
  const total = () => Object.values(done).reduce((sum, count) => sum + count);
  const phases = new Set();

  /** Acts in a game until the round is over, or the game is quit or hidden. */
  async function playRound(game) {
    const { keyboard, mouse } = editor.page;
    const panel = await insist(() => editor.goOn(game));
    done.commands++;
    const locate = () => panel.frame.locator('main').boundingBox({ timeout: 2000 });
    const inside = (box) => [
      box.x + random.integer(8, Math.floor(box.width) - 8),
      box.y + random.integer(8, Math.floor(box.height) - 8),
    ];
    for (let left = ROUND; left > 0; left -= BURST + 1) {
      // The page may go away at any moment.
      const [facts, box] = await Promise.all([panel.read(), locate()]).catch(() => []);
      if (!box) return;
      phases.add(facts.phase);
      const keys = Array.from({ length: BURST }, () => oneOf(COMMON_KEYS));
      await Promise.all(keys.map((key) => keyboard.press(key)));
      done.keys += keys.length;
      const dice = random.integer(1, 100);
      if (dice <= 88) {
        await mouse.move(...inside(box));
        await mouse.down();
        if (dice <= 20) await mouse.move(...inside(box));
        await mouse.up();
        done.clicks++;
      } else if (dice <= 96) {
        const size = { width: random.integer(760, 1100), height: random.integer(400, 700) };
        await editor.page.setViewportSize(size);
        done.resizes++;
      } else {
        await keyboard.press(oneOf(QUITTING_KEYS));
        done.keys++;
      }
    }
    // The next game or command covers this one.
    done.hides++;
  }

  it(`leaves no error after ${ACTIONS} keys, clicks, resizes, hides and commands`, async function () {
    this.timeout(480_000);
    await editor.page
      .getByRole('button', { name: /^Restricted Mode/ })
      .first()
      .waitFor();
    while (total() < ACTIONS) {
      await playRound(oneOf(GAME_IDS));
      if (random.integer(1, 3) > 1) continue;
      const title = oneOf(COMMANDS);
      await insist(() => editor.run(title));
      done.commands++;
    }
    assert.deepEqual(editor.errors(), []);
    assert.ok(
      Object.values(done).every((count) => count >= 5),
      JSON.stringify(done),
    );
    assert.ok(['ready', 'playing', 'paused'].every((phase) => phases.has(phase)));
    await editor.closeTabs();
    await editor.camera.waitUntilOff();
  });
});
