import { Link } from '../../../src/common/link';
import { type Answer, RequestSchema } from '../../../src/common/requests';
import type { Landmarks } from '../landmarks';
import { fromRegion, type Region } from '../region';
import { answer, type DetectRequest } from './messages';
import { type LoadModel, type Model, startRuntime } from './models';
import { likeliestPalm, PALM_INPUT_SIDE } from './palms';
import { Viewfinder } from './viewfinder';

const HAND_INPUT_SIDE = 224;
const JOINTS = 21;
/** The landmark model gives depth at this scale against the other two directions. */
const DEPTH_SCALE = 0.4;
/** How sure the landmark model must be of a hand that is expected. Blur and dim light lower it. */
const LEAST_PRESENCE = 0.25;

const wideView = new Viewfinder(PALM_INPUT_SIDE);
const closeView = new Viewfinder(HAND_INPUT_SIDE);
let models: { load: LoadModel; palms: Model; landmarks: Model; careful?: Model } | undefined;

function read(
  request: DetectRequest,
  region: Region,
  leastPresence: number,
): Landmarks | undefined {
  const model = request.carefulModel ? models?.careful : models?.landmarks;
  const [joints = [], presence] = model?.(closeView.show(request, region)) ?? [];
  if ((presence?.[0] ?? 0) < leastPresence) return undefined;
  return Array.from({ length: JOINTS }, (_, index) => {
    const [x = 0, y = 0, z = 0] = joints.slice(3 * index).map((at) => at / HAND_INPUT_SIDE);
    return { ...fromRegion(region, { x, y }), z: (z / DEPTH_SCALE) * region.side };
  });
}

function detect(request: DetectRequest): Landmarks | undefined {
  const { look, confidence } = request;
  if (look.kind === 'read') return read(request, look.region, LEAST_PRESENCE);
  const outputs = models?.palms(wideView.show(request, look.region)) ?? [];
  const palm = likeliestPalm(outputs, look.region, look.known, confidence / 2);
  // The two models' mean has to reach the confidence, so one that is sure makes up for the other.
  return palm && read(request, palm.region, Math.max(LEAST_PRESENCE, 2 * confidence - palm.score));
}

const link = new Link(RequestSchema, (message: Answer) => self.postMessage(message));
self.addEventListener('message', ({ data }) => link.receive(data));

answer(link, 'load', async (request) => {
  const load = await startRuntime(request);
  const { model } = request;
  models = { load, palms: await load(model, 'palms'), landmarks: await load(model, 'landmarks') };
});

answer(link, 'detect', async (request) => {
  try {
    const { carefulModel } = request;
    if (models && carefulModel) models.careful ??= await models.load(carefulModel, 'landmarks');
    const startedAt = performance.now();
    const hand = detect(request);
    return { hand, elapsedMs: performance.now() - startedAt };
  } finally {
    request.frame.close();
  }
});
