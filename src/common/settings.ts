import * as v from 'valibot';

const FractionSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** The part of the mirrored camera picture that a hand covers in comfort, in fractions of it. */
export const ReachSchema = v.pipe(
  v.object({
    left: FractionSchema,
    top: FractionSchema,
    right: FractionSchema,
    bottom: FractionSchema,
  }),
  v.check(({ left, top, right, bottom }) => left < right && top < bottom),
);
export type Reach = v.InferOutput<typeof ReachSchema>;

/** Leaves room below the fingertip for the rest of the hand. */
export const DEFAULT_REACH: Reach = { left: 0.1, top: 0.08, right: 0.9, bottom: 0.8 };

export const CAMERA_SOURCES = ['panel', 'ffmpeg', 'browser'] as const;
export type CameraSource = (typeof CAMERA_SOURCES)[number];

const flag = (byDefault: boolean): v.GenericSchema<unknown, boolean> =>
  v.fallback(v.boolean(), byDefault);

/** The `arcade.` settings by name. A value of the wrong kind counts as the default. */
export const SettingsSchema = v.object({
  sound: flag(false),
  ghost: flag(true),
  pauseForWork: flag(true),
  listenToTerminals: flag(true),
  statusBar: flag(true),
  signalFile: v.fallback(v.string(), '~/.arcade-signal'),
  openIn: v.fallback(v.picklist(['beside', 'active']), 'beside'),
  imageFolder: v.fallback(v.string(), ''),
  'puzzle.showNumbers': flag(false),
  'camera.startWithGames': flag(false),
  'camera.showPicture': flag(true),
  'camera.source': v.fallback(v.picklist(['auto', ...CAMERA_SOURCES]), 'auto'),
  'camera.device': v.fallback(v.string(), ''),
  'camera.ffmpegPath': v.fallback(v.string(), ''),
  'hand.confidence': v.fallback(v.pipe(v.number(), v.toMinValue(0.1), v.toMaxValue(0.95)), 0.5),
  'hand.model': v.fallback(v.picklist(['auto', 'full', 'lite']), 'auto'),
  'hand.processor': v.fallback(v.picklist(['auto', 'cpu', 'gpu']), 'auto'),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

const SwitchSchema = v.picklist([
  'sound',
  'ghost',
  'puzzle.showNumbers',
  'camera.startWithGames',
  'camera.showPicture',
]);
export type Switch = v.InferOutput<typeof SwitchSchema>;

/** The settings that a page may change. The program to run is not among them. */
export const SettingChangeSchema = v.variant('name', [
  v.object({ name: SwitchSchema, value: v.boolean() }),
  v.object({ name: v.picklist(['camera.source', 'camera.device']), value: v.string() }),
]);
export type SettingChange = v.InferOutput<typeof SettingChangeSchema>;
