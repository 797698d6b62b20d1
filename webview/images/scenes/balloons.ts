import { HEIGHT, hsl, oval, repeat, WIDTH, type Brush, type Spot } from './brush';
import { birds, cloud, festiveHue, hill, rays } from './motifs';

const ENVELOPE = 'M-20 128C-50 90-100 58-100 0A100 100 0 0 1 100 0C100 58 50 90 20 128Z';

const CLOUDS: Spot[] = [
  [100, 420, 1.2],
  [590, 120, 1],
  [1130, 260, 1.3],
  [700, 460, 0.9],
];
const BALLOONS: Spot[] = [
  [620, 270, 0.45],
  [100, 250, 0.36],
  [1000, 350, 0.4],
  [830, 170, 1.02],
  [360, 220, 1.45],
];

export function paintBalloons(brush: Brush): void {
  const hue = brush.between(0, 360);
  const sky = brush.blend(760, -80, 560, 600, '#2377d4', '#6cc4f2', '#d6f1f2', '#ffe7b3');
  brush.box(0, 0, WIDTH, HEIGHT, sky);
  rays(brush, 95, 95, 26, '#ffffff1f');
  brush.glow(95, 95, 260, '#fff6c8', '#fff0b055', '#fff0b000');
  brush.disc(95, 95, 58, '#ffe066');
  for (const [x, y, scale] of CLOUDS) {
    cloud(brush, brush.near(x, 30), brush.near(y, 15), scale, ['#fff', '#fff', '#d5e6fa']);
  }
  birds(brush, brush.near(1020, 20), 55, '#173a6b');

  brush.fill(hill(brush, 520, 34).outline, brush.blend(0, 470, 0, 600, '#7fa9d6', '#b5dcd6'));
  const meadow = hill(brush, 585, 24);
  brush.fill(meadow.outline, brush.blend(0, 0, WIDTH, 0, '#d9d465', '#84c55c', '#3da06a'));
  repeat(13, (_, along) => {
    const x = brush.near(20 + 1160 * along, 35);
    tree(brush, x, meadow.top(x) + brush.between(8, 40), brush.between(0.6, 1));
  });
  const fields = hill(brush, 690, 18);
  const [millX, houseX] = [brush.near(1030, 50), brush.near(180, 60)];
  windmill(brush, millX, fields.top(millX) + 12);
  house(brush, houseX, fields.top(houseX) + 8);
  brush.within(fields.outline, () => flowerRows(brush, hue));

  BALLOONS.forEach(([x, y, scale], index) => {
    brush.at(brush.near(x, 20), brush.near(y, 20), scale, brush.near(0, 0.06), () => {
      balloon(brush, festiveHue(hue + index), index % 2 === 0);
    });
  });
}

function balloon(brush: Brush, hue: number, twoTone: boolean): void {
  brush.line('M-19 128L-12 156M19 128L12 156M0 128V156', 1.6, '#4b3324');
  brush.fill('M-15 154H15L12 176H-12Z', '#9a6234');
  brush.line('M-15 155H15', 4, '#6b3f1f');
  brush.within(ENVELOPE, () => {
    [101, 80, 50, 17].forEach((half, gore) => {
      const plain = twoTone && gore % 2 === 1;
      brush.fill(
        `M${-half / 5} 128C${-half / 2} 90 ${-half} 58 ${-half} 0A${half} 101 0 0 1 ${half} 0` +
          `C${half} 58 ${half / 2} 90 ${half / 5} 128Z`,
        plain ? '#fff7e6' : hsl(hue + 6 * gore, 88, gore % 2 ? 76 : 54),
      );
    });
    brush.line('M-100 42Q0 78 100 42', 11, '#2c2a6b');
    repeat(9, (_, along) => {
      brush.disc(-100 + 200 * along, 42 + 72 * along * (1 - along), 3, '#ffe9a8');
    });
    brush.box(-30, 116, 60, 14, '#2c2a6b');
    brush.glow(-40, -45, 200, '#ffffff55', '#ffffff00', '#1a124055');
  });
}

function flowerRows(brush: Brush, hue: number): void {
  const focus = brush.near(620, 80);
  brush.box(0, 600, WIDTH, 300, brush.blend(0, 660, 0, HEIGHT, '#4f9e4a', '#1f6b3c'));
  repeat(21, (row) => {
    const foot = focus + (row - 10) * 170;
    const rowHue = 285 + ((hue + 47 * row) % 130);
    brush.fill(`M${focus} 560L${foot - 62} ${HEIGHT}h124Z`, hsl(rowHue, 82, 58));
    repeat(70, () => {
      const nearness = brush.between(0.3, 1.02);
      const x = focus + (brush.near(foot, 62) - focus) * nearness;
      const colour = hsl(brush.near(rowHue, 8), 92, brush.between(48, 80));
      brush.disc(x, 560 + 340 * nearness, 8 * nearness ** 1.5, colour);
    });
  });
}

function tree(brush: Brush, x: number, y: number, scale: number): void {
  const hue = brush.between(95, 160);
  brush.at(x, y, scale, 0, () => {
    brush.line('M0 0V-20', 5, '#5b3d26');
    const leaves = brush.blend(-20, -60, 20, -10, hsl(hue, 50, 46), hsl(hue + 15, 55, 24));
    brush.fill(oval(0, -38, brush.between(13, 24), 28), leaves);
  });
}

function house(brush: Brush, x: number, y: number): void {
  brush.at(x, y, 1.1, 0, () => {
    brush.fill('M-56 8V-42L-26-70L4-42H64V8Z', '#fff4de');
    brush.fill('M-26-72H44L72-38H4ZM22-84h12v14H22Z', '#cf4a38');
    brush.fill('M-35 8V-26h18V8ZM14-28h14v14H14ZM40-28h14v14H40Z', '#35629b');
  });
}

function windmill(brush: Brush, x: number, y: number): void {
  brush.at(x, y, 1, 0, () => {
    brush.fill('M-42 6L-24-130H24L42 6Z', brush.blend(-40, 0, 40, 0, '#fff6e2', '#cdb497'));
    brush.fill('M-30-128Q0-184 30-128ZM-11 6V-26a11 11 0 0 1 22 0V6Z', '#a23b30');
    const turn = brush.between(0.3, 1.2);
    repeat(4, (sail) => {
      brush.at(0, -132, 1, turn + (sail * Math.PI) / 2, () => {
        brush.box(26, 0, 80, 24, '#fffdf4');
        brush.line('M0 0H106V24H26V0M46 0V24M66 0V24M86 0V24', 3, '#6b4226');
      });
    });
  });
}
