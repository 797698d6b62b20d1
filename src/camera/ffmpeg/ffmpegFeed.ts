import { t } from '@vscode/l10n';
import type { Facts } from '../../common/camera';
import { describeDeviceProblem, type Device, findDevice, ranked } from '../../common/cameraDevices';
import {
  type Feed,
  type FeedListener,
  type Jpeg,
  LONGEST_SIDE,
  RateLimit,
  VideoWatchdog,
  WANTED_FORMAT,
} from '../../common/cameraFeed';
import { Watchdog } from '../../common/watchdog';
import { explainAbsence, explainEnd, quote } from './explanations';
import { locateFfmpeg } from './locate';
import { findComplaint, logLines } from './log';
import { chooseFormat, type VideoFormat, formatOptions } from './videoFormats';
import { type Exit, Program } from './program';
import { FrameSplitter } from './splitter';
import { type System, systemOf } from './systems';
import { OLDEST_RELEASE, parseVersion, type Version } from './version';

export interface FfmpegChoice {
  /** Both may be empty, for the default. */
  readonly path: string;
  readonly device: string;
  readonly platform: NodeJS.Platform;
}

/** A virus scanner can hold up a first start for several seconds. */
const ANSWER_MS = 10_000;
const ANSWER_CHARS = 256 * 1024;
const REPORTED_LINES = 6;

class Refusal extends Error {
  constructor(
    message: string,
    readonly needsPlayer = false,
  ) {
    super(message);
  }
}

/** Every frame leaves the moment it is encoded: none is buffered, repeated or held for a rate. */
function captureArgs(version: Version, input: readonly string[]): string[] {
  const fit = `scale='min(${LONGEST_SIDE},iw)':'min(${LONGEST_SIDE},ih)'`;
  return [
    ...['-hide_banner', '-loglevel', 'error', '-probesize', '32', '-analyzeduration', '0'],
    ...['-threads', '1', ...input, '-an'],
    ...[version.hasFpsMode ? '-fps_mode' : '-vsync', 'passthrough'],
    // Renumbered, because the encoder gives up on two jittery frames in one slot of its clock.
    ...['-vf', `setpts=N/TB,${fit}:force_original_aspect_ratio=decrease:flags=bilinear`],
    ...['-threads', '1', '-c:v', 'mjpeg', '-huffman', 'default', '-pix_fmt', 'yuvj420p'],
    ...['-q:v', '5', '-flush_packets', '1', '-f', 'mpjpeg', 'pipe:1'],
  ];
}

export class FfmpegFeed implements Feed {
  private readonly system: System;
  private readonly facts: Facts = {};
  private readonly thinning = new RateLimit();
  private devices: Device[] | undefined;
  private program: Program | undefined;
  private watchdog: { stop(): void } | undefined;
  private hasVideo = false;
  private stopped: Promise<void> | undefined;

  constructor(
    private readonly choice: FfmpegChoice,
    private readonly listener: FeedListener<Jpeg>,
  ) {
    this.system = systemOf(choice.platform);
    listener.onWaiting(t('Starting the camera through ffmpeg…'));
    this.open().catch((error: unknown) => {
      if (error instanceof Refusal) this.fail(error.message, error.needsPlayer);
      else this.fail(this.explainImpostor(String(error)));
    });
  }

  stop(): Promise<void> {
    this.watchdog?.stop();
    return (this.stopped ??= this.program?.close() ?? Promise.resolve());
  }

  pace(gapMs: number): void {
    this.thinning.gapMs = gapMs;
  }

  private async open(): Promise<void> {
    const { path, platform } = this.choice;
    const file = await locateFfmpeg(path);
    if (file === undefined) throw new Refusal(explainAbsence(path, platform));
    if (this.stopped) return;
    this.program = new Program(file);
    const version = await this.checkVersion();
    const device = await this.chooseDevice();
    if (this.system.prompt) this.listener.onWaiting(this.system.prompt.message());
    let exit = await this.capture(version, device, await this.agreeOnMode(device));
    for (const mode of [...(this.system.spareModes ?? []), undefined]) {
      if (this.hasVideo || findComplaint(exit.log) !== 'mode') break;
      exit = await this.capture(version, device, mode);
    }
    this.facts['ffmpeg exit'] = exit.exit;
    this.facts['ffmpeg log'] = logLines(exit.log).slice(-REPORTED_LINES).join(' | ');
    const wasGuess = this.devices?.length === 0 && this.choice.device === '' && !this.hasVideo;
    const complaint = findComplaint(exit.log);
    throw new Refusal(
      wasGuess && complaint === 'missing'
        ? describeDeviceProblem('none')
        : explainEnd(exit, device.name, this.hasVideo, platform),
      complaint === 'busy' || complaint === 'denied',
    );
  }

