import type { SceneName } from '../../../src/common/images';
import { resumeRandom, seedRandom } from '../../base/random';
import { createSurface } from '../surface';
import { paintBalloons } from './balloons';
import { Brush, HEIGHT, WIDTH } from './brush';
import { paintCity } from './city';
import { paintMountains } from './mountains';
import { paintPlanets } from './planets';
import { paintReef } from './reef';

const SCENES = [
  { name: 'Mountain lake at sunset', paint: paintMountains },
  { name: 'Balloons over the fields', paint: paintBalloons },
  { name: 'City at night', paint: paintCity },
  { name: 'Coral reef', paint: paintReef },
  { name: 'Among the planets', paint: paintPlanets },
] as const satisfies { name: SceneName; paint(brush: Brush): void }[];

/** In the order of their seeds. */
export function sceneNames(): string[] {
  return SCENES.map(({ name }) => name);
}

export const SCENE_ASPECT = WIDTH / HEIGHT;

/** Neighbouring seeds give different kinds of scene. */
const kindOf = (seed: number): (typeof SCENES)[number] => SCENES[seed % SCENES.length] ?? SCENES[0];

export function sceneName(seed: number): string {
  return kindOf(seed).name;
}

export function drawScene(seed: number, width: number): HTMLCanvasElement {
  const random = resumeRandom(seedRandom(seed));
  const context = createSurface({ width, height: width / SCENE_ASPECT });
  context.save();
  context.scale(width / WIDTH, width / WIDTH);
  const mirrored = random.fraction() < 0.5;
  if (mirrored) context.transform(-1, 0, 0, 1, WIDTH, 0);
  kindOf(seed).paint(new Brush(context, random));
  context.restore();
  return context.canvas;
}
