import { HEIGHT, hsl, oval, repeat, WIDTH, type Brush, type Spot } from './brush';
import { festiveHue, hill, rays } from './motifs';

const FISH: Spot[] = [
  [110, 480, 1],
  [330, 560, 1.5],
  [560, 470, 0.9],
  [720, 610, 1.2],
  [900, 500, 0.8],
  [110, 90, 0.7],
];
const JELLYFISH: Spot[] = [
  [1080, 130, 1.25],
  [920, 70, 0.7],
  [1120, 410, 0.8],
];

export function paintReef(brush: Brush): void {
  const hue = brush.between(0, 360);
  const sea = brush.blend(380, -60, 760, 900, '#8ff0e2', '#1fb2d0', '#136bb4', '#1b2a78');
  brush.box(0, 0, WIDTH, HEIGHT, sea);
  rays(brush, brush.near(380, 80), -220, 44, '#ffffff17');
  brush.fill(hill(brush, 640, 50).outline, '#123f8c66');
  repeat(46, (_, along) => {
    const [x, y] = [brush.near(30 + 330 * along, 40), brush.near(230 + 150 * along ** 2, 55)];
    brush.at(x, y, brush.between(0.8, 1.2), along * 0.7, () => {
      brush.fill('M12 0Q2-8-8-1L-14-5V5L-8 1Q2 8 12 0', '#fff6c9');
    });
  });
  brush.at(brush.near(620, 30), brush.near(240, 20), 1.15, brush.near(-0.08, 0.08), () => {
    whale(brush);
  });
  JELLYFISH.forEach(([x, y, scale], index) => {
    brush.at(brush.near(x, 25), brush.near(y, 15), scale, brush.near(0, 0.3), () => {
      jellyfish(brush, 300 + 35 * index);
    });
  });

  repeat(16, (_, along) =>
    weed(brush, brush.near(WIDTH * along, 30), 130 + 900 * (along - 0.5) ** 2),
  );
  const { top, outline } = hill(brush, 820, 18);
  brush.fill(outline, brush.blend(0, 760, 300, 1300, '#fbe3a6', '#c99a76', '#6b5a96'));
  repeat(7, (index, along) => {
    const x = brush.near(60 + 1080 * along, 30);
    brush.at(x, top(x) + 22, brush.between(0.9, 1.3), 0, () => {
      coral(brush, 4, 290 + ((hue + 47 * index) % 110));
    });
    brush.at(x + 85, brush.near(868, 10), brush.between(0.7, 1.1), brush.between(0, 6), () => {
      if (index % 2 === 0) starfish(brush, festiveHue(hue + index / 2));
      else brush.fill(oval(0, 0, 24, 15) + oval(30, 14, 11, 8), hsl(230 + 20 * index, 22, 48));
    });
  });
  FISH.forEach(([x, y, scale], index) => {
    brush.at(brush.near(x, 25), brush.near(y, 20), scale, brush.near(0, 0.25), () => {
      fish(brush, 300 + ((hue + 47 * index) % 105));
    });
  });
  repeat(36, () => {
    const bubble = oval(brush.between(0, WIDTH), brush.between(0, 700), brush.between(3, 10));
    brush.fill(bubble, '#fff2');
    brush.line(bubble, 1.5, '#fff9');
  });
}

function whale(brush: Brush): void {
  const body =
    'M230 0C230-80 120-96 20-76C-70-58-130 0-190-36C-190-66-208-88-236-96C-238-72-230-54-218-42' +
    'C-240-46-262-38-278-20C-250-10-226-10-206-16C-150 60-40 92 70 88C160 84 230 60 230 0Z';
  brush.within(body, () => {
    brush.box(-300, -100, 560, 200, brush.blend(0, -90, 0, 70, '#3f6fc4', '#1c3580'));
    brush.fill('M240 8Q170 44 110 30Q-20 70-150 30V100H240Z', '#cfe8f7');
    repeat(4, (fold) => {
      brush.line(`M230 ${24 + 12 * fold}Q90 ${62 + 14 * fold}-70 ${58 + 9 * fold}`, 2, '#8fb6d9');
    });
    repeat(16, () => {
      brush.disc(brush.between(-40, 170), brush.between(-70, -30), brush.between(2, 5), '#fff4');
    });
  });
  brush.fill('M70 40C60 90 20 124-26 132C-20 96-6 62 14 40Z', '#1c3580');
  brush.disc(128, 6, 9, '#fff');
  brush.disc(130, 6, 5.5, '#0c1440');
}

function fish(brush: Brush, hue: number): void {
  const body = 'M52 0C30-42-26-38-46 0C-26 38 30 42 52 0Z';
  const fins = 'M-38 0L-74-28Q-62 0-74 28ZM20-26Q-8-58-30-18ZM10 26Q-8 50-20 22Z';
  brush.fill(fins, hsl(hue + 30, 100, 66));
  brush.within(body, () => {
    brush.fill(body, brush.blend(0, -30, 0, 30, hsl(hue, 95, 54), hsl(hue + 15, 100, 66)));
    brush.line('M16-36Q6 0 16 36M-16-36Q-24 0-16 36', brush.between(5, 12), '#fffaf0');
  });
  brush.disc(33, -6, 6.5, '#fff');
  brush.disc(34, -6, 3.8, '#14183c');
}

function jellyfish(brush: Brush, hue: number): void {
  brush.glow(0, -10, 100, hsl(hue, 100, 85, 0.45), hsl(hue, 100, 85, 0));
  repeat(6, (arm) => {
    const curl = `q${brush.near(0, 18)} 20 0 40t0 40t0 ${brush.between(15, 45)}`;
    brush.line(`M${13 * arm - 32} 2${curl}`, 3.5, hsl(hue, 100, 86, 0.85));
  });
  const bell = brush.blend(0, -55, 0, 10, hsl(hue, 100, 92), hsl(hue, 90, 70));
  brush.fill(`M-48 0C-52-70 52-70 48 0${'q-12 14-24 0'.repeat(4)}Z`, bell);
}

function weed(brush: Brush, x: number, height: number): void {
  const colour = hsl(brush.between(120, 175), 62, brush.between(32, 48));
  const phase = brush.between(0, 6);
  for (let rise = 0, side = 1; rise < height; rise += 17, side = -side) {
    brush.at(x + 13 * Math.sin(rise / 45 + phase), 840 - rise, 1.1 - rise / 900, side * 0.6, () => {
      brush.fill('M0 6Q-16-22 0-52Q16-22 0 6', colour);
    });
  }
}

function coral(brush: Brush, forks: number, hue: number): void {
  brush.line('M0 0V-40', 17, hsl(hue, 88, 76 - 5 * forks));
  if (forks === 0) return;
  for (const side of [-1, 1]) {
    brush.at(0, -40, brush.between(0.68, 0.84), side * brush.between(0.3, 0.65), () => {
      coral(brush, forks - 1, hue);
    });
  }
}

function starfish(brush: Brush, hue: number): void {
  repeat(5, (arm) => {
    brush.at(0, 0, 1, (arm * 2 * Math.PI) / 5, () => {
      brush.fill('M-10 0L-3-27Q0-32 3-27L10 0Z', hsl(hue, 78, 52));
      brush.disc(0, -14, 2, '#fff');
    });
  });
}
