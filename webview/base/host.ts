import { type HostLink, type ToHost, type ToPage, ToPageSchema } from '../../src/common/messages';
import { openLink } from './editor';
import { canBeSeen, watchVisibility } from './visibility';

/** A panel's link, over which it also tells whether it is seen and has the keyboard. */
export function connect(): HostLink {
  const link = openLink<ToHost, ToPage>(ToPageSchema);
  const tellPresence = (): void =>
    link.send({ type: 'presence', isSeen: canBeSeen(), hasFocus: document.hasFocus() });
  watchVisibility(tellPresence);
  for (const type of ['focus', 'blur']) window.addEventListener(type, tellPresence);
  tellPresence();
  return link;
}
