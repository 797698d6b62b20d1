import { directionOf, meaningOf, type OwnKeys } from './keyMap';
import type { Receiver } from './actions';

export function listenToKeys(board: HTMLElement, own: OwnKeys, to: Receiver): void {
  let inChord = false;
  /** Of the keys that do not steer. */
  let lastDown: string | undefined;

  document.addEventListener('keydown', (event) => {
    // The key after Ctrl+K or Cmd+K is the editor's too.
    const endsChord = inChord;
    if (event.key !== 'Shift') inChord = (event.ctrlKey || event.metaKey) && event.code === 'KeyK';
    if (event.ctrlKey || event.altKey || event.metaKey || endsChord) return;
    const { target, key } = event;
    const onControl = target instanceof Element && target.matches('button, input');
    if (onControl && !board.contains(target) && (key === 'Enter' || key === ' ')) return;
    const meaning = meaningOf(event, own);
    if (!meaning) return;
    // The editor would see the key too, and act on it.
    event.stopPropagation();
    event.preventDefault();
    if (event.repeat) return;
    if (meaning.type !== 'press') lastDown = event.code;
    to(meaning);
  });

  document.addEventListener('keyup', (event) => {
    const direction = directionOf(event);
    if (direction) to({ input: 'keys', type: 'release', direction });
    if (event.code === lastDown) to({ input: 'keys', type: 'lift' });
    // Firefox clicks a button as Space comes up, whatever became of its going down.
    if (event.key === ' ' && board.contains(document.activeElement)) event.preventDefault();
  });
}
