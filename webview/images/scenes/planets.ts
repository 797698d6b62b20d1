import { HEIGHT, hsl, oval, repeat, WIDTH, type Brush, type Spot } from './brush';
import { festiveHue, halo, stars } from './motifs';

const NEBULAE: Spot[] = [
  [1100, 80, 520],
  [520, 60, 380],
  [60, 700, 480],
  [1000, 720, 420],
];
const MOONS: Spot[] = [
  [400, 95, 44],
  [1090, 550, 62],
  [110, 470, 48],
  [720, 690, 40],
];

export function paintPlanets(brush: Brush): void {
  const turn = brush.between(0, 6);
  const hue = festiveHue(turn);
  brush.box(0, 0, WIDTH, HEIGHT, '#120f3d');
  NEBULAE.forEach(([x, y, radius], index) => {
    const tint = brush.near(320 - 45 * index, 15);
    brush.glow(x, y, radius, hsl(tint, 85, 52, 0.7), hsl(tint, 85, 42, 0.25), hsl(tint, 85, 40, 0));
  });
  stars(brush, 300, 1400);
  halo(brush, 60, 60, 62, '#ff9d5c0c');
  repeat(7, (orbit) => brush.line(oval(60, 60, 342 + 165 * orbit), 2, '#cfd8ff40'));
  brush.glow(60, 60, 290, '#ffb347', '#ff8a3daa', '#ff5c5c00');
  brush.glow(60, 60, 150, '#fffbe6', '#ffe985', '#ffb838');

  MOONS.forEach(([x, y, radius], index) => {
    brush.at(brush.near(x, 25), brush.near(y, 20), radius / 100, 0, () => {
      globe(brush, festiveHue(turn + index + 1), () => craters(brush));
    });
  });
  brush.at(brush.near(760, 20), brush.near(370, 20), 1.75, brush.near(-0.35, 0.1), () => {
    ringedPlanet(brush, hue);
  });
  brush.at(brush.near(1090, 30), brush.near(130, 30), 1, brush.near(0.25, 0.1), () => {
    brush.fill(
      'M0-15L-300-30L-210-4L-330 6L-200 14L-260 34L0 15Z',
      brush.blend(0, 0, -320, 0, '#c9fbff', '#5ad1ff00'),
    );
    brush.glow(0, 0, 34, '#fff', '#d9fcff', '#8ae6ff00');
  });
  repeat(15, (_, along) => {
    const [x, y] = [brush.near(760 + 430 * along, 20), brush.near(880 - 190 * along ** 2, 40)];
    brush.at(x, y, brush.between(0.4, 1.2), brush.between(0, 6), () => {
      brush.fill('M-22-6L-8-20L14-16L24 2L10 19L-14 16Z', hsl(250 + 130 * along, 22, 58));
      brush.fill(oval(-5, -4, 6) + oval(9, 7, 3.5), '#0004');
    });
  });
  brush.at(270, 1370, 6.4, 0, () => {
    brush.glow(0, 0, 108, ...Array<string>(9).fill('#8fe3ff'), '#8fe3ff00');
    globe(brush, 205, () => {
      repeat(70, (patch) => {
        const [x, y] = [brush.between(-60, 60), brush.between(-100, -70)];
        if (patch < 45) brush.line(`M${x} ${y}h${brush.between(1, 8)}`, 4.5, hsl(110 + x, 52, 52));
        else brush.line(`M${x} ${y}h${brush.between(3, 10)}`, 1.3, '#fffc');
      });
    });
  });
  brush.at(brush.near(330, 20), brush.near(470, 15), 1.05, brush.near(0.55, 0.15), () => {
    rocket(brush);
  });
}

function globe(brush: Brush, hue: number, surface: () => void): void {
  brush.within(oval(0, 0, 100), () => {
    brush.disc(0, 0, 100, hsl(hue, 72, 60));
    surface();
    brush.glow(-45, -45, 175, '#ffffff44', '#ffffff00', '#0d0a35bb');
  });
}

function craters(brush: Brush): void {
  repeat(11, () => {
    brush.disc(brush.near(0, 85), brush.near(0, 85), brush.between(10, 26), '#1a0f4033');
  });
}

function ringedPlanet(brush: Brush, hue: number): void {
  const rings = (): void => {
    repeat(4, (ring) => {
      const radius = 134 + 17 * ring;
      brush.line(oval(0, 0, radius, radius * 0.27), 9 - ring * 1.6, hsl(45 - 14 * ring, 80, 80));
    });
  };
  rings();
  globe(brush, hue, () => {
    repeat(10, (_, along) => {
      const y = 200 * along - 110;
      const colour = hsl(hue - 25 + 45 * along, 78, brush.between(48, 78));
      brush.line(`M-105 ${y}Q0 ${y + 36} 105 ${y}`, brush.between(8, 20), colour);
    });
    brush.fill(oval(brush.near(0, 40), -42, 20, 10), hsl(hue - 30, 80, 50));
  });
  brush.within('M-220 0H220V120H-220Z', rings);
}

function rocket(brush: Brush): void {
  const hull = 'M0-120C44-76 46 10 26 62H-26C-46 10-44-76 0-120Z';
  brush.fill(
    'M-20 66Q-34 120 0 210Q34 120 20 66Z',
    brush.blend(0, 66, 0, 210, '#ffe066', '#ff7a2e', '#ff3d6e33'),
  );
  brush.fill('M-10 66Q-16 100 0 136Q16 100 10 66Z', '#fffbe6');
  brush.fill('M-30 0Q-72 36-62 92L-22 56H22L62 92Q72 36 30 0Z', '#e63e55');
  brush.box(-20, 58, 40, 12, '#5a5f8a');
  brush.within(hull, () => {
    brush.fill(hull, brush.blend(-36, 0, 36, 0, '#fff', '#f1f0fa', '#a9acd4'));
    brush.fill(oval(0, -118, 60, 48), '#e63e55');
  });
  brush.disc(0, -26, 21, '#5a5f8a');
  brush.disc(0, -26, 15, brush.blend(-10, -40, 10, -12, '#d5fbff', '#2aa3e8'));
  brush.line('M0 28V80', 7, '#c42c48');
}
