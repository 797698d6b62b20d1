import { msUntilNextMinute } from '../../src/common/calendar';
import { type DoorContent, type FromDoor, ToDoorSchema } from '../../src/common/frontDoor';
import { openLink, readBoot, tellTimeZone } from '../base/editor';
import '../ui/base.css';
import { Door } from './door';

/** A click here pauses the game, which may add a row. Nothing moves until a double click is over. */
const CLICK_MS = 600;

const link = openLink<FromDoor, DoorContent>(ToDoorSchema);
const door = new Door(link.send, readBoot().hasCamera);
let content: DoorContent | undefined;
let heldUntil = 0;
let timer: number | undefined;

function draw(): void {
  const heldMs = heldUntil - performance.now();
  if (content && heldMs <= 0) door.show(content);
  clearTimeout(timer);
  timer = window.setTimeout(draw, heldMs > 0 ? heldMs : msUntilNextMinute());
}

link.on('content', (told) => {
  content = told;
  draw();
});
document.addEventListener('pointerdown', () => (heldUntil = performance.now() + CLICK_MS));
document.body.append(door.element);
link.send({ type: 'ready' });
tellTimeZone(link);
