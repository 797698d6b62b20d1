import { t } from '@vscode/l10n';

export interface Device {
  /** What the player sees, and `arcade.camera.device` holds. */
  readonly name: string;
  readonly id: string;
}

/** Numbers cameras of the same make, so that each can be chosen by name. */
export function withDistinctNames(devices: readonly Device[]): Device[] {
  const taken = new Set<string>();
  return devices.map(({ name, id }) => {
    let distinct = name;
    for (let count = 2; taken.has(distinct); count += 1) distinct = `${name} #${count}`;
    taken.add(distinct);
    return { name: distinct, id };
  });
}

/** Browsers add the USB vendor and product to a name, and ffmpeg does not. */
function plainName(name: string): string {
  return name
    .replace(/ \([\da-f]{4}:[\da-f]{4}\)/i, '')
    .trim()
    .toLowerCase();
}

/** A camera chosen under one source is found under the others too. */
export function findDevice(devices: readonly Device[], wanted: string): Device | undefined {
  return (
    devices.find(({ name, id }) => name === wanted || id === wanted) ??
    devices.find(({ name }) => plainName(name) === plainName(wanted))
  );
}

/** Cameras that seldom show the player's hand, by their names, which may be cut at 31 letters. */
const UNLIKELY = [
  /phone|ipad|android|pixel \d|galaxy|continuity|desk view|droidcam|epoccam|iriun|ivcam|\bcamo\b/i,
  /virtual|\bobs\b|loopback|dummy|broadcast|manycam|xsplit|snap camera|mmhmm|\bndi\b|webcam utility/i,
  /\bIR\b|infrared|\bdepth\b|^(?=.{31}$).*: .*\bI$/i,
];

/** The likeliest first: phones, virtual cameras and infrared ones come last, in that order. */
export function ranked<Camera extends string | Device>(cameras: readonly Camera[]): Camera[] {
  const rank = (camera: string | Device): number => {
    const name = plainName(typeof camera === 'string' ? camera : camera.name);
    return UNLIKELY.findLastIndex((pattern) => pattern.test(name));
  };
  return cameras.toSorted((a, b) => rank(a) - rank(b));
}

/** What can be wrong with a camera, whichever source opens it. */
export type DeviceProblem =
  'none' | 'missing' | 'busy' | 'unplugged' | 'silent' | 'stalled' | 'damaged';

export function describeDeviceProblem(problem: DeviceProblem, device = ''): string {
  switch (problem) {
    case 'none':
      return t('No camera was found. Connect one and try again.');
    case 'missing':
      return t(
        'The camera “{0}” is not connected. Connect it, or choose another in Set Up Camera.',
        device,
      );
    case 'busy':
      return t('The camera is busy. Close the other program that is using it, and try again.');
    case 'unplugged':
      return t('The camera “{0}” was disconnected. Connect it and try again.', device);
    case 'silent':
      return t(
        'The camera “{0}” sent no picture. Check that it is switched on and that the system’s privacy settings allow it, and try again.',
        device,
      );
    case 'damaged':
      return t(
        'The camera’s pictures arrive damaged. Try again, or choose another source in Set Up Camera.',
      );
    case 'stalled':
      return t(
        'The camera “{0}” stopped sending pictures. Check its connection and try again.',
        device,
      );
  }
}
