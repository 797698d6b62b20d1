import { filmPeople, filmVideos, labelFilm } from '../camera/films';
import { longestLossMs, percentOff } from '../metrics';
import { compare } from '../report';
import type { Section } from '../stage';

/** A fifth of the light, and the noise of a sensor that strains for it. */
const DIM = ['lutyuv=y=16+(val-16)/5:u=128+(val-128)/5:v=128+(val-128)/5', 'noise=c0s=5:c0f=t'];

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
  ];
};
