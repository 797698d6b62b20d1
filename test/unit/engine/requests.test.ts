import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import * as v from 'valibot';
import { Link } from '../../../src/common/link';
import { AnswerSchema, defineRequests, RequestSchema } from '../../../src/common/requests';
import { useManualTime } from '../../support/manualTime';

describe('a request', () => {
  const pass = useManualTime(['Timeout']);
  const { request, answer } = defineRequests({ half: { input: v.number(), output: v.number() } });

  function linkTo(handle) {
    const near = new Link(AnswerSchema, (message) => far.receive(message));
    const far = new Link(RequestSchema, (message) => near.receive(message));
    answer(far, 'half', handle);
    return near;
  }

  it('gets its own answer, in whatever order they come', async () => {
    const link = linkTo((n) => (n > 2 ? new Promise(setImmediate).then(() => n / 2) : n / 2));
    assert.deepEqual(await Promise.all([8, 2].map((n) => request(link, 'half', n))), [4, 1]);
  });

  it('fails with what the other side threw, and on a value of the wrong kind', async () => {
    const broken = linkTo(() => assert.fail('Odd.'));
    await assert.rejects(request(broken, 'half', 1), { message: 'Odd.' });
    await assert.rejects(request(broken, 'half', 'one'), /Expected number/);
    await assert.rejects(request(linkTo(String), 'half', 1), /Expected number/);
  });

  it('gives up after its time, or when it is called off', async () => {
    const [link, ending] = [linkTo(() => new Promise(() => {})), new AbortController()];
    const ask = (withinMs) => request(link, 'half', 1, { withinMs, signal: ending.signal });
    const [quick, patient] = [ask(10), ask(11)];
    pass(10);
    ending.abort(new Error('Ended.'));
    await assert.rejects(quick, /No answer/);
    for (const asked of [patient, ask(99)]) await assert.rejects(asked, /Ended/);
  });
});
