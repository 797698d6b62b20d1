/** ffmpeg's lines, without the `[name @ address]` that it puts before most. */
export function logLines(log: string): string[] {
  return log
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^(\[[^\]]* @ (0x)?[\da-f]+\] )+/i, '').trim())
    .filter((line) => line !== '');
}

export type Complaint =
  'busy' | 'denied' | 'withheld' | 'missing' | 'notCamera' | 'mode' | 'noInput';

/** The first that matches counts: ffmpeg follows a cause with vaguer lines. */
const COMPLAINTS: readonly (readonly [Complaint, RegExp])[] = [
  ['noInput', /Unknown input format|Unrecognized option '(list_devices|sources)'/],
  ['busy', /Could not run graph|Device or resource busy|Could not lock device|in use by another/],
  ['denied', /Permission denied|Operation not permitted|Failed to create AV capture input device/],
  ['notCamera', /Not a video capture device|VIDIOC_G_INPUT|Inappropriate ioctl for device/],
  ['mode', /Could not set video options|Selected (framerate|video size) .* is not supported/],
  // Windows lists a camera that its privacy switch withholds, and then fails to bind it.
  ['withheld', /Unable to BindToObject/],
  ['missing', /Could not find video device|Could not enumerate video/],
  ['missing', /Video device not found|Invalid device index/],
  ['missing', /Cannot open video device|No such device/],
];

export function findComplaint(log: string): Complaint | undefined {
  return COMPLAINTS.find(([, pattern]) => pattern.test(log))?.[0];
}
