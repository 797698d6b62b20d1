import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { GAME_IDS } from '../../src/common/catalog';
import { begin } from '../players/anyGame';
import { useGamePages } from '../support/gamePage';
import { connectGamepad } from '../support/gamepad';
import { until } from '../support/until';

describe('the menus of a card', () => {
  const desk = useGamePages();

  it('name each choice, and keep speed and size over a look at another mode', async () => {
    const panel = await desk.open('classic');
    await panel.choose('Speed', 'Fast');
    await panel.choose('Board', 'Large');
    await panel.choose('Mode', 'Rush');
    await panel.waitFor({ mode: 'rush' });
    await panel.choose('Mode', 'Standard');
    await panel.waitFor({ mode: 'fast.large.solid', phase: 'ready' });
    await panel.button(/^Options\s*Speed:\sFast · Board:\sLarge/).waitFor();
  });

  it('are worked by the steering keys', async () => {
    const panel = await desk.open('classic');
    await panel.command('o');
    await panel.command('ArrowRight');
    await panel.press('Enter');
    await panel.waitFor({ mode: 'blocks', phase: 'ready' });
    await panel.press('Escape');
    await panel.command('ArrowUp');
    await panel.waitFor({ phase: 'playing' });
  });

  it('are worked by a gamepad', async () => {
    const panel = await desk.open('racer');
    const pad = await connectGamepad(panel);
    await panel.command('g');
    await panel.readCard();
    for (const button of ['right', 'a']) await pad.press(button);
    await until(() =>
      desk.sent.some(({ type, game }) => type === 'openGame' && game === 'classic'),
    );
  });
});

describe('sound', () => {
  const desk = useGamePages();

  /** Runs in the page: notes the kind and length of everything that is played. */
  function listen() {
    globalThis.heard = [];
    const { stop } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.stop = function (end) {
      globalThis.heard.push(
        `${this.type ?? 'noise'} ${(end - this.context.currentTime).toFixed(2)}`,
      );
      stop.call(this, end);
    };
  }

  async function soundOf(game, isOn) {
    const panel = await desk.open(game);
    await panel.frame.evaluate(listen);
    if (isOn) await panel.click('Sound');
    await begin(panel, game);
    await panel.nextFrame();
    return panel.frame.evaluate(() => globalThis.heard.join());
  }

  it('is off at first', async () => assert.equal(await soundOf('jigsaw', false), ''));

  it('is each game’s own', async () => {
    const sounds = new Set(['']);
    for (const game of GAME_IDS) sounds.add(await soundOf(game, true));
    assert.equal(sounds.size, GAME_IDS.length + 1, [...sounds].join('\n'));
  });
});
