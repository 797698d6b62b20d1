import { placesOf } from '../../webview/base/grid';
import { solve } from '../../webview/games/nonogram/rules/solver';
import type { Facts, Panel } from '../support/panel';

function cluesIn({ rows, columns }: Facts): number[][] {
  return `${rows}/${columns}`.split('/').map((clue) => clue.split(',').map(Number).filter(Boolean));
}

/** Plays a nonogram by what its page shows. */
export class NonogramPage {
  constructor(readonly panel: Panel) {}

  cell(x: number, y: number) {
    return this.panel.frame.locator(`[data-cell="${x},${y}"]`);
  }

  /** Each row as text: `#` is filled, `x` crossed out and `.` open. */
  async marks(): Promise<string[]> {
    await this.panel.nextFrame();
    return this.panel.frame
      .locator('[role="row"]:has([data-cell])')
      .evaluateAll((rows) =>
        rows.map((row) =>
          [...row.querySelectorAll('[data-cell]')]
            .map(({ dataset }) => ({ filled: '#', crossed: 'x' })[dataset.mark] ?? '.')
            .join(''),
        ),
      );
  }

  /** Each row as it will be. */
  async answer(): Promise<string[]> {
    const clues = cluesIn(await this.panel.waitFor(({ rows }) => rows));
    const [size, { cells }] = [clues.length / 2, solve(clues)];
    const all = placesOf(size).map((place) => (cells[place] ? '#' : '.'));
    return all.join('').match(new RegExp(`.{${size}}`, 'g'))!;
  }

  async middleOf(x: number, y: number): Promise<[number, number]> {
    const box = (await this.cell(x, y).boundingBox())!;
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  async drag(from: [number, number], to: [number, number], button: 'left' | 'right' = 'left') {
    const { mouse } = this.panel.frame.page();
    const [start, end] = [await this.middleOf(...from), await this.middleOf(...to)];
    await mouse.move(...start);
    await mouse.down({ button });
    await mouse.move(...end);
    await mouse.up({ button });
  }

  /** Drags over each run that is not begun yet, or only over the first so many. */
  async fillRuns(most = Infinity): Promise<void> {
    await this.panel.settle();
    const [answer, marks] = [await this.answer(), await this.marks()];
    const runs = answer.flatMap((row, y) =>
      [...row.matchAll(/#+/g)].map(({ index: x, 0: run }) => ({ x, y, last: x + run.length - 1 })),
    );
    for (const { x, y, last } of runs.filter(({ x, y }) => marks[y][x] !== '#').slice(0, most))
      await this.drag([x, y], [last, y]);
  }

  async solve(): Promise<Facts> {
    await this.fillRuns();
    return this.panel.waitFor({ phase: 'over' });
  }
}
