import { Link } from '../../../src/common/link';
import { type Answer, RequestSchema } from '../../../src/common/requests';
import { detect, type Models } from './detect';
import { answer } from './messages';
import { type LoadModel, startRuntime } from './models';

let models: (Models & { readonly load: LoadModel }) | undefined;

const link = new Link(RequestSchema, (message: Answer) => self.postMessage(message));
self.addEventListener('message', ({ data }) => link.receive(data));

answer(link, 'load', async ({ runtime, model, processor }) => {
  const load = await startRuntime(runtime, processor);
  models = { load, palms: await load(model, 'palms'), landmarks: await load(model, 'landmarks') };
});

answer(link, 'loadQuick', async (model) => {
  models &&= { ...models, quick: await models.load(model, 'landmarks') };
});

answer(link, 'detect', (request) => {
  const startedAt = performance.now();
  const hand = models && detect(models, request);
  return { hand, elapsedMs: performance.now() - startedAt };
});
