import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, it } from 'mocha';
import { findComplaint } from '../../../src/camera/ffmpeg/log';
import { chooseFormat } from '../../../src/camera/ffmpeg/videoFormats';
import { systemOf } from '../../../src/camera/ffmpeg/systems';
import { parseVersion } from '../../../src/camera/ffmpeg/version';

// The samples follow the format strings in ffmpeg's libavdevice (dshow.c, avfoundation.m, v4l2.c)
// and fftools. The devices in them are made up.
const logged = (prefix: string, end: string) => (lines: string[]) =>
  lines.map((line) => `[${prefix}] ${line}${end}`).join('');
const dshow = logged('dshow @ 000001d4c07ae2c0', '\r\n');
const avfoundation = logged('AVFoundation indev @ 0x7f9a1c004a80', '\n');
const [linux, macOS, windows] = [systemOf('linux'), systemOf('darwin'), systemOf('win32')];
const PNP = String.raw`@device_pnp_\\?\usb#vid_1234&pid_5678&mi_00#7&1&0#{65e8773d}\global`;

describe('ffmpeg’s listings', () => {
  it('reads Windows cameras under the headings of version 4', () => {
    const output = dshow([
      'DirectShow video devices (some may be both video and audio devices)',
      ' "Desk Camera"',
      `    Alternative name "${PNP}"`,
      'DirectShow audio devices',
      ' "Microphone (video)"',
      '    Alternative name "@device_cm_{33D9A762}\\wave_{1}"',
    ]);
    const cameras = windows.parseDevices(`${output}dummy: Immediate exit requested\r\n`);
    assert.deepEqual(cameras, [{ name: 'Desk Camera', id: PNP }]);
    assert.equal(windows.input(cameras[0]!), `video=${PNP}`);
  });

  it('reads Windows cameras by their kinds in later versions', () => {
    const kinds = ['video', 'audio', 'audio, video', 'none', 'video'];
    const lines = kinds.flatMap((kind, at) => [`"Cam" (${kind})`, `  Alternative name "@${at}"`]);
    for (const log of [dshow, logged('in#0 @ 000001d4c07ae2c0', '\r\n')]) {
      assert.deepEqual(windows.parseDevices(log(lines)), [
        { name: 'Cam', id: '@0' },
        { name: 'Cam #2', id: '@2' },
        { name: 'Cam #3', id: '@4' },
      ]);
    }
  });

  it('lists a Windows camera that cannot be bound, after the others', () => {
    const lines = ['"Lid" (none)', `  Alternative name "${PNP}"`, '"Desk" (video)'];
    assert.deepEqual(windows.parseDevices(dshow(lines)), [
      { name: 'Desk', id: 'Desk' },
      { name: 'Lid', id: PNP },
    ]);
  });

  it('reads macOS cameras, without screens and microphones', () => {
    const lines = [
      'AVFoundation video devices:',
      '[0] Lid Camera',
      '[1] 2: Desk Camera  [uid:0x1400001234] [serial:A1]',
      '[2] Capture screen 0',
      'AVFoundation audio devices:',
      '[0] Lid Microphone',
    ];
    for (const log of [avfoundation, logged('AVFoundation input device @ 0x7fe78142', '\n')]) {
      const cameras = macOS.parseDevices(`${log(lines)}: Input/output error\n`);
      assert.deepEqual(
        cameras.map(({ name }) => name),
        ['Lid Camera', '2: Desk Camera'],
      );
      assert.equal(macOS.input(cameras[1]!), '1:none');
    }
  });

  it('reads Linux cameras in order, without their metadata nodes, in both formats', () => {
    const nodes = ['  /dev/video10 [Loop]', '  /dev/video1 [Cam]', '* /dev/video0 [Cam]'];
    nodes.push('  /dev/video3 [Cam]', '  /dev/video2 [Cam]');
    for (const suffix of ['', ' (none)', ' (video)']) {
      const lines = [
        'Auto-detected sources for video4linux2,v4l2:',
        ...nodes.map((n) => n + suffix),
      ];
      assert.deepEqual(linux.parseDevices(lines.join('\n')), [
        { name: 'Cam', id: '/dev/video0' },
        { name: 'Cam #2', id: '/dev/video2' },
        { name: 'Loop', id: '/dev/video10' },
      ]);
    }
  });

  it('finds no camera where there is none', () => {
    assert.deepEqual(linux.parseDevices('Cannot list sources: No such file or directory\n'), []);
    assert.deepEqual(macOS.parseDevices(avfoundation(['AVFoundation video devices:'])), []);
    const output = dshow(['Could not enumerate video devices (or none found).', '"Mic" (audio)']);
    assert.deepEqual(windows.parseDevices(output), []);
  });

  it('keeps odd names as they are, on every system', () => {
    const pieces = [
      '"',
      '[',
      ']',
      ' (video)',
      ':',
      '$(id)',
      '-i',
      '\\',
      '摄像头',
      '[x @ 0x1] ',
      'é',
    ];
    const names = fc
      .array(fc.constantFrom(...pieces), { minLength: 1 })
      .map((p) => p.join('').trim());
    const property = fc.property(names, (name) => {
      const found = [
        linux.parseDevices(`  /dev/video0 [${name}]`),
        linux.parseDevices(`  /dev/video0 [${name}] (none)`),
        macOS.parseDevices(avfoundation(['AVFoundation video devices:', `[0] ${name}`])),
        windows.parseDevices(dshow(['DirectShow video devices', ` "${name}"`])),
        windows.parseDevices(dshow([`"${name}" (video)`])),
      ];
      assert.deepEqual(
        found.flat().map((device) => device.name),
        Array(5).fill(name),
      );
    });
    fc.assert(property, { seed: 5 });
  });
});

