import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { filmPath } from '../camera/films';
import { allRound } from '../paths';
import { median } from '../report';
import type { Section, Stage } from '../stage';

const MINUTES = 10;
const SAMPLES_A_MINUTE = 12;

/** What the browser's page and graphics processes hold: workers, WebAssembly and frames too. */
export async function residentMegabytes({ editor }: Stage): Promise<number> {
  const session = await editor.context.browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => /renderer|gpu/i.test(type)).map(({ id }) => id);
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join()], { encoding: 'utf8' });
  return kilobytes.split(/\s+/).reduce((sum, size) => sum + Number(size), 0) / 1024;
}

export const memory: Section = async (stage, { paths }) => {
  const film = await filmPath(allRound(paths));
  const panel = await stage.openTracking('panel');
  await stage.projector.show(film);

  const samples: number[] = [];
  while (samples.length < MINUTES * SAMPLES_A_MINUTE) {
    await sleep(60_000 / SAMPLES_A_MINUTE);
    const { camera, phase } = await panel.read();
    if (camera !== 'panel') throw new Error(`Tracking stopped: the camera is ${camera}.`);
    if (phase === 'over') await panel.press('r');
    samples.push(await residentMegabytes(stage));
  }
  const first = median(samples.slice(0, SAMPLES_A_MINUTE));
  const last = median(samples.slice(-SAMPLES_A_MINUTE));
  const growth = new Intl.NumberFormat('en', { signDisplay: 'always' }).format(
    Math.round(last - first),
  );
  return [
    {
      figure: `Memory in minute ${MINUTES} of tracking`,
      ours: `${last.toFixed(0)} MB, ${growth} MB, ${(last / first).toFixed(2)}×`,
      baseline: `${first.toFixed(0)} MB in minute 1`,
      target: 'at most 1.1×',
      met: last <= 1.1 * first,
    },
  ];
};
