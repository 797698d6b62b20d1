import { setTimeout as sleep } from 'node:timers/promises';
import type { Panel } from '../../support/panel';
import { clipsOf, type Film, filmPath, filmVideos } from '../camera/films';
import { busyMs } from '../busy';
import { allRound } from '../paths';
import { compare } from '../report';
import { type Contender, type Section, SOURCE_NAMES, type Stage } from '../stage';

const WATCHED_MS = 8000;
/** Time for the last film's hand to be given up, and for this one's to move. */
const SETTLING_MS = 4500;
/** A head and shoulders that never keep still: the start of a clip, to and fro. */
const NO_HAND = ['trim=end_frame=8,crop=400:300:120:0', 'split[a][b];[b]reverse[c];[a][c]concat'];

async function percentOfACore(stage: Stage, panel: Panel, film: Film): Promise<number> {
  await stage.projector.show(film);
  await sleep(SETTLING_MS);
  const [from, before] = [performance.now(), busyMs()];
  while (performance.now() - from < WATCHED_MS) {
    // A game that is over draws less.
    if ((await panel.read()).phase === 'over') await panel.press('r');
    await sleep(500);
  }
  return (100 * (busyMs() - before)) / (performance.now() - from);
}

/** What tracking takes from the build that the player is waiting for. */
export const processor: Section = async (stage, { rounds, paths, sources }) => {
  const scenes = [
    { name: 'a moving hand', film: await filmPath(allRound(paths)), atMost: 1 },
    {
      name: 'real people',
      film: filmVideos(clipsOf('people', paths)),
      only: ['baseline', 'panel'],
    },
    { name: 'no hand in view', film: filmVideos(['people/please.mkv'], ...NO_HAND), atMost: 0.5 },
  ].map((scene) => ({ ...scene, takes: {} as Partial<Record<Contender, number[]>> }));
  for (let round = 0; round < rounds; round++) {
    for (const contender of ['baseline', ...sources] as const) {
      const panel = await stage.openTracking(contender);
      for (const { film, only, takes } of scenes) {
        if (only && !only.includes(contender)) continue;
        (takes[contender] ??= []).push(await percentOfACore(stage, panel, film));
      }
    }
  }
  return scenes.flatMap(({ name, takes, atMost }) =>
    sources
      .filter((source) => takes[source])
      .map((source) =>
        compare(
          `Processor time with ${name}, ${SOURCE_NAMES[source]}`,
          [takes[source]!, takes.baseline!],
          { unit: '%', atMost },
        ),
      ),
  );
};
