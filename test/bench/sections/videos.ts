import { filmVideo, labelFilm } from '../camera/films';
import { distances, lagMs, percentShown, type Trace } from '../metrics';
import { compare, median, rootMeanSquare, spread, type Row } from '../report';
import type { Section } from '../stage';

const VIDEOS = ['asl_hand.25fps.mp4', 'palm_pinch_fist.mp4', 'point_circles.mp4'];
/** The one video in which a finger points and moves as a player's does, and when it does. */
const POINTING = { video: 'point_circles.mp4', periods: [{ from: 1000, until: 7000 }] };

/** Real hands, through the panel's own camera. */
export const videos: Section = async (stage, { rounds }) => {
  const rows: Row[] = [];
  for (const video of VIDEOS) {
    const film = filmVideo(video);
    const traces: Trace[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const [side, contender] of (['panel', 'baseline'] as const).entries()) {
        const panel = await stage.openTracking(contender);
        traces[side]!.push((await stage.record(panel, film)).trace);
      }
    }
    await stage.clear();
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
    const truth = await labelFilm(film);
    const lags = both((trace) => lagMs(trace, truth, POINTING.periods));
    const misses = both((trace) => rootMeanSquare(distances(trace, truth, POINTING.periods)));
    rows.push(
      compare(`Pointer lag in \`${video}\``, lags, { unit: 'ms', atMost: 0.5 }),
      compare(`Distance in \`${video}\`, RMS`, misses, { unit: 'cells', digits: 2, atMost: 0.7 }),
    );
  }
  return rows;
};