describe('ffmpeg’s modes', () => {
  const onMac = (...modes: string[]) =>
    chooseFormat(macOS.modes!.parse(avfoundation(['Supported modes:', ...modes])));
  const onWindows = (...modes: string[]) => chooseFormat(windows.modes!.parse(dshow(modes)));

  it('takes the top rate of a macOS mode, the only one that ffmpeg accepts', () => {
    const mode = onMac(
      '  1280x720@[1.000000 30.000000]fps',
      '  640x480@[15.000000 15.000000]fps',
      '  640x480@[1.000000 30.000030]fps',
      '  640x480@[1.000000 60.000000]fps',
    );
    assert.deepEqual(mode, { width: 640, height: 480, rate: 30.00003 });
  });

  it('prefers a wide mode to an upright one', () => {
    const mode = onMac('  1080x1920@[15.0 30.0]fps', '  1920x1080@[15.0 30.0]fps');
    assert.deepEqual(mode, { width: 1920, height: 1080, rate: 30 });
  });

  it('prefers a large, quick Windows mode to a small or slow one', () => {
    const mode = onWindows(
      '  pixel_format=yuyv422  min s=160x120 fps=30 max s=160x120 fps=30',
      '  pixel_format=yuyv422  min s=640x480 fps=5 max s=640x480 fps=10',
      '  vcodec=mjpeg  min s=1280x720 fps=5 max s=1280x720 fps=60.0002 (pc, bt470bg/bt709/unknown)',
    );
    assert.deepEqual(mode, { width: 1280, height: 720, rate: 30 });
  });

  it('stays within the rates of a Windows mode', () => {
    assert.equal(onWindows('  min s=640x480 fps=5 max s=640x480 fps=25')?.rate, 25);
    assert.equal(onWindows('  min s=640x480 fps=60 max s=640x480 fps=60')?.rate, 60);
  });
});

describe('ffmpeg’s complaints', () => {
  const samples = {
    busy: [
      'Could not run graph (sometimes caused by a device already in use by other application)',
      'ioctl(VIDIOC_STREAMON): Device or resource busy',
      'Error opening input: Device or resource busy',
      'Could not lock device for configuration.',
    ],
    denied: [
      'Cannot open video device /dev/video0: Permission denied',
      'Failed to create AV capture input device: Cannot use Lid Camera',
    ],
    withheld: ['Unable to BindToObject for Cam\nCould not find video device with name [Cam]'],
    missing: [
      'Could not find video device with name [Cam] among source devices of type video.',
      'Video device not found',
      'Invalid device index',
      'Cannot open video device /dev/video0: No such file or directory',
      'ioctl(VIDIOC_DQBUF): No such device',
    ],
    notCamera: ['Not a video capture device.\n/dev/video1: No such device'],
    mode: [
      'Could not set video options',
      'Selected framerate (29.970030) is not supported by the device.',
      'Selected video size (2x2) is not supported by the device',
    ],
    noInput: ["Unknown input format: 'dshow'"],
  };
  for (const [complaint, lines] of Object.entries(samples)) {
    it(`recognizes "${complaint}"`, () => {
      for (const line of lines) assert.equal(findComplaint(dshow([line])), complaint, line);
    });
  }

  it('overlooks the remark about pixel formats on macOS', () => {
    const remark = 'Selected pixel format (yuv420p) is not supported by the input device.';
    assert.equal(findComplaint(avfoundation([remark])), undefined);
  });
});

describe('ffmpeg’s version', () => {
  const samples = [
    ['3.4.11-0ubuntu0.1', '57. 83', true, false],
    ['4.4.2-0ubuntu0.22.04.1', '58. 76', false, false],
    ['5.0.3', '59. 16', false, false],
    ['n5.1', '59. 27', false, true],
    ['7.1-full_build', '61.  7', false, true],
    ['10.0', '64.  1', false, true],
    ['N-80000-g0123abc', '57. 36', true, false],
    ['git-2020-02-22-0123abc', '58. 39', false, false],
    ['2025-01-08-git-0123abc-essentials_build', '61.  9', false, true],
  ] as const;

  it('is read from releases and from builds between them', () => {
    for (const [name, library, isTooOld, hasFpsMode] of samples) {
      const output = `ffmpeg version ${name} Copyright\nlibavformat    ${library}.100 / ${library}.100`;
      assert.deepEqual(parseVersion(output), { name, isTooOld, hasFpsMode });
    }
  });

  it('is absent from another program’s answer', () => {
    assert.equal(parseVersion('ffprobe version 7.1'), undefined);
  });
});
