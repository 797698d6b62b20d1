import { availableParallelism } from 'node:os';
import { HAND_WAIT_MS } from '../../../webview/engine/run';
import * as films from '../camera/films';
import { FRAME_MS, isInReach } from '../camera/format';
import { percentOff } from '../metrics';
import { BOARD_CELLS } from '../paths';
import { compare, mean, type Row, worstClip } from '../report';
import { MACHINES } from '../simulation/machines';
import type { Play, Take } from '../simulation/simulate';
import type { Section } from '../stage';

const LOOKS = { plain: [], mirrored: ['hflip'], dim: films.DIM };
/** Each clip of `nobody`, in each of four looks and on each machine, from so many places. */
const NOBODY = { minutes: 20, starts: 3 };

const playAll = (film: films.Film, plays: Play[]) =>
  films.inBrowser<Take[]>('test/bench/simulation/arcade.ts', 'playAll', {
    reel: films.reelOf(film),
    plays,
  });

/** No figure here depends on real time, so every core may work. */
async function onAllCores<Input, Output>(inputs: Input[], job: (input: Input) => Promise<Output>) {
  const [queue, outputs] = [inputs.entries(), [] as Output[]];
  const work = async () => {
    for (const [at, input] of queue) outputs[at] = await job(input);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return outputs;
}

/** For each machine, the time off the fingertip: Arcade's and stock's. */
async function judge({ clip, look }: { clip: string; look: string }) {
  const labels = await films.labelFilm(films.filmVideos([clip]), 2);
  const tips = labels.map((frame) =>
    frame.map(({ x, y }) => ({ x: look === 'mirrored' ? BOARD_CELLS - x : x, y })),
  );
  const film = films.filmVideos([clip], ...LOOKS[look]);
  const machines = Object.values(MACHINES);
  const takes = await playAll(
    film,
    machines.map((machine) => ({ machine })),
  );
  const off: number[][] = [];
  for (const [at, machine] of machines.entries()) {
    const traces = [takes[at]!.trace, await films.simulateStock(film, machine)];
    off.push(traces.map((trace) => percentOff(trace, tips)));
  }
  return { clip, look, off, frames: tips.filter((frame) => frame.some(isInReach)).length };
}

/** How long each hand that the games heard of stayed. */
function handsMs({ readings }: Take): number[] {
  const starts = readings.filter(({ plays }, at) => plays && !readings[at - 1]?.plays);
  return starts.map(({ time }) => {
    const end = readings.find((later) => later.time > time && !later.plays) ?? readings.at(-1)!;
    return end.time - time;
  });
}

async function nobody(): Promise<Row> {
  const all = films
    .clipsOf('nobody')
    .flatMap((clip) =>
      [...Object.values(LOOKS), ['hflip', ...films.DIM]].map((filters) => ({ clip, filters })),
    );
  const machines = Object.values(MACHINES);
  const count =
    (NOBODY.minutes * 60_000) / FRAME_MS / (all.length * machines.length * NOBODY.starts);
  const takes = await onAllCores(all, ({ clip, filters }) => {
    const film = films.filmVideos([clip], ...filters);
    const plays = machines.flatMap((machine) =>
      Array.from({ length: NOBODY.starts }, (_, start) => ({
        machine,
        from: Math.floor((start * film.frames.length) / NOBODY.starts),
        count: Math.round(count),
      })),
    );
    return playAll(film, plays);
  });
  const hands = takes.flat().flatMap(handsMs);
  const started = hands.filter((ms) => ms >= HAND_WAIT_MS).length;
  const draws = takes.flat().flatMap(({ trace }) => trace);
  const percent = 100 * mean(draws.map(({ point }) => Number(point !== undefined)));
  return {
    figure: `Games started by \`nobody\` in ${NOBODY.minutes} minutes, simulated`,
    ours: `${started}; ${hands.length} resumed; a pointer for ${percent.toFixed(2)}% of the time`,
    target: 'none',
    met: hands.length === 0,
  };
}

/** Real people through the real tracker and models, in simulated time: one code gives one figure. */
export const simulated: Section = async (_, { paths }) => {
  const counted = [...films.clipsOf('rooms', paths), ...films.clipsOf('people', paths)];
  const rooms = films.clipsOf('rooms', paths === 'tuning' ? paths : undefined);
  const scenes = [...new Set([...counted, ...rooms])]
    .flatMap((clip) => Object.keys(LOOKS).map((look) => ({ clip, look })))
    .filter(({ clip, look }) => look !== 'dim' || counted.includes(clip));
  const results = await onAllCores(scenes, judge);
  for (const { clip, look, off } of results) {
    console.log(clip, look, off.map((both) => both.map((x) => x.toFixed(1)).join('/')).join(' '));
  }

  const rows = Object.keys(MACHINES).flatMap((name, machine) => {
    const off = (clips: string[], isDim: boolean) => {
      const some = results.filter(
        (one) => clips.includes(one.clip) && (one.look === 'dim') === isDim,
      );
      const weighed = (side: number) =>
        mean(some.map((one) => one.off[machine]![side]! * one.frames));
      return [0, 1].map((side) => [weighed(side) / mean(some.map(({ frames }) => frames))]);
    };
    const where = `simulated ${name} machine`;
    const percent = { unit: '%', digits: 1 };
    return [
      worstClip(where, rooms, (clip) => off([clip], false)),
      compare(`Time off the fingertip, ${where}`, off(counted, false), { ...percent, atMost: 0.5 }),
      compare(`The same in dim light, ${where}`, off(counted, true), { ...percent, atMost: 0.7 }),
    ];
  });
  return [await nobody(), ...rows];
};
