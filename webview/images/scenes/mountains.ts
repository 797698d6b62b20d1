import { HEIGHT, hsl, repeat, WIDTH, type Brush } from './brush';
import { birds, cloud, halo, hill, sailingBoat, stars } from './motifs';

const WATERLINE = 590;

export function paintMountains(brush: Brush): void {
  const hue = brush.between(245, 285);
  const sunX = brush.near(760, 50);
  const sky = [hsl(hue - 20, 62, 20), hsl(hue + 20, 52, 42), hsl(345, 80, 64), hsl(32, 100, 66)];
  brush.box(0, 0, WIDTH, HEIGHT, brush.blend(300, -60, 520, 520, ...sky));
  stars(brush, 70, 220);
  halo(brush, sunX, 340, 56, '#ffd9a013');
  brush.disc(sunX, 340, 84, brush.blend(0, 260, 0, 420, '#fffbe0', '#ffd36b'));
  brush.at(brush.near(110, 30), 80, 1, -0.5, () => {
    brush.fill('M0-42a42 42 0 1 0 0 84a54 54 0 0 1 0-84', '#fff2cf');
  });
  cloud(brush, brush.near(430, 50), 170, 1.1, ['#b767b4', '#ff9f9b']);
  cloud(brush, brush.near(1060, 40), 130, 1.3, ['#e97f9f', '#ffd09b']);
  cloud(brush, brush.near(930, 30), 290, 0.7, ['#ffb59a', '#ffe9b8']);
  birds(brush, brush.near(620, 40), 85, hsl(hue, 50, 16));

  peak(brush, brush.near(1090, 40), brush.near(290, 25), hue + 50, 56);
  peak(brush, brush.near(500, 30), brush.near(290, 25), hue + 30, 52);
  peak(brush, brush.near(240, 50), brush.near(195, 25), hue, 42);
  repeat(2, (layer) => {
    const { top, outline } = hill(brush, 515 + 45 * layer, 22 - 10 * layer);
    const colour = hsl(hue - 10 - 25 * layer, 42, 33 - 11 * layer);
    brush.fill(outline, colour);
    repeat(34, () => {
      const x = brush.between(0, WIDTH);
      pine(brush, x, top(x) + 6, brush.between(0.22, 0.42) + 0.1 * layer, colour);
    });
  });

  brush.reflect(WATERLINE, 1.35);
  const water = brush.blend(0, 0, WIDTH, 0, '#1fa7c466', '#6a7fe044', '#ff9d7a44');
  brush.box(0, WATERLINE, WIDTH, HEIGHT, water);
  repeat(40, () => {
    const [x, y] = [brush.between(0, WIDTH), brush.between(WATERLINE + 4, HEIGHT)];
    brush.line(`M${x} ${y}h${brush.between(14, 70)}`, 2.5, '#ffe9d055');
  });
  sailingBoat(brush, brush.near(560, 50), 735, 1.15, brush.between(0, 50));
  sailingBoat(brush, brush.near(960, 40), 655, 0.6, brush.between(160, 210));
  camp(brush, hsl(hue - 25, 50, 12));
}

function peak(brush: Brush, x: number, y: number, hue: number, lightness: number): void {
  const drop = WATERLINE - y;
  const slope = (lean: number, jag: number): string[] =>
    [1, 2, 3, 4, 5, 6, 7].map((step) => {
      const fall = (drop * step) / 7;
      return `${brush.near(x + lean * fall, jag)} ${y + fall}`;
    });
  const outline = `M${[...slope(-1.15, 20).reverse(), `${x} ${y}`, ...slope(1.15, 20)].join('L')}Z`;
  // The side away from the sun.
  const shadedEdge = x < 900 ? -200 : WIDTH;
  const rock = [hsl(hue + 30, 55, lightness + 10), hsl(hue, 42, lightness)];
  brush.within(outline, () => {
    brush.box(0, y, WIDTH, drop, brush.blend(0, y, 0, WATERLINE, ...rock));
    let snow = `M${x - 200} ${y}`;
    repeat(15, (step, along) => {
      snow += `L${x - 200 + 400 * along} ${brush.near(y + drop * (step % 2 ? 0.34 : 0.22), 10)}`;
    });
    brush.fill(`${snow}V${y}Z`, '#ffe8e4');
    brush.fill(
      `M${x} ${y}L${slope(0.12, 30).join('L')}H${shadedEdge}V${y}Z`,
      hsl(hue - 25, 65, 24, 0.42),
    );
  });
}

function pine(brush: Brush, x: number, y: number, scale: number, colour: string): void {
  brush.at(x, y, scale, 0, () => {
    brush.fill('M0-100l13 28h-6l14 27h-8l17 33H3V4H-3V-12H-30l17-33h-8l14-27h-6Z', colour);
  });
}

function camp(brush: Brush, shade: string): void {
  brush.fill('M0 735Q230 740 350 820T640 900H0ZM1200 790Q1040 800 930 900H1200Z', shade);
  pine(brush, 45, 780, brush.near(3.3, 0.3), shade);
  pine(brush, 135, 780, brush.near(2.1, 0.2), shade);
  pine(brush, 1150, 830, brush.near(2.3, 0.3), shade);
  pine(brush, 1075, 850, brush.near(1.3, 0.2), shade);
  brush.glow(310, 858, 120, '#ff9b3d99', '#ff9b3d00');
  brush.at(165, 868, 1, 0, () => {
    brush.fill('M-10-84L-74-76L-116-6L-62 0Z', '#d9553f');
    brush.fill('M-10-84L-66 0H52Z', '#ffab4a');
    brush.fill('M-10-58L-30 0H14Z', '#fff0b0');
  });
  brush.at(310, 872, 1, 0, () => {
    brush.line('M-22 4L22-4M-22-4L22 4', 7, '#6b3524');
    brush.fill('M0-4C-30-8-14-34-2-54C0-36 30-10 0-4', '#ff7a2e');
    brush.fill('M0-4C-14-6-6-20 0-30C2-20 14-6 0-4', '#ffe680');
  });
}
