import { filmPeople, filmVideos, labelFilm } from '../camera/films';
import { longestLossMs, percentOff, type Trace } from '../metrics';
import { BOARD_CELLS } from '../paths';
import { compare, type Row, spread } from '../report';
import type { Section, Stage } from '../stage';

/** A fifth of the light, and the noise of a sensor that strains for it. */
const DIM = ['lutyuv=y=16+(val-16)/5:u=128+(val-128)/5:v=128+(val-128)/5', 'noise=c0s=5:c0f=t'];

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

/** People who raise one hand or both, through the panel's own camera. */
export const people: Section = async (stage, { rounds, paths }) => {
  const film = filmPeople(paths);
  const tips = await labelFilm(film, 2);
  const off = async (shown: typeof film) =>
    (await stage.takeTurns(shown, rounds)).map((side) =>
      side.map((trace) => percentOff(trace, tips)),
    );
  const figure = 'Time off the fingertip, real people';
  const percent = { unit: '%', digits: 1 };
  const fist = filmVideos(['video/fist_in_room.gif'], 'reverse');
  return [
    compare(figure, await off(film), { ...percent, atMost: 0.5 }),
    compare(`${figure}, in dim light`, await off(filmPeople(paths, ...DIM)), percent),
    compare(`${figure}, at 15 frames a second`, await off({ ...film, everyNth: 2 }), percent),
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
