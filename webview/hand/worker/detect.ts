import { WANTED_FORMAT } from '../../../src/common/cameraFeed';
import type { Pixels } from '../flow/pyramid';
import { fromRegion, type Region } from '../region';
import { times, ZERO } from '../vectors';
import type { DetectRequest, Found } from './messages';
import { likeliestPalm, logOdds, PALM_INPUT_SIDE } from './palms';
import { viewOf } from './viewfinder';

export type Model = (view: Pixels) => (readonly number[] | undefined)[];

export interface Models {
  readonly palms: Model;
  readonly landmarks: Model;
  /** The lite landmark model, for looks that are in a hurry. It is never sure of a hand. */
  readonly quick?: Model;
}

const HAND_INPUT_SIDE = 224;
const JOINTS = 21;
/** The landmark model gives depth at this scale against the other two directions. */
const DEPTH_SCALE = 0.4;

/** The landmark model's belief in a hand that is expected. */
const PRESENCE = { least: 0.5, sure: 0.8 };
/** The sum of both models' log odds for a search, at a confidence of a half. Faces reach about 1. */
const EVIDENCE = { least: 1, sure: 3 };
/** Of the confidence. Skin in coloured light makes a faint palm, which a sure read makes up for. */
const FAINTEST_PALM = 0.2;

export function detect(models: Models, request: DetectRequest): Found | undefined {
  const { frame, look, confidence } = request;
  const scale = frame.width / look.size.width;
  const show = ({ centre, side, angle }: Region, pixels: number): Pixels =>
    viewOf(frame, { centre: times(centre, scale), side: side * scale, angle }, pixels);
  const palm =
    look.kind === 'search'
      ? likeliestPalm(
          models.palms(show(look.region, PALM_INPUT_SIDE)),
          look.region,
          look.known,
          confidence * FAINTEST_PALM,
        )
      : undefined;
  if (look.kind === 'search' && !palm) return undefined;

  const { region } = palm ?? look;
  const model = (look.isQuick && models.quick) || models.landmarks;
  const [joints = [], [presence = 0] = []] = model(show(region, HAND_INPUT_SIDE));
  const [belief, bounds] = palm
    ? [palm.logOdds + logOdds(presence) - 2 * logOdds(confidence), EVIDENCE]
    : [presence, PRESENCE];
  if (belief < bounds.least) return undefined;
  const landmarks = Array.from({ length: JOINTS }, (_, index) => {
    const [x = 0, y = 0, z = 0] = joints.slice(3 * index).map((at) => at / HAND_INPUT_SIDE);
    return { ...fromRegion(region, { x, y }), z: (z / DEPTH_SCALE) * region.side };
  });
  return { landmarks, isSure: model === models.landmarks && belief >= bounds.sure };
}

/** The first search and the first read take several times as long as any later one. */
export function warmUp(models: Models): void {
  const frame = new ImageData(WANTED_FORMAT.width, WANTED_FORMAT.height);
  const view = { size: frame, region: { centre: ZERO, side: frame.width, angle: 0 } };
  for (const look of [{ kind: 'search', known: [] }, { kind: 'read' }] as const) {
    detect(models, { frame, look: { ...look, ...view }, confidence: 0.5 });
  }
}
