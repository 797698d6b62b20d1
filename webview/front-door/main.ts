import { msUntilNextMinute } from '../../src/common/calendar';
import { type DoorContent, type FromDoor, ToDoorSchema } from '../../src/common/frontDoor';
import { openLink, readBoot, tellTimeZone } from '../base/editor';
import '../ui/base.css';
import { Door } from './door';

/** A press here may add a row or take one away. Nothing moves until a double click, or a held Enter, is over. */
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
for (const type of ['pointerdown', 'click'])
  document.addEventListener(type, () => (heldUntil = performance.now() + CLICK_MS));
document.body.append(door.element);
link.send({ type: 'ready' });
tellTimeZone(link);
