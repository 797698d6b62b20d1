import { clipsOf, DIM, filmVideos, labelFilm } from '../camera/films';
import { longestLossMs, percentOff, type Trace } from '../metrics';
import { BOARD_CELLS } from '../paths';
import { compare, type Row, spread, worstClip } from '../report';
import type { Section, Stage } from '../stage';

/** A hand lies in a corner for the first half of the film, and then a second is raised. */
async function raisedBesideResting(stage: Stage, rounds: number): Promise<Row> {
  const film = filmVideos(['photos/resting.png', 'photos/resting_and_raised.png'], 'loop=99:1');
  const raisedAt = film.durationMs / 2;
  const waitMs = (trace: Trace) => {
    const first = trace.find(
      ({ time, point }) => time > raisedAt && point && point.y < BOARD_CELLS / 2,
    );
    return (first?.time ?? Infinity) - raisedAt;
  };
  const [ours, stock] = (await stage.takeTurns(film, rounds)).map((side) => side.map(waitMs));
  const shown = (times: number[]) =>
    times.every(Number.isFinite)
      ? spread(times, 'ms')
      : `never in ${times.filter((time) => time === Infinity).length} of ${rounds} rounds`;
  return {
    figure: 'A hand raised beside a resting one, to its pointer',
    ours: shown(ours!),
    baseline: shown(stock!),
    target: 'at most 1 s',
    met: Math.max(...ours!) <= 1000,
  };
}

/** Each clip's labels, on the frames that it has in the film of them all. */
async function labelClips(clips: string[]) {
  const labels = [];
  for (const clip of clips) labels.push(await labelFilm(filmVideos([clip]), 2));
  return (...wanted: string[]) =>
    labels.flatMap((tips, at) => (wanted.includes(clips[at]!) ? tips : tips.map(() => [])));
}

/** People who raise one hand or both, through the panel's own camera. */
export const people: Section = async (stage, { rounds, paths }) => {
  const counted = [...clipsOf('rooms', paths), ...clipsOf('people', paths)];
  const rooms = clipsOf('rooms', paths === 'tuning' ? paths : undefined);
  const take = async (clips: string[], filters: string[] = [], everyNth = 1) => {
    const tipsIn = await labelClips(clips);
    const traces = await stage.takeTurns({ ...filmVideos(clips, ...filters), everyNth }, rounds);
    return (...wanted: string[]) =>
      traces.map((side) => side.map((trace) => percentOff(trace, tipsIn(...wanted))));
  };
  const lit = await take([...new Set([...rooms, ...counted])]);
  const [dim, slow] = [await take(counted, DIM), await take(counted, [], 2)];
  const figure = 'Time off the fingertip, in the editor';
  const percent = { unit: '%', digits: 1 };
  const fist = filmVideos(['video/fist_in_room.gif'], 'reverse');
  return [
    worstClip('in the editor', rooms, lit),
    compare(figure, lit(...counted), { ...percent, atMost: 0.5 }),
    compare(`${figure}, in dim light`, dim(...counted), { ...percent, atMost: 0.7 }),
    compare(`${figure}, at 15 frames a second`, slow(...counted), percent),
    compare(
      'Longest time without the fist in `fist_in_room.gif`, played backward',
      (await stage.takeTurns(fist, rounds)).map((side) =>
        side.map((trace) => longestLossMs(trace, { from: 0, until: fist.durationMs })),
      ),
      { unit: 'ms' },
    ),
    await raisedBesideResting(stage, rounds),
  ];
};
