import * as v from 'valibot';
import { ValidatingLink } from '../../../src/common/link';
import { ToPageSchema } from '../../../src/common/messages';
import { obey, route } from '../../../webview/engine/commands';
import { Sitting } from '../../../webview/engine/dealer';

/** The least of games: Up or an upward swipe scores, Down loses, and it counts its time. */
const counter = {
  pace: 'realTime',
  lostHandMs: 500,
  rules: {
    schema: v.object({ score: v.number(), ms: v.number(), lost: v.boolean() }),
    act: (state, intent) => ({
      ...state,
      score: state.score + (intent === 'up' ? 1 : 0),
      lost: intent === 'down',
    }),
    advance: (state, ms) => ({ ...state, ms: state.ms + ms }),
    outcome: (state) => (state.lost ? 'lost' : undefined),
    score: (state) => state.score,
  },
  deal: () => ({ score: 0, ms: 0, lost: false }),
  controls: (signal) => (signal.type === 'release' ? undefined : signal.direction),
};

export const SETUP = { variation: 'standard', seed: 1 };

/** A sitting of that game, with what it has sent and saved. */
export async function sit(changes = {}, stored = undefined, setup = SETUP, keep = 'any') {
  const kept = { sent: [], saved: undefined, quits: 0 };
  const host = { answers: true, answer: () => link.receive({ type: 'receipt' }) };
  const link = new ValidatingLink(ToPageSchema, (message) => {
    if (message.type !== 'ping') kept.sent.push(message);
    if (['report', 'ping'].includes(message.type) && host.answers) host.answer();
  });
  const around = {
    link,
    save: (run) => (kept.saved = JSON.parse(JSON.stringify(run))),
    onDealt: () => {},
    onContact: () => {},
    onQuit: () => (kept.quits += 1),
  };
  const sitting = new Sitting('racer', { ...counter, ...changes }, around, stored);
  await sitting.offer(setup, keep);
  let clock = 0;
  const then =
    (action) =>
    async (...values) => {
      action(...values);
      sitting.keep(clock);
      await new Promise(setImmediate);
    };
  const at = { x: 0, y: 0 };
  return {
    sitting,
    kept,
    host,
    run: () => sitting.current.run,
    reports: () => kept.sent.filter(({ type }) => type === 'report'),
    signal: then((signal) => route(sitting, signal)),
    press: then((direction) => route(sitting, { input: 'keys', type: 'press', direction })),
    type: then((letter) => route(sitting, { input: 'keys', type: 'letter', letter })),
    obey: then((command) => obey(sitting, command)),
    wait: then((ms, { withHand } = {}) => {
      for (const end = clock + ms; clock < end; clock += 10) {
        if (withHand) route(sitting, { input: 'hand', type: 'palm', at, fist: false });
        sitting.current.run.advance(10);
      }
    }),
  };
}
