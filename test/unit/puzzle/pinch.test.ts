import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import { puzzleGame } from '../../../webview/games/puzzle/game';
import { solve } from '../../../webview/games/puzzle/rules/solver/solve';
import { movesMade } from '../../../webview/games/puzzle/rules/state';
import { Follower } from '../../../webview/hand/follower';
import { WHOLE_FRAME } from '../../../webview/hand/view/crop';
import { HandActions } from '../../../webview/input/handActions';
import { between, type Point } from '../../../webview/base/geometry';
import { cellOf } from '../../../webview/base/grid';
import { TICK_MS } from '../../../webview/engine/clock';
import { Run } from '../../../webview/engine/run';
import { picture, SIZE as FRAME } from '../hand/hands';
import { deal, levelsOn, playing } from './support';

const FRAME_MS = 33;
const TILE_PIXELS = 32;
/** Where the board begins in the mirrored picture. */
const BOARD = { x: 100, y: 10 };
const PALM_PIXELS = 24;

/** An upright hand that points at `aim`. Closing it takes the fingertip most of a tile away. */
function handAt(aim: Point, closed: number) {
  const meeting = { x: -0.6, y: -1.1 };
  const finger = (root: Point, tip: Point) =>
    [0, 1, 2, 3].map((joint) => between(root, tip, joint / 3));
  const joints = [
    { x: 0, y: 0 },
    ...finger({ x: -0.3, y: -0.2 }, between({ x: -1, y: -0.8 }, meeting, closed)),
    ...finger({ x: -0.3, y: -1 }, between({ x: -0.3, y: -1.9 }, meeting, closed)),
    ...[0, 0.2, 0.4].flatMap((x) => finger({ x, y: -1 }, { x, y: -1.9 })),
  ];
  return joints.map(({ x, y }) => ({
    x: FRAME.width - BOARD.x - aim.x * TILE_PIXELS + (x + 0.3) * PALM_PIXELS,
    y: BOARD.y + aim.y * TILE_PIXELS + (y + 1.9) * PALM_PIXELS,
    z: 0,
  }));
}

/** Landmarks go through the tracker's gestures, the hand's actions and the engine's run. */
function playByHand(kind: 'swap' | 'slide') {
  const game = { ...puzzleGame(levelsOn()), createView: () => assert.fail('no page') };
  const run = new Run(game, { state: playing(deal(3, kind, 3)), deal: {} });
  const [follower, actions] = [new Follower(FRAME), new HandActions()];
  let [now, aim, closed] = [0, { x: 1.5, y: 1.5 }, 0];

  const hear = (reading) => {
    const toBoard = ({ x, y }) => ({
      x: (x * FRAME.width - BOARD.x) / TILE_PIXELS,
      y: (y * FRAME.height - BOARD.y) / TILE_PIXELS,
    });
    for (const action of actions.read(reading, toBoard)) run.hear(action);
  };
  const glide = (frames: number, to: Point, closing: number) => {
    const [from, was] = [aim, closed];
    for (let frame = 1; frame <= frames; frame++) {
      [aim, closed] = [between(from, to, frame / frames), was + ((closing - was) * frame) / frames];
      const hand = handAt(aim, closed);
      hear(follower.see(picture([hand]), (now += FRAME_MS), WHOLE_FRAME).hand);
      if (follower.ask()) follower.answer({ landmarks: hand, isSure: true });
      run.advance(Math.round(FRAME_MS / TICK_MS));
    }
  };
  const moveTo = (place: number) => {
    const { x, y } = cellOf(3, place);
    glide(8, { x: x + 0.5, y: y + 0.5 }, closed);
    glide(6, aim, closed);
  };
  const closeTo = (closing: number) => {
    glide(4, aim, closing);
    glide(4, aim, closing);
  };
  const pinch = (from: number, to = from) => {
    moveTo(from);
    closeTo(1);
    if (to !== from) moveTo(to);
    closeTo(0);
  };
  return { run, hear, moveTo, closeTo, pinch, solution: solve(run.state.board) };
}

describe('The puzzle by hand', () => {
  it('is solved by pinching tiles and carrying them, as a hand run', () => {
    const { run, pinch, solution } = playByHand('swap');
    for (const { from, to } of solution) pinch(from, to);
    assert.deepEqual([run.phase, run.steering.input, movesMade(run.state)], ['over', 'hand', 9]);
  });

  it('is solved by a pinch on each tile that is to slide', () => {
    const { run, pinch, solution } = playByHand('slide');
    for (const { from } of solution) pinch(from);
    assert.deepEqual([run.phase, run.steering.input, movesMade(run.state)], ['over', 'hand', 22]);
  });

  it('lets go of a pinched tile when the hand is lost', () => {
    const { run, hear, moveTo, closeTo } = playByHand('swap');
    moveTo(4);
    closeTo(1);
    assert.equal(run.state.grip?.place, 4);
    hear(undefined);
    assert.equal(run.state.grip, undefined);
  });

  it('moves nothing under an open hand', () => {
    const { run, moveTo } = playByHand('swap');
    for (const place of [0, 1, 4, 8]) moveTo(place);
    assert.deepEqual(
      [run.state.done, run.state.selected, run.steering.handInView],
      [[], undefined, true],
    );
  });
});
