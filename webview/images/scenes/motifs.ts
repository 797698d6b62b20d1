import { HEIGHT, hsl, repeat, WIDTH, type Brush } from './brush';

/** Hues that sit well together, each far from the next. The wheel's acid greens are left out. */
const HUES = [352, 34, 262, 14, 204, 322];

export function festiveHue(index: number): number {
  return HUES[Math.floor(index) % HUES.length] ?? 0;
}

/** Rings around a light. Their curve tells where a tile of open sky belongs. */
export function halo(brush: Brush, x: number, y: number, gap: number, colour: string): void {
  repeat(9, (ring) => brush.disc(x, y, gap * (ring + 1) ** 1.25, colour));
}

/** Rays all around a light, which point a tile of open sky to its place. */
export function rays(brush: Brush, x: number, y: number, count: number, colour: string): void {
  const halfWidth = (1600 * Math.PI) / count / 2;
  repeat(count, (ray) => {
    brush.at(x, y, 1, brush.near(ray, 0.15) * ((2 * Math.PI) / count), () => {
      brush.fill(`M0 0L1600 ${-halfWidth}v${brush.between(1.2, 2.4) * halfWidth}Z`, colour);
    });
  });
}

export function stars(brush: Brush, count: number, lowest: number): void {
  repeat(count, (star) => {
    const [x, y] = [brush.between(0, WIDTH), brush.between(0, lowest)];
    const colour = hsl(brush.between(30, 240), 90, 92, 1 - 0.7 * (y / lowest));
    if (star % 9 > 0) brush.disc(x, y, brush.between(0.8, 2.2), colour);
    else {
      brush.at(x, y, brush.between(6, 13), 0, () => {
        brush.fill('M0-1Q.1-.1 1 0Q.1.1 0 1Q-.1.1-1 0Q-.1-.1 0-1', colour);
      });
    }
  });
}

export function cloud(brush: Brush, x: number, y: number, scale: number, colours: string[]): void {
  brush.at(x, y, scale, 0, () => {
    brush.fill(
      'M-90 0a20 20 0 0 1 6-39a32 32 0 0 1 44-20a44 44 0 0 1 82 6a28 28 0 0 1 40 20a17 17 0 0 1 8 33Z',
      brush.blend(0, -80, 0, 0, ...colours),
    );
  });
}

export function birds(brush: Brush, x: number, y: number, colour: string): void {
  repeat(5, (bird) => {
    const [birdX, birdY] = [x + 36 * bird, brush.near(y + 18 * Math.abs(bird - 2), 8)];
    brush.at(birdX, birdY, brush.between(0.8, 1.3), brush.near(0, 0.3), () => {
      brush.fill('M0 3Q-6-6-16-3Q-6-11 0-2Q6-11 16-3Q6-6 0 3', colour);
    });
  });
}

export function hill(
  brush: Brush,
  level: number,
  swell: number,
): { top: (x: number) => number; outline: string } {
  const [phase, stretch] = [brush.between(0, 7), brush.between(170, 250)];
  const top = (x: number): number =>
    level + swell * (Math.sin(x / stretch + phase) + 0.3 * Math.sin(x / 83 + 2 * phase));
  let outline = `M0 ${HEIGHT}`;
  for (let x = 0; x <= WIDTH; x += 10) outline += `L${x} ${top(x)}`;
  return { top, outline: `${outline}V${HEIGHT}Z` };
}

export function sailingBoat(brush: Brush, x: number, y: number, scale: number, hue: number): void {
  brush.at(x, y, scale, 0, () => {
    brush.line('M-40 16H44M-24 24H30M-8 31H14', 3, '#fff5');
    brush.fill('M-46-4H50Q42 12 28 12H-34Z', '#27163c');
    brush.fill('M-2-10V-104Q-30-60-42-10Z', '#fff3df');
    brush.fill('M3-10V-88Q36-50 42-10Z', hsl(hue, 88, 60));
  });
}
