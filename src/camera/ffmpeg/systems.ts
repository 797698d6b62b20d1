import { t } from '@vscode/l10n';
import { type Device, withDistinctNames } from '../../common/cameraDevices';
import { WANTED_FORMAT } from '../../common/cameraFeed';
import { logLines } from './log';
import type { VideoFormat } from './videoFormats';

export interface System {
  readonly format: string;
  readonly listing: readonly string[];
  parseDevices(output: string): Device[];
  /** A camera that the listing lacks but that may open all the same. */
  unlisted?(wanted: string): Device | undefined;
  /** Absent where the driver itself picks the mode nearest to the one asked for. */
  readonly modes?: { readonly options: readonly string[]; parse(output: string): VideoFormat[] };
  /** Tried after a mode was refused, and before the camera's default one. */
  readonly spareModes?: readonly VideoFormat[];
  /** Asked for with the default size, where ffmpeg's own default would not do. */
  readonly lastResort?: readonly string[];
  /** Where the player may first have to answer a prompt of the system. */
  readonly prompt?: { readonly ms: number; message(): string };
  input(device: Device): string;
}

const nodeNumber = ({ id }: Device): number => Number(/\d+$/.exec(id)?.[0]);

const linux: System = {
  format: 'v4l2',
  listing: ['-sources', 'v4l2'],
  parseDevices(output) {
    const nodes = logLines(output)
      .map((line) => /^(?:\* )?(\/dev\/\S+) \[(.*)\](?: \([a-z, ]+\))?$/.exec(line))
      .flatMap((match) => (match?.[1] ? [{ id: match[1], name: match[2] || match[1] }] : []))
      .sort((a, b) => nodeNumber(a) - nodeNumber(b));
    // A USB camera has a second node of the same name, for metadata, right after its own.
    const cameras: Device[] = [];
    for (const node of nodes) {
      const last = cameras.at(-1);
      if (last?.name !== node.name || nodeNumber(last) + 1 !== nodeNumber(node)) cameras.push(node);
    }
    return withDistinctNames(cameras);
  },
  // The listing leaves out links such as /dev/v4l/by-id/…, and all that the user may not open.
  unlisted(wanted) {
    const id = wanted || '/dev/video0';
    return id.startsWith('/dev/') ? { id, name: id } : undefined;
  },
  input: ({ id }) => id,
};

const macOS: System = {
  format: 'avfoundation',
  listing: ['-f', 'avfoundation', '-list_devices', 'true', '-i', ''],
  parseDevices(output) {
    const cameras: Device[] = [];
    let isVideo = false;
    for (const line of logLines(output)) {
      if (line.startsWith('AVFoundation ')) isVideo = line.startsWith('AVFoundation video');
      const [, id, name] = /^\[(\d+)\] (.+?)(?:\s+\[(?:uid|serial):[^\]]*\])*$/.exec(line) ?? [];
      if (isVideo && id && name && !/^Capture screen \d+$/.test(name)) cameras.push({ id, name });
    }
    return withDistinctNames(cameras);
  },
  // There is no option to list modes, but the refusal of an impossible one lists them.
  modes: {
    options: ['-video_size', '2x2'],
    parse: (output) =>
      [...output.matchAll(/(\d+)x(\d+)@\[[\d.]+ ([\d.]+)\]fps/g)].map(([, width, height, top]) => ({
        width: Number(width),
        height: Number(height),
        rate: Number(top),
      })),
  },
  // The default size of a recent Mac's camera is upright.
  spareModes: [{ width: 1280, height: 720, rate: WANTED_FORMAT.rate }],
  lastResort: ['-framerate', `${WANTED_FORMAT.rate}`],
  prompt: {
    ms: 60_000,
    message: () => t('Starting the camera. If macOS asks, allow the editor to use it.'),
  },
  // By index: ffmpeg would cut a name at its first colon, and match it as a prefix.
  input: ({ id }) => `${id}:none`,
};

const DSHOW_MODE = /min s=\d+x\d+ fps=([\d.]+) max s=(\d+)x(\d+) fps=([\d.]+)/g;

const windows: System = {
  format: 'dshow',
  listing: ['-list_devices', 'true', '-f', 'dshow', '-i', 'dummy'],
  parseDevices(output) {
    const lines = logLines(output);
    const cameras: Device[] = [];
    const unbound: Device[] = [];
    let underVideoHeading = false;
    for (const [index, line] of lines.entries()) {
      if (line.startsWith('DirectShow ')) underVideoHeading = line.startsWith('DirectShow video');
      const [, name, kinds] = /^"(.*)"(?: \(([a-z, ]+)\))?$/.exec(line) ?? [];
      if (!name) continue;
      const id = /^Alternative name "(.*)"$/.exec(lines[index + 1] ?? '')?.[1] ?? name;
      if (kinds?.includes('video') ?? underVideoHeading) cameras.push({ name, id });
      // A real camera that Windows withholds. Opening it leads to the right advice.
      else if (kinds === 'none' && id.startsWith('@device_pnp_')) unbound.push({ name, id });
    }
    return withDistinctNames([...cameras, ...unbound]);
  },
  modes: {
    options: ['-list_options', 'true'],
    parse: (output) =>
      [...output.matchAll(DSHOW_MODE)].map(([, lowest, width, height, top]) => ({
        width: Number(width),
        height: Number(height),
        rate: Math.min(Math.max(WANTED_FORMAT.rate, Number(lowest)), Number(top)),
      })),
  },
  input: ({ id }) => `video=${id}`,
};

export function systemOf(platform: NodeJS.Platform): System {
  if (platform === 'win32') return windows;
  return platform === 'darwin' ? macOS : linux;
}
