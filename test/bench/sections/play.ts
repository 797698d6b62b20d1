import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES } from '../../../src/common/catalog';
import { earnSomething } from '../../players/earning';
import type { Panel } from '../../support/panel';
import { busyMs } from '../busy';
import { compare, median } from '../report';
import type { Section, Stage } from '../stage';

const WATCHED_MS = 6000;
/** On a board that wraps, a snake lives for as long as it is watched. */
const ENDLESS = 'normal.small.wrap';
/** In this race the lane of the start is clear for longer than it is watched. */
const CLEAR_SEED = 753;

async function watch({ frame }: Panel, expected = 'playing') {
  const read = () =>
    frame.evaluate(() => [
      probe.frames,
      probe.callbackMs,
      document.querySelector('main')!.dataset.phase,
    ]);
  await sleep(1000);
  const [[frames, ms], from, busy] = [await read(), performance.now(), busyMs()];
  await sleep(WATCHED_MS);
  const [passedMs, used] = [performance.now() - from, busyMs() - busy];
  const [framesNow, msNow, phase] = await read();
  if (phase !== expected) throw new Error(`The game was ${phase} while it was watched.`);
  return {
    percent: (100 * used) / passedMs,
    rate: (1000 * (framesNow - frames)) / passedMs,
    frameMs: (msNow - ms) / (framesNow - frames),
  };
}

/** Runs in the page: ten minutes pass, with as many presses of a key as a hand makes events. */
function passTenMinutes(key: string) {
  for (let event = 0; event < 18_000; event++) {
    testClock.gained += 1000 / 30;
    document.activeElement!.dispatchEvent(
      new KeyboardEvent('keydown', { key, code: key, bubbles: true }),
    );
  }
}

async function started(stage: Stage, game, mode: string, seed: number, key = 'ArrowRight') {
  await stage.clear();
  const panel = await stage.editor.deal(game, mode, seed);
  // Every page gets the clock that the long log needs.
  await panel.clock.start();
  await panel.press(key);
  return panel;
}

/** Leaves a try with a point, which goes on for longer than the next is watched. */
async function leaveGhost(stage: Stage, seed: number) {
  await stage.clear();
  const panel = await stage.editor.deal('classic', ENDLESS, seed);
  await earnSomething(panel, 'classic');
  await panel.pass(20_000);
  // A try on the shelf is not over. It becomes a ghost once the next takes its place.
  await panel.press('p');
  await panel.command('r');
  await panel.waitFor({ phase: 'ready' });
}

/** What a keyboard game takes from the build, and what a ghost and a long log add. */
export const play: Section = async (stage, { rounds }) => {
  const takes = {
    classic: [],
    racer: [],
    trail: [],
    ghost: [],
    longLog: [],
    shortLog: [],
    paused: [],
  };
  const seed = 1;
  await leaveGhost(stage, seed);
  for (let round = 0; round < rounds; round++) {
    await stage.editor.configure({ 'arcade.ghost': false });
    takes.classic.push(await watch(await started(stage, 'classic', ENDLESS, seed)));
    takes.racer.push(
      await watch(await started(stage, 'racer', 'standard', CLEAR_SEED, 'ArrowDown')),
    );
    takes.trail.push(await watch(await started(stage, 'trail', 'standard', seed)));

    const resting = await started(stage, 'classic', ENDLESS, seed);
    await resting.press('p');
    takes.paused.push(await watch(resting, 'paused'));

    // A key that means nothing is not logged, and leaves the browser as much to clear away.
    for (const [name, key] of Object.entries({ longLog: 'ArrowRight', shortLog: 'z' })) {
      const aged = await started(stage, 'classic', ENDLESS, seed);
      await aged.frame.evaluate(passTenMinutes, key);
      await sleep(3000);
      takes[name].push(await watch(aged));
    }

    await stage.editor.configure({ 'arcade.ghost': true });
    const haunted = await started(stage, 'classic', ENDLESS, seed);
    takes.ghost.push(await watch(haunted));
    if (!(await haunted.read()).ghost) throw new Error('The ghost was not there.');
  }
  const both = (name, figure, other = 'classic') =>
    [takes[name], takes[other]].map((all) => all.map((take) => take[figure]));
  const [haunted, plain] = both('ghost', 'rate');
  return [
    ...['classic', 'racer', 'trail'].map((game) =>
      compare(`Processor time by keys, ${GAMES[game].title()}`, both(game, 'percent', 'paused'), {
        unit: '%',
      }),
    ),
    {
      ...compare('Frames a second with a ghost', [haunted, plain], { unit: 'fps', digits: 1 }),
      target: 'at least 0.99×',
      met: median(haunted) >= 0.99 * median(plain),
    },
    compare('Processor time with a ghost', both('ghost', 'percent'), { unit: '%' }),
    compare('A frame’s script after ten minutes of log', both('longLog', 'frameMs', 'shortLog'), {
      unit: 'ms',
      digits: 2,
      atMost: 1.1,
    }),
    compare('Processor time after ten minutes of log', both('longLog', 'percent', 'shortLog'), {
      unit: '%',
    }),
  ];
};
