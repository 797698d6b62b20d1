import type { Panel, Point } from '../support/panel';
import { until } from '../support/until';

/** The jigsaw as the page contract shows it, and as a screen reader hears it. */
export class JigsawPage {
  constructor(readonly panel: Panel) {}

  /** Asks for a hint: a point to grab and where to drop it, in the page's pixels. */
  async hint(): Promise<Point[]> {
    await this.panel.press('t');
    return this.shownHint();
  }

  async shownHint(): Promise<Point[]> {
    const { hint } = await this.panel.waitFor((facts) => facts.hint);
    return hint.split(' ').map((pair) => {
      const [x, y] = pair.split(',').map(Number);
      return { x, y };
    });
  }

  /** The mouse goes by the window, in which a panel's page lies somewhere. */
  async inWindow(...points: Point[]): Promise<Point[]> {
    const origin = await this.panel.frame.locator('html').boundingBox();
    return points.map(({ x, y }) => ({ x: origin.x + x, y: origin.y + y }));
  }

  /** In the page's pixels. */
  board() {
    return this.boxOf('.board');
  }

  boxOf(selector: string): Promise<Point & { width: number; height: number }> {
    return this.panel.frame
      .locator(selector)
      .evaluate((node) => node.getBoundingClientRect().toJSON());
  }

  /** Two fingers on a touchpad, at this point. Their pinch comes as a wheel with Ctrl. */
  async touchpad(at: Point, gesture: { x?: number; y?: number; pinch?: number }): Promise<void> {
    const { mouse, keyboard } = this.panel.frame.page();
    const [{ x, y }] = await this.inWindow(at);
    await mouse.move(x, y);
    if (gesture.pinch) await keyboard.down('Control');
    await mouse.wheel(gesture.x ?? 0, gesture.pinch ?? gesture.y ?? 0);
    await keyboard.up('Control');
    await this.panel.settle();
  }

  async drag(...points: Point[]): Promise<void> {
    const [from, to] = await this.inWindow(...points);
    const { mouse } = this.panel.frame.page();
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
  }

  /** Moves hinted pieces to their places, until no more than so many groups are left. */
  async followHints(groupsLeft = 1, move = (from, to) => this.drag(from, to)): Promise<void> {
    while (Number((await this.panel.read()).groups) > groupsLeft) {
      await move(...(await this.hint()));
      await this.panel.waitFor(({ hint }) => !hint);
    }
  }

  /** Does something, and returns what the screen reader is told of it. */
  async heard(action: () => Promise<unknown>): Promise<string> {
    const status = this.panel.frame.locator('main > [role="status"]');
    await status.evaluate((node) => node.replaceChildren());
    await action();
    return until(() => status.textContent());
  }

  /** With no hint and no look at the board: each piece is tried wherever its shape is needed. */
  async solveByEar(columns: number, rows: number, press = (key) => this.panel.press(key)) {
    const hear = (key) => this.heard(() => press(key));
    const shapeIn = (text) => /top \w+, right \w+, bottom \w+, left \w+/.exec(text)?.[0];
    let said = await hear('ArrowRight');
    const shapes = new Map<number, string>();
    let over = 0;
    const note = (text) => {
      const [row, column] = /row (\d+), column (\d+)/.exec(text).slice(1).map(Number);
      shapes.set((over = (row - 1) * columns + column - 1), shapeIn(text));
    };
    const carryTo = async (place) => {
      while (over !== place) {
        const across = (place % columns) - (over % columns);
        const [sideways, upright] = [across > 0 ? 'Right' : 'Left', place > over ? 'Down' : 'Up'];
        note(await hear(`Arrow${across ? sideways : upright}`));
      }
    };
    while (!said.includes('Congratulations')) {
      const shape = shapeIn(said);
      note(await hear('Enter'));
      for (let place = 0; ; place++) {
        if (place === columns * rows) throw new Error(`No place takes a piece with ${shape}.`);
        if (!shapes.has(place) || shapes.get(place) === shape) await carryTo(place);
        if (shapes.get(place) !== shape) continue;
        said = await hear('Enter');
        if (said.includes('It fits')) shapes.set(place, undefined);
        if (said.includes('It fits')) break;
        note(await hear('Enter'));
      }
    }
  }
}
