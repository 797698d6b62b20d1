import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'mocha';
import { type FfmpegChoice, FfmpegFeed } from '../../../src/camera/ffmpeg/ffmpegFeed';
import { locateFfmpeg, wingetFolders } from '../../../src/camera/ffmpeg/locate';
import { useManualTime } from '../../support/manualTime';
import { until } from '../../support/until';
import {
  type Behaviour,
  failsWith,
  FakeFfmpeg,
  HANG,
  prints,
  realFfmpeg,
  SEND_FRAME,
  STREAM,
} from './fakeFfmpeg';
import { hear } from './heard';

// The fake is a shell script.
(process.platform === 'win32' ? describe.skip : describe)('ffmpeg as a source', () => {
  const pass = useManualTime();
  let fake: FakeFfmpeg;
  let feed: FfmpegFeed | undefined;

  beforeEach(() => (fake = new FakeFfmpeg()));
  afterEach(async () => {
    await feed?.stop();
    await until(() => fake.running().length === 0);
    fake.remove();
  });

  function open(behaviour?: Behaviour, choice: Partial<FfmpegChoice> = {}) {
    if (behaviour) fake.behave(behaviour);
    const { heard, listener } = hear();
    feed = new FfmpegFeed({ path: fake.path, device: '', platform: 'linux', ...choice }, listener);
    return heard;
  }
  const failureOf = (heard: ReturnType<typeof open>) => until(() => heard.failures[0]);
  const option = (name: string) => fake.recorded('args')[fake.recorded('args').indexOf(name) + 1];

  it('streams the first camera, and quits when asked', async () => {
    const heard = open({});
    assert.deepEqual([...(await until(() => heard.frames[0]))], [0xff, 0xd8, 0x78, 0xff, 0xd9]);
    const facts = { 'ffmpeg version': '7.1', Mode: '640x480 at 30 fps' };
    assert.deepEqual(heard.opened, [{ device: 'Desk Camera', devices: ['Desk Camera'], facts }]);
    assert.deepEqual([option('-i'), option('-fps_mode')], ['/dev/video0', 'passthrough']);
    await feed!.stop();
    assert.deepEqual([fake.running(), heard.failures], [[], []]);
  });

  it('opens an oddly named Windows camera, and lets it pick the mode if it refuses ours', async () => {
    const name = '"; $(reboot) & -i 摄像头';
    const capture = `case "$*" in *-video_size*) ${failsWith('Could not set video options')} ;; esac; ${STREAM}`;
    const listing = failsWith(
      `DirectShow video devices\n "A"\n "${name}"\n  Alternative name "@b c"`,
    );
    const version = prints('ffmpeg version 4.4');
    const heard = open({ version, listing, capture }, { platform: 'win32', device: name });
    assert.equal((await until(() => heard.opened[0])).device, name);
    assert.deepEqual([option('-i'), option('-vsync')], ['video=@b c', 'passthrough']);
  });

  it('opens a macOS camera in a mode that it lists', async () => {
    const listing = failsWith('AVFoundation video devices:\n[0] Lid Camera');
    const modes = failsWith('Supported modes:\n  1280x720@[1.000000 25.000000]fps');
    const heard = open({ listing, modes }, { platform: 'darwin' });
    await until(() => heard.frames[0]);
    assert.deepEqual(['-i', '-video_size', '-framerate'].map(option), ['0:none', '1280x720', '25']);
  });

  it('opens an ordinary camera, though an infrared one is listed first', async () => {
    const listing = prints(
      '/dev/video0 [Integrated IR Camera: Integrate]\n/dev/video2 [Desk Camera]',
    );
    const heard = open({ listing });
    const { devices } = await until(() => heard.opened[0]);
    assert.deepEqual([option('-i'), devices[0]], ['/dev/video2', 'Desk Camera']);
  });

  const MAC_LISTING = failsWith('AVFoundation video devices:\n[0] Lid Camera');

  it('asks a macOS camera for a wide mode before it takes the upright default', async () => {
    const refusal = failsWith('Selected video size (640x480) is not supported by the device');
    const capture = `case "$*" in *640x480*) ${refusal} ;; esac; ${STREAM}`;
    const heard = open({ listing: MAC_LISTING, capture }, { platform: 'darwin' });
    await until(() => heard.frames[0]);
    assert.equal(option('-video_size'), '1280x720');
  });

  it('waits for the prompt that macOS shows during the probe, and says so', async () => {
    const heard = open({ listing: MAC_LISTING, modes: HANG }, { platform: 'darwin' });
    await until(() => fake.running().length === 2);
    pass(45_000);
    assert.deepEqual([heard.failures, /If macOS asks/.test(heard.waiting.at(-1)!)], [[], true]);
    pass(15_000);
    assert.match(heard.failures[0]!.message, /privacy settings/);
  });

  it('is looked for where winget leaves it without a link, the newest build first', async () => {
    const builds = ['ffmpeg-10.0-full_build', 'ffmpeg-9.1-full_build'].map((build) =>
      join(fake.folder, 'Gyan.FFmpeg_Microsoft.Winget.Source_8wekyb3d8bbwe', build, 'bin'),
    );
    for (const bin of [...builds, join(fake.folder, 'Other', 'a', 'bin')])
      mkdirSync(bin, { recursive: true });
    assert.deepEqual(await wingetFolders(fake.folder), builds);
    assert.deepEqual(await wingetFolders(join(fake.folder, 'absent')), []);
  });

  it('outlasts two frames that a jittery camera sends 5 ms apart', async () => {
    const jittery = "testsrc=s=32x24:r=30:d=0.4,settb=1/1000,setpts='PTS-28*eq(N,5)'";
    const { facts } = await failureOf(open(realFfmpeg('lavfi', jittery)));
    assert.deepEqual([facts!['ffmpeg exit'], facts!['ffmpeg log']], ['0', '']);
  });

  const gone = failsWith('Cannot open video device /dev/video0: No such file or directory');
  const failures: [string, RegExp, Behaviour, Partial<FfmpegChoice>?][] = [
    [
      'is too old',
      /ffmpeg 2\.8 is too old\. Install 4\.0/,
      { version: prints('ffmpeg version 2.8') },
    ],
    [
      'is another program',
      /does not run as ffmpeg \(Usage: tool\)/,
      { version: failsWith('Usage: tool') },
    ],
    [
      'lacks cameras',
      /built without camera support/,
      { capture: failsWith("Unknown input format: 'v4l2'") },
    ],
    ['crashes', /stopped unexpectedly \(SIGKILL\)/, { capture: `${SEND_FRAME}; kill -9 $$` }],
    [
      'fails in a new way',
      /stopped unexpectedly \(Out of luck\)/,
      { capture: failsWith('[x @ 0x1] Out of luck') },
    ],
    ['finds no camera', /^No camera was found/, { listing: 'true', capture: gone }],
    ['finds none on Windows', /^No camera was found/, { listing: 'exit 1' }, { platform: 'win32' }],
    ['lacks the chosen camera', /“Other” is not connected/, {}, { device: 'Other' }],
    ['loses it before it opens', /“Desk Camera” is not connected/, { capture: gone }],
    [
      'loses it later',
      /“Desk Camera” was disconnected/,
      { capture: `${SEND_FRAME}; ${failsWith('No such device')}` },
    ],
    ['finds it busy', /camera is busy/, { capture: failsWith('Device or resource busy') }],
    ['may not open it', /group “video”/, { capture: failsWith('Permission denied') }],
  ];
  for (const [what, message, behaviour, choice] of failures) {
    it(`says so when it ${what}`, async () => {
      const failure = await failureOf(open(behaviour, choice));
      assert.match(failure.message, message);
      assert.equal(failure.needsPlayer, ['finds it busy', 'may not open it'].includes(what));
    });
  }

  it('says so when the program is missing, may not run, or cannot start', async () => {
    assert.match((await failureOf(open())).message, /no program at “.*ffmpeg”/);
    fake.behave({});
    chmodSync(fake.path, 0o644);
    assert.match((await failureOf(open())).message, /no program at/);
    writeFileSync(fake.path, `#!${join(fake.folder.replace(/ .*/, ''), 'no-interpreter')}\n`);
    chmodSync(fake.path, 0o755);
    assert.match((await failureOf(open())).message, /does not run as ffmpeg \(ENOENT\)/);
  });

  const silences: [string, RegExp, Behaviour][] = [
    ['hangs in a listing', /ffmpeg does not answer/, { listing: HANG }],
    ['hangs before its first frame', /sent no picture/, { capture: HANG }],
    ['stalls later', /stopped sending pictures/, { capture: `${SEND_FRAME}; ${HANG}` }],
    // More than a pipe holds, so that some has been read by the time it hangs.
    ['sends only junk', /arrive damaged/, { capture: `head -c 2000000 /dev/zero; ${HANG}` }],
  ];
  for (const [what, message, behaviour] of silences) {
    it(`says so, and kills it, when it ${what}`, async () => {
      const heard = open(behaviour);
      await until(() => fake.running().length === 2);
      if (behaviour.capture?.includes(SEND_FRAME)) await until(() => heard.frames[0]);
      pass(4000);
      assert.deepEqual(heard.failures, []);
      pass(6000);
      assert.match(heard.failures[0]!.message, message);
      await until(() => fake.running().length === 0);
    });
  }

  it('starts nothing once it is stopped', async () => {
    open({});
    await feed!.stop();
    const heard = open({});
    await until(() => heard.frames[0]);
    assert.equal(fake.recorded('pids').length, 3);
  });

  it('dies with a host that is killed, though it is stalled', async () => {
    fake.behave({ capture: HANG });
    const script = `const { Program } = require(process.argv[1]);
      new Program(process.argv[2]).run(['mpjpeg'], () => {});
      console.log('started');`;
    const module = require.resolve('../../../src/camera/ffmpeg/program');
    const host = spawn(process.execPath, ['--import=tsx', '-e', script, module, fake.path]);
    try {
      // The fake can be running before the host has named it to the guardian.
      await once(host.stdout, 'data');
      await until(() => fake.running().length === 2);
    } finally {
      host.kill('SIGKILL');
    }
    await until(() => fake.running().length === 0);
  });

  it('is found by a path as people paste it, and never by a relative one', async () => {
    fake.behave({});
    for (const given of [fake.path, ` "${fake.path}" `, fake.folder]) {
      assert.equal(await locateFfmpeg(given), fake.path);
    }
    const { PATH } = process.env;
    try {
      process.env.PATH = fake.folder;
      assert.equal(await locateFfmpeg(''), fake.path);
      process.env.PATH = relative('.', fake.folder);
      assert.ok(!(await locateFfmpeg(''))?.includes('arcade camera'));
    } finally {
      process.env.PATH = PATH;
    }
  });
});
