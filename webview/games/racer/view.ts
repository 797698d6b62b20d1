import { BoardCanvas } from '../../base/canvas';
import type { ViewProps, View } from '../../ui/view';
import { LedArt, type Sprite, SPRITE_CELLS } from './leds';
import { CRASH_MS, marquee } from './marquee';
import { type Matrix, raceMatrix } from './matrix';
import { distanceOf, earnsBrush, heading, paceOf, type Race, score } from './rules';
import { tickMs } from './rules/timing';
import { SIZE } from './rules/track';

export const EXTENT = { width: SIZE, height: SIZE };

/** Brightness of a diode that has just gone dark, for each successive tenth of a tick. */
const AFTERGLOW = [0.3, 0.14, 0.05];

interface Light {
  readonly sprite: Sprite;
  readonly x: number;
  readonly y: number;
  readonly brightness: number;
}

export class RacerView implements View<Race> {
  private readonly canvas: BoardCanvas;
  private art: LedArt | undefined;

  constructor(board: HTMLElement) {
    this.canvas = new BoardCanvas(board);
  }

  draw(race: Race, props: ViewProps, ghost?: Race): boolean {
    const scrolls = props.phase === 'over' && !props.reducedMotion;
    const text = scrolls ? marquee(score(race), props.overMs) : undefined;
    this.show(text ? lightsOf(text) : [...ghostLights(race, ghost), ...raceLights(race, props)]);
    return scrolls && (text !== undefined || props.overMs < CRASH_MS);
  }

  /** Most frames look like the one before, and are not painted again. */
  private show(lights: readonly Light[]): void {
    if (!this.canvas.isStale(lights)) return;
    const { context, pixel } = this.canvas.begin(EXTENT);
    if (this.art?.cellPixels !== 1 / pixel) this.art = new LedArt(1 / pixel);
    const inset = (1 - SPRITE_CELLS) / 2;
    for (const { sprite, x, y, brightness } of lights) {
      context.globalAlpha = brightness;
      context.drawImage(this.art.sprite(sprite), x + inset, y + inset, SPRITE_CELLS, SPRITE_CELLS);
    }
  }
}

function lightsOf(matrix: Matrix): Light[] {
  return matrix.flatMap((row, y) =>
    row.flatMap((sprite, x) => (sprite === '.' ? [] : { sprite, x, y, brightness: 1 })),
  );
}

/** In the order of painting, so that nothing outshines the car. */
function raceLights(race: Race, props: ViewProps): Light[] {
  const matrix = raceMatrix(race);
  const track = lightsOf(matrix).filter(({ sprite }) => sprite !== 'C');
  const car: Light = { sprite: 'C', x: race.column, y: SIZE - 1, brightness: 1 };
  if (props.phase === 'over') return [...track, { ...car, sprite: 'wreck' }];

  const brightness = afterglow(race, props);
  const fading = track
    .map((light) => ({ ...light, y: light.y - 1, brightness }))
    .filter(({ x, y }) => brightness > 0 && matrix[y]?.[x] === '.');
  const halo: Light[] = race.boost ? [{ ...car, sprite: 'boost' }] : [];
  const spark: Light[] = earnsBrush(race) ? [{ ...car, sprite: 'brush' }] : [];
  return [...fading, ...track, car, ...halo, ...spark];
}

function ghostLights(race: Race, ghost: Race | undefined): Light[] {
  if (!ghost) return [];
  const y = SIZE - 1 - (distanceOf(ghost) - distanceOf(race));
  return y >= 0 && y < SIZE ? [{ sprite: 'ghost', x: ghost.column, y, brightness: 0.55 }] : [];
}

export function stillMs(race: Race): number {
  const tenthMs = tickMs(paceOf(race), race.boost) / 10;
  const glows = race.untilTickMs > (10 - AFTERGLOW.length) * tenthMs;
  return Math.min(
    glows ? race.untilTickMs % tenthMs : race.untilTickMs,
    heading(race) ? race.untilRepeatMs : Infinity,
  );
}

function afterglow(race: Race, { phase, reducedMotion, theme }: ViewProps): number {
  const distance = distanceOf(race);
  if (phase !== 'playing' || distance === 0 || reducedMotion || theme.highContrast) return 0;
  const progress = 1 - race.untilTickMs / tickMs(paceOf(race), race.boost);
  return AFTERGLOW[Math.floor(progress * 10)] ?? 0;
}
