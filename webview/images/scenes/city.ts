import { HEIGHT, hsl, oval, repeat, WIDTH, type Brush } from './brush';
import { cloud, halo, sailingBoat, stars } from './motifs';

const WATERLINE = 690;

export function paintCity(brush: Brush): void {
  const hue = brush.between(0, 360);
  const sky = brush.blend(520, 0, 680, WATERLINE, '#0d1445', '#2b2f86', '#8a3f9e', '#f47c7c');
  brush.box(0, 0, WIDTH, HEIGHT, sky);
  stars(brush, 130, 420);
  const moonX = brush.near(170, 50);
  halo(brush, moonX, 130, 52, '#4f8dff14');
  brush.disc(moonX, 130, 66, '#fff6d8');
  brush.at(moonX, 130, 1, hue, () => {
    brush.fill(oval(-22, -18, 15) + oval(24, 8, 10) + oval(-6, 34, 8), '#e8d9ac');
  });
  cloud(brush, moonX + 70, 225, 1, ['#8f9be0', '#4d4fa3']);
  firework(brush, brush.near(730, 40), brush.near(140, 20), 125, hue);
  firework(brush, brush.near(1040, 40), brush.near(150, 30), 105, hue + 120);
  firework(brush, brush.near(890, 20), brush.near(300, 15), 62, hue + 240);

  skyline(brush, 250, 46, 0.12);
  tower(brush, brush.near(470, 40));
  skyline(brush, 150, 20, 0.55);
  wheel(brush, brush.near(1010, 30), 505, hue);
  brush.box(0, WATERLINE - 16, WIDTH, 16, '#120f33');
  repeat(25, (_, along) => {
    brush.glow(WIDTH * along, WATERLINE - 18, 16, '#fff', '#ffc85c88', '#ffc85c00');
  });

  brush.reflect(WATERLINE, 2.3);
  const water = brush.blend(0, 0, WIDTH, 0, '#0a7f9e88', '#1b2a8a77', '#7a1f7c77');
  brush.box(0, WATERLINE, WIDTH, HEIGHT, water);
  ferry(brush, brush.near(330, 70), 830);
  sailingBoat(brush, brush.near(720, 40), 845, 1, hue);
  sailingBoat(brush, brush.near(1090, 40), 810, 0.7, hue + 150);
}

function firework(brush: Brush, x: number, y: number, radius: number, hue: number): void {
  brush.glow(x, y, radius * 1.3, hsl(hue, 100, 70, 0.4), hsl(hue, 100, 60, 0));
  repeat(36, (spark) => {
    const reach = radius * brush.near(spark % 2 ? 0.62 : 0.95, 0.06);
    const colour = hsl(hue + (spark % 2) * 40, 100, 74);
    brush.at(x, y, 1, (spark * Math.PI) / 18, () => {
      brush.line(`M10 0H${reach - 9}`, 3, brush.blend(0, 0, reach, 0, '#fff0', colour));
      brush.disc(reach, 0, 3.2, colour);
    });
  });
}

function skyline(brush: Brush, height: number, lightness: number, litShare: number): void {
  for (let x = -20; x < WIDTH;) {
    const columns = Math.floor(brush.between(3, 7));
    const width = 16 * columns + 10;
    const top = WATERLINE - height * brush.between(0.7, 1.3) - Math.max(0, 130 - x / 7);
    const hue = brush.near(200 + x / 11, 12);
    const wall = brush.blend(
      0,
      top,
      0,
      WATERLINE,
      hsl(hue, 42, lightness),
      hsl(hue, 55, lightness - 9),
    );
    const roofs = [
      `l${width / 2}-36l${width / 2} 36`,
      `h14v-18h${width - 28}v18h14`,
      `l${width}-24`,
    ];
    const roof = roofs[Math.floor(brush.between(0, 5))] ?? `h${width}`;
    brush.fill(`M${x} ${WATERLINE}V${top}${roof}V${WATERLINE}Z`, wall);
    const light = brush.chance(0.7) ? 44 : brush.between(160, 340);
    for (let y = top + 14; y < WATERLINE - 30; y += 22) {
      for (let column = 0; column < columns; column++) {
        const pane = brush.chance(litShare) ? hsl(light, 100, brush.between(62, 84)) : '#0002';
        brush.box(x + 9 + 16 * column, y, 8, 12, pane);
      }
    }
    x += width + brush.between(0, 10);
  }
}

function tower(brush: Brush, x: number): void {
  brush.at(x, 200, 1, 0, () => {
    brush.fill('M-2-150H2L9 0L26 490H-26L-9 0Z', brush.blend(-20, 0, 20, 0, '#d8d5f5', '#55509e'));
    brush.fill('M-58-8Q0-52 58-8L36 26H-36Z', '#211c58');
    brush.line('M-46-4H46', 7, '#6ff0ff');
    brush.line('M-32 13H32', 4, '#ffd166');
    brush.glow(0, -150, 22, '#fff', '#ff4d6d', '#ff4d6d33', '#ff4d6d00');
  });
}

function wheel(brush: Brush, x: number, y: number, hue: number): void {
  brush.glow(x, y, 200, '#ffd9f066', '#ffd9f000');
  brush.line(oval(x, y, 135) + oval(x, y, 100), 4, '#fff0f8');
  repeat(14, (cabin) => {
    const angle = (cabin * Math.PI) / 7;
    const [rimX, rimY] = [x + 135 * Math.cos(angle), y + 135 * Math.sin(angle)];
    brush.line(`M${x} ${y}L${rimX} ${rimY}`, 2, '#ffe3f3');
    brush.fill(`M${rimX - 14} ${rimY + 2}h28v8a14 14 0 0 1-28 0Z`, hsl(hue + cabin * 26, 95, 64));
  });
  brush.line(`M${x - 62} ${WATERLINE}L${x} ${y}L${x + 62} ${WATERLINE}`, 9, '#f3e2ff');
  brush.disc(x, y, 15, '#ffd166');
}

function ferry(brush: Brush, x: number, y: number): void {
  brush.at(x, y, 1, 0, () => {
    brush.line('M-150 34H110M-100 45H60', 3, '#fff5');
    brush.fill('M-18-58L-14-86H12L16-58Z', '#ffb23e');
    brush.fill('M-104 0V-32H-72V-60H52L66-32H88L104 0Z', '#f4efff');
    brush.fill('M-128-4H140L112 28H-116Z', '#d83a56');
    repeat(8, (pane) => brush.box(-92 + 23 * pane, -24, 13, 12, '#f5a623'));
    repeat(5, (pane) => brush.disc(-54 + 23 * pane, -46, 5.5, '#2f6fc0'));
  });
}
