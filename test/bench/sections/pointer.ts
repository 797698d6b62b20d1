import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BENCH_SCRATCH, filmPath } from '../camera/films';
import { distances, lagMs, overshoot, percentShown, tremor, type Trace } from '../metrics';
import { allRound, type Kind, type Path } from '../paths';
import { compare, median, quantile, rootMeanSquare, spread, type Row } from '../report';
import { type Contender, type Section, SOURCE_NAMES } from '../stage';

const IDLE_MS = 3000;

function judge(path: Path, trace: Trace) {
  const truth = (time: number) => path.at(time);
  const legs = (...kinds: Kind[]) => path.legs.filter(({ kind }) => kinds.includes(kind));
  const misses = distances(trace, truth, legs('irregular'));
  const stops = legs('stop');
  return {
    lag: lagMs(trace, truth, legs('regular', 'irregular', 'dash', 'stop')),
    shown: percentShown(trace, { from: 0, until: path.durationMs }),
    typicalMiss: rootMeanSquare(misses),
    wideMiss: quantile(misses, 0.95),
    tremor: tremor(trace, truth, legs('rest')),
    overshoot: Math.max(...legs('dash').map((dash, at) => overshoot(trace, dash, stops[at]!))),
  };
}

type Take = ReturnType<typeof judge> & { contender: Contender; drawn: number };

/** The drawn pointer beside the true path of a moved photo, while Snake is played. */
export const pointer: Section = async (stage, { rounds, paths, sources }) => {
  const path = allRound(paths);
  const film = await filmPath(path);
  const takes: Take[] = [];
  for (let round = 0; round < rounds; round++) {
    await stage.clear();
    const { frame } = await stage.openEmptyPanel();
    const idle = await frame.evaluate((ms) => probe.watch('id', Date.now() + ms), IDLE_MS);
    for (const contender of ['baseline', 'plainTab', ...sources] as const) {
      const panel = await stage.openTracking(contender);
      const { trace, rate } = await stage.record(panel, film);
      writeFileSync(join(BENCH_SCRATCH, `trace-${contender}.json`), JSON.stringify(trace));
      takes.push({ contender, drawn: (100 * rate) / idle.rate, ...judge(path, trace) });
    }
  }

  return sources.flatMap((source): Row[] => {
    const both = (figure: Exclude<keyof Take, 'contender'>, baseline = 'baseline') =>
      [source, baseline].map((who) =>
        takes.filter(({ contender }) => contender === who).map((take) => take[figure]),
      );
    const name = SOURCE_NAMES[source];
    const cells = { unit: 'cells', digits: 2, atMost: 0.7 };
    const [overshoots, stockOvershoots] = both('overshoot');
    const [lags, plainLags] = both('lag', 'plainTab');
    const [drawn, stockDrawn] = both('drawn');
    const [shown, stockShown] = both('shown');
    return [
      compare(`Pointer lag, ${name}`, both('lag'), {
        unit: 'ms',
        atMost: source === 'panel' ? 0.5 : 0.25,
      }),
      {
        ...compare(`Pointer lag against a plain tab, ${name}`, [lags!, plainLags!], { unit: 'ms' }),
        target: 'at most 0.4× in every round',
        met: lags!.every((lag, round) => lag <= 0.4 * plainLags![round]!),
      },
      compare(`Distance on irregular paths, RMS, ${name}`, both('typicalMiss'), cells),
      compare(`Distance on irregular paths, 95th percentile, ${name}`, both('wideMiss'), cells),
      compare(`Tremor at rest, ${name}`, both('tremor'), { ...cells, digits: 3, atMost: 0.5 }),
      {
        figure: `Worst overshoot after a sudden stop, ${name}`,
        ours: spread(overshoots!, 'cells', 2),
        baseline: spread(stockOvershoots!, 'cells', 2),
        target: 'at most 1 cell',
        met: Math.max(...overshoots!) <= 1,
      },
      {
        figure: `Time with a pointer on the paths, ${name}`,
        ours: spread(shown!, '%', 1),
        baseline: spread(stockShown!, '%', 1),
      },
      {
        figure: `Frames drawn while tracking, ${name}`,
        ours: spread(drawn!, '%'),
        baseline: spread(stockDrawn!, '%'),
        target: 'at least 95% of idle',
        met: median(drawn!) >= 95,
      },
    ];
  });
};
