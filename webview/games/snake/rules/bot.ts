import { type Marks, marksFrom } from '../../../../src/common/medals';
import { type Direction, DIRECTIONS } from '../../../base/geometry';
import { neighbour } from '../../../base/grid';
import { rules } from '.';
import { applesOf, type Snake, solidCells } from './state';
import { roomFrom } from './steering';
import { RUSH } from './twists';

/** The turns of the shortest way to an apple that leaves room, or else one step to the most room. */
export function planWay(snake: Snake): Direction[] {
  const solid = new Set(solidCells(snake));
  const apples = applesOf(snake);
  const firstSteps = DIRECTIONS.flatMap((direction) => {
    const cell = neighbour(snake.size, snake.head, direction);
    const isFree = cell !== undefined && !solid.has(cell);
    return isFree ? { direction, cell, room: roomFrom(snake, cell, solid) } : [];
  }).sort((a, b) => b.room - a.room);
  const avoided = new Set([...solid, ...(snake.toadstools ?? [])]);
  const ways = new Map(
    firstSteps
      .filter(({ cell, room }) => room > snake.body.length && !avoided.has(cell))
      .map(({ cell, direction }) => [cell, [direction]]),
  );
  for (const [cell, way] of ways) {
    if (apples.includes(cell) && !follow(snake, way).isTrapped) return way;
    for (const direction of DIRECTIONS) {
      const next = neighbour(snake.size, cell, direction);
      if (next !== undefined && !avoided.has(next) && !ways.has(next))
        ways.set(next, [...way, direction]);
    }
  }
  return [firstSteps[0]?.direction ?? 'right'];
}

function follow(start: Snake, way: readonly Direction[]): { isTrapped: boolean } {
  const snake = way.reduce(turnAndStep, start);
  const room = roomFrom(snake, snake.head, new Set(solidCells(snake)));
  return { isTrapped: snake.outcome === 'lost' || room <= snake.body.length };
}

function turnAndStep(snake: Snake, turn: Direction): Snake {
  return rules.advance(rules.act(snake, { turn }), snake.stepMs);
}

function scoreInAMinute(start: Snake, plan: (snake: Snake) => Direction[]): number {
  let [snake, way]: [Snake, Direction[]] = [start, []];
  for (let ms = 0; ms < RUSH.ms && !snake.outcome; ms += snake.stepMs) {
    const [turn = 'right', ...rest] = way.length > 0 ? way : plan(snake);
    [snake, way] = [turnAndStep(snake, turn), rest];
  }
  return snake.peak ?? snake.score;
}

export function marksOf(dealt: Snake): Marks {
  const lazy = DIRECTIONS.map((direction) => scoreInAMinute(dealt, () => [direction]));
  return marksFrom(scoreInAMinute(dealt, planWay), Math.max(...lazy));
}
