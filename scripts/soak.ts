// The soak. It tracks hands in real time, so only one file runs at once.
import { FFMPEG_9 } from './editor/programs';
import { adviceOn } from './editor/setUp';
import { AREAS } from './layers';
import { runTests, type TestRun } from './testRun';

async function runInOtherVersions(run: TestRun): Promise<void> {
  await run.inExtensionHost('host, in the oldest editor', ['--old', 'test/host']);
  const ffmpeg = FFMPEG_9.find();
  const files = ['test/unit/camera/ffmpegFeed.test.ts'];
  if (ffmpeg) await run.mocha(FFMPEG_9.name, files, { ARCADE_FFMPEG: ffmpeg });
  else run.skip(adviceOn(FFMPEG_9));
}

runTests('test/soak', AREAS, async (run) => {
  await run.prepare();
  for (const [area, paths] of run.chosen) {
    await (area === 'versions' ? runInOtherVersions(run) : run.mocha(area, paths));
  }
});