  private async checkVersion(): Promise<Version> {
    const answer = await this.ask(['-version']);
    const version = parseVersion(answer.log);
    if (!version) throw new Refusal(this.explainImpostor(quote(answer)));
    this.facts['ffmpeg version'] = version.name;
    if (!version.isTooOld) return version;
    throw new Refusal(
      t('ffmpeg {0} is too old. Install {1} or later and try again.', version.name, OLDEST_RELEASE),
    );
  }

  private async chooseDevice(): Promise<Device> {
    const { device: wanted, platform } = this.choice;
    const answer = await this.ask(['-hide_banner', ...this.system.listing]);
    this.devices = ranked(this.system.parseDevices(answer.log));
    const listed = wanted === '' ? this.devices[0] : findDevice(this.devices, wanted);
    const device = listed ?? this.system.unlisted?.(wanted);
    if (device) return device;
    const complaint = this.devices.length === 0 ? findComplaint(answer.log) : undefined;
    throw new Refusal(
      complaint === 'noInput' || complaint === 'denied'
        ? explainEnd(answer, wanted, false, platform)
        : describeDeviceProblem(wanted === '' ? 'none' : 'missing', wanted),
    );
  }

  private async agreeOnMode(device: Device): Promise<VideoFormat> {
    const { modes, prompt } = this.system;
    if (!modes) return WANTED_FORMAT;
    // Asking opens the device, so the system's prompt comes already now.
    const patience =
      prompt &&
      new Watchdog(prompt.ms, () => this.fail(describeDeviceProblem('silent', device.name)));
    const { log } = await this.ask(
      ['-hide_banner', ...this.input(device, modes.options)],
      patience,
    );
    return chooseFormat(modes.parse(log)) ?? WANTED_FORMAT;
  }

  private async capture(version: Version, device: Device, mode?: VideoFormat): Promise<Exit> {
    this.facts.Mode = mode ? `${mode.width}x${mode.height} at ${mode.rate} fps` : 'default';
    const splitter = new FrameSplitter();
    let chunksSinceFrame = 0;
    const watchdog = new VideoWatchdog((problem) => {
      // After a frame, the boundary that follows it may still come as a chunk of its own.
      const isDamaged = chunksSinceFrame > (this.hasVideo ? 1 : 0);
      this.fail(describeDeviceProblem(isDamaged ? 'damaged' : problem, device.name));
    }, this.system.prompt?.ms);
    const options = mode ? formatOptions(mode) : (this.system.lastResort ?? []);
    const args = captureArgs(version, this.input(device, options));
    return this.run(args, watchdog, (chunk) => {
      const newest = splitter.push(chunk).at(-1);
      chunksSinceFrame = newest ? 0 : chunksSinceFrame + 1;
      if (!newest || this.stopped) return;
      if (!this.hasVideo) {
        this.hasVideo = true;
        this.listener.onOpened({
          device: device.name,
          devices: this.names ?? [],
          facts: this.facts,
        });
      }
      watchdog.sawFrame();
      const now = performance.now();
      if (this.thinning.admits(now)) this.listener.onFrame(newest, now);
    });
  }

  /** Both outputs together, whatever the exit code: a listing ends with a failing one. */
  private async ask(
    args: readonly string[],
    watchdog = new Watchdog(ANSWER_MS, () =>
      this.fail(t('ffmpeg does not answer. Try again, or choose another source in Set Up Camera.')),
    ),
  ): Promise<Exit> {
    const decoder = new TextDecoder();
    let output = '';
    const { log, exit } = await this.run(args, watchdog, (chunk) => {
      if (output.length < ANSWER_CHARS) output += decoder.decode(chunk, { stream: true });
    });
    return { log: `${output}\n${log}`, exit };
  }

  private async run(
    args: readonly string[],
    watchdog: { stop(): void },
    onOutput: (chunk: Buffer) => void,
  ): Promise<Exit> {
    this.watchdog = watchdog;
    try {
      if (this.stopped || !this.program) throw new Error('Stopped');
      return await this.program.run(args, onOutput);
    } finally {
      watchdog.stop();
    }
  }

  private input(device: Device, options: readonly string[]): string[] {
    return ['-f', this.system.format, ...options, '-i', this.system.input(device)];
  }

  private get names(): string[] | undefined {
    return this.devices?.map(({ name }) => name);
  }

  private explainImpostor(answer: string): string {
    return t(
      'The program does not run as ffmpeg ({0}). Install ffmpeg anew, or correct the setting arcade.camera.ffmpegPath.',
      answer,
    );
  }

  private fail(message: string, needsPlayer = false): void {
    if (this.stopped) return;
    void this.stop();
    this.listener.onFailure({ message, needsPlayer, devices: this.names, facts: this.facts });
  }
}
