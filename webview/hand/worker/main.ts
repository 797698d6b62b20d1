import { Link } from '../../../src/common/link';
import { type Answer, RequestSchema } from '../../../src/common/requests';
import { detect, type Models, warmUp } from './detect';
import { answer } from './messages';
import { type LoadModel, startRuntime } from './models';

/** With no frame by then the camera is not on yet, and the wait is used to warm the models up. */
const IDLE_MS = 100;

let models: (Models & { readonly load: LoadModel }) | undefined;
let warming: number | undefined;

const link = new Link(RequestSchema, (message: Answer) => self.postMessage(message));
self.addEventListener('message', ({ data }) => link.receive(data));

answer(link, 'load', async ({ runtime, model, processor }) => {
  const load = await startRuntime(runtime, processor);
  models = { load, palms: await load(model, 'palms'), landmarks: await load(model, 'landmarks') };
  warming = self.setTimeout(warmUp, IDLE_MS, models);
});

answer(link, 'loadQuick', async (model) => {
  models &&= { ...models, quick: await models.load(model, 'landmarks') };
});

answer(link, 'detect', (request) => {
  clearTimeout(warming);
  const startedAt = performance.now();
  const hand = models && detect(models, request);
  return { hand, elapsedMs: performance.now() - startedAt };
});
