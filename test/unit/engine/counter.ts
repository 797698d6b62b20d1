import * as v from 'valibot';
import { Link } from '../../../src/common/link';
import { ToPageSchema } from '../../../src/common/messages';
import { TICK_MS } from '../../../webview/engine/clock';
import { obey, route } from '../../../webview/engine/commands';
import { Dealer } from '../../../webview/engine/dealer';
import { StandInHost } from '../../support/standInHost';

/** The least of games: Up or an upward swipe scores, Down loses, and it counts its time. */
export const counter = {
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

export const DEAL = { mode: 'standard', seed: 1 };

const asJson = (value) => JSON.parse(JSON.stringify(value));

/** A page of that game and its host. With `silence`, messages wait until that is undone. */
export async function openPage(changes = {}, host = new StandInHost(), deal = DEAL, keep = 'any') {
  const seen = { sent: [], inPanel: undefined, closes: 0 };
  let waiting;
  const toHost = host.connect('racer', (message) => link.receive(asJson(message)));
  const link = new Link(ToPageSchema, (message) => {
    seen.sent.push(asJson(message));
    if (waiting) waiting.push(asJson(message));
    else toHost.receive(asJson(message));
  });
  const dealer = new Dealer('racer', { ...counter, ...changes }, link, {
    onDealing: () => {},
    onContact: () => {},
    onClose: () => (seen.closes += 1),
    keepInPanel: (run) => (seen.inPanel = asJson(run)),
  });
  const held = host.runs.of('racer');
  await dealer.hear(deal, keep, held && asJson(held));
  let clock = 0;
  const then =
    (action) =>
    async (...values) => {
      action(...values);
      await new Promise(setImmediate);
      dealer.save(clock);
      await new Promise(setImmediate);
    };
  const at = { x: 0, y: 0 };
  return {
    dealer,
    link,
    seen,
    host,
    run: () => dealer.run,
    silence: () => (waiting = []),
    answerAll: then(() => {
      for (const message of waiting) toHost.receive(message);
      waiting = undefined;
    }),
    signal: then((signal) => route(dealer, signal)),
    press: then((direction, letter) =>
      route(dealer, { input: 'keys', type: 'press', direction, letter }),
    ),
    type: then((letter) => route(dealer, { input: 'keys', type: 'letter', letter })),
    escape: then(() => route(dealer, { input: 'keys', type: 'cancel' })),
    obey: then((command) => obey(dealer, command)),
    wait: then((ms, { withHand } = {}) => {
      for (const end = clock + ms; clock < end; clock += 10) {
        if (withHand) route(dealer, { input: 'hand', type: 'palm', at, fist: false });
        dealer.run.advance(10 / TICK_MS);
        dealer.save(clock);
      }
    }),
  };
}
