import * as v from 'valibot';
import type { WebviewApi } from 'vscode-webview';
import { type Boot, BOOT_ELEMENT, BootSchema } from '../../src/common/boot';
import { Link } from '../../src/common/link';
import { type HostLink, type ToHost, type ToPage, ToPageSchema } from '../../src/common/messages';
import { useLanguage } from '../../src/common/language';
import { canBeSeen, watchVisibility } from './visibility';

let api: WebviewApi<unknown> | undefined;
const editor = (): WebviewApi<unknown> => (api ??= acquireVsCodeApi());

export function readBoot(): Boot {
  return v.parse(BootSchema, JSON.parse(document.getElementById(BOOT_ELEMENT)?.textContent ?? ''));
}

/** Loads the translations and opens the link. The host is silent until it is sent `ready`. */
export function connect(): HostLink {
  const { translations, opening } = readBoot();
  useLanguage(document.documentElement.lang, translations);
  const link = new Link<ToHost, ToPage>(ToPageSchema, (message) => editor().postMessage(message));
  window.addEventListener('message', (event) => link.receive(event.data));
  const tellPresence = (): void =>
    link.send({ type: 'presence', isSeen: canBeSeen(), hasFocus: document.hasFocus() });
  watchVisibility(tellPresence);
  for (const type of ['focus', 'blur']) window.addEventListener(type, tellPresence);
  tellPresence();
  // By then the caller is listening. A page that is rebuilt in its panel is past its opening.
  queueMicrotask(() => {
    if (editor().getState() !== undefined) return;
    keepInPanel('opened');
    for (const message of opening) link.receive(message);
  });
  return link;
}

export function assetUrl(path: string): string {
  return `${readBoot().assets}/${path}`;
}

/** The editor keeps this for the panel while it is hidden, and over a restart. */
export function keepInPanel(state: unknown): void {
  editor().setState(state);
}
