import * as v from 'valibot';
import { Link } from '../../../src/common/link';
import { ToPageSchema } from '../../../src/common/messages';
import { TICK_MS } from '../../../webview/engine/clock';
import { HOST_EVENTS } from '../../../webview/engine/events';
import { GUARD_MS, Machine } from '../../../webview/engine/machine';
import { StandInHost } from '../../support/standInHost';

/** The least of games: Up or an upward swipe scores, Down loses, and it counts its time. */
export const counter = {
  pace: 'realTime',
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
  controls: (action) => (action.type === 'release' ? undefined : action.direction),
};

/** The same in the jigsaw's place: it is turn-based, has a gallery, and each point is a move. */
export const TURN_BASED = {
  id: 'jigsaw',
  pace: 'turnBased',
  imagesOf: () => [],
  progress: ({ score }) => ({ work: score, percentDone: 0 }),
  result: ({ score, lost }) => (lost ? { score } : undefined),
};

export const DEAL = { mode: 'standard', seed: 1 };

const asJson = (value) => JSON.parse(JSON.stringify(value));
export const settle = () => new Promise(setImmediate);

/**
 * A page of that game, in a panel of this host. It is opened by a deal, by the game's `'command'`, or
 * as a `'restored'` tab. After `silence`, messages wait for `answerAll`.
 */
export async function openPage({ id = 'racer', ...changes } = {}, host = new StandInHost(), how?) {
  const seen = { sent: [], inPanel: undefined, cameraOns: 0, cameraOffs: 0, toView: [] };
  let [clock, waiting] = [0, undefined];
  const panel = host.connect(id, (message) => link.receive(asJson(message)));
  const link = new Link(ToPageSchema, (message) => {
    seen.sent.push(asJson(message));
    if (waiting) waiting.push(asJson(message));
    else queueMicrotask(() => panel.link.receive(asJson(message)));
  });
  const machine = new Machine(id, { ...counter, ...changes }, link, {
    hasCamera: true,
    now: () => clock,
    redraw: () => {},
    camera: (terms) => (terms ? seen.cameraOns++ : seen.cameraOffs++),
    boardSide: () => changes.boardSide ?? 800,
    toView: (action) => seen.toView.push(action),
    keepInPanel: (runs) => (seen.inPanel = asJson(runs)),
  });
  if (how === 'command') panel.session.play();
  else if (how !== 'restored')
    panel.session.open({ deal: how ?? (id === 'racer' ? DEAL : { ...DEAL, mode: '24' }) });
  for (const type of HOST_EVENTS) link.on(type, machine.dispatch.bind(machine));
  for (const message of panel.greeting()) panel.link.send(message);
  await settle();

  const send = async (...events) => {
    for (const event of events) machine.dispatch(event);
    await settle();
  };
  const act = (action) => send({ type: 'action', action: { input: 'keys', ...action } });
  let lastNewsId = 0;
  const palm = { input: 'hand', type: 'palm', at: { x: 0, y: 0 }, fist: false };
  const wait = (ms, { withHand, away = false } = {}) => {
    for (const end = clock + ms; clock < end;) {
      if (withHand) machine.dispatch({ type: 'action', action: { ...palm, away } });
      clock += 10;
      machine.dispatch({ type: 'ticks', ticks: 10 / TICK_MS });
    }
    return settle();
  };
  return {
    ...{ ...panel, link, seen, host, send, act, wait },
    now: () => machine.snapshot(),
    run: () => machine.snapshot().run,
    isClosed: () => seen.sent.some(({ type }) => type === 'close'),
    silence: () => (waiting = []),
    answerAll: () => {
      for (const message of waiting) panel.link.receive(message);
      waiting = undefined;
      return settle();
    },
    press: (direction, letter?) => act({ type: 'press', direction, letter }),
    type: (letter) => act({ type: 'letter', letter }),
    /** Keys of a player who has read each card first. */
    command: async (letters) => {
      for (const letter of letters)
        await wait(GUARD_MS).then(() => act({ type: 'letter', letter }));
    },
    choose: (choice, onCard = false) => send({ type: 'choice', choice, onCard }),
    endWait: (id = ++lastNewsId) =>
      send({ type: 'waits', running: [], news: [{ id, name: 'npm test', result: 'succeeded' }] }),
  };
}
