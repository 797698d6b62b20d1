import { filmVideos, labelFilm } from '../camera/films';
import { distances, lagMs, pathThrough, percentShown, type Trace } from '../metrics';
import { compare, median, rootMeanSquare, spread, type Row } from '../report';
import type { Section } from '../stage';

const VIDEOS = ['asl_hand.25fps.mp4', 'palm_pinch_fist.mp4', 'point_circles.mp4'];
/** The one video in which a finger points and moves as a player's does, and when it does. */
const POINTING = { video: 'point_circles.mp4', periods: [{ from: 1000, until: 7000 }] };

/** Real hands, through the panel's own camera. */
export const videos: Section = async (stage, { rounds }) => {
  const rows: Row[] = [];
  for (const video of VIDEOS) {
    const film = filmVideos([`video/${video}`]);
    const traces = await stage.takeTurns(film, rounds);
    const both = (measure: (trace: Trace) => number) => traces.map((side) => side.map(measure));
    const [ours, stock] = both((trace) => percentShown(trace, { from: 0, until: film.durationMs }));
    rows.push({
      figure: `Hand found in \`${video}\``,
      ours: spread(ours!, '%', 1),
      baseline: spread(stock!, '%', 1),
      target: 'within 2 points',
      met: median(ours!) >= median(stock!) - 2,
    });
    if (video !== POINTING.video) continue;
    const truth = pathThrough(await labelFilm(film, 1));
    const lags = both((trace) => lagMs(trace, truth, POINTING.periods));
    const misses = both((trace) => rootMeanSquare(distances(trace, truth, POINTING.periods)));
    rows.push(
      compare(`Pointer lag in \`${video}\``, lags, { unit: 'ms', atMost: 0.5 }),
      compare(`Distance in \`${video}\`, RMS`, misses, { unit: 'cells', digits: 2, atMost: 0.7 }),
    );
  }
  return rows;
};
