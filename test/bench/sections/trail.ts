import { DEFAULT_REACH } from '../../../src/common/settings';
import { act, newSnake, outcome } from '../../../webview/games/trail/rules';
import { cropFor } from '../../../webview/hand/view/crop';
import { filmPath } from '../camera/films';
import { FRAME } from '../camera/format';
import type { Trace } from '../metrics';
import { BOARD_CELLS, toAndFro } from '../paths';
import type { Section } from '../stage';

const LONG_SNAKE_MEALS = 30;

function widthOfBoard(aspect: number): number {
  const { left, right } = cropFor(FRAME, DEFAULT_REACH, aspect);
  return right - left;
}

/** A new snake is too short to cross itself, so a long one is led the same way. */
function killsLongSnake(heads: Trace): boolean {
  let snake = { ...newSnake(1), eaten: LONG_SNAKE_MEALS };
  for (const { point } of heads) snake = act(snake, { type: 'finger', at: point! });
  return outcome(snake) === 'lost';
}

/** Sudden stops from one field width a second, in Snake (Trail). */
export const trail: Section = async (stage, { rounds }) => {
  const path = toAndFro((BOARD_CELLS * widthOfBoard(16 / 9)) / widthOfBoard(1));
  const film = await filmPath(path);
  let deaths = 0;
  for (let round = 0; round < rounds; round++) {
    const panel = await stage.openTracking('panel', 'trail');
    await panel.waitFor({ phase: 'playing' });
    const { trace } = await stage.record(panel, film, 'data-head');
    const { phase } = await panel.read();
    if (phase === 'paused') throw new Error('Trail lost the hand, so its stops were not tried.');
    if (phase === 'over' || killsLongSnake(trace)) deaths++;
  }
  const stops = rounds * path.legs.filter(({ kind }) => kind === 'stop').length;
  const ours = `${deaths} in ${stops} stops`;
  return [{ figure: 'Deaths in Trail at sudden stops', ours, target: 'none', met: deaths === 0 }];
};
