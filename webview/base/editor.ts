import * as v from 'valibot';
import type { WebviewApi } from 'vscode-webview';
import { type Boot, BOOT_ELEMENT, BootSchema } from '../../src/common/boot';
import { ownTimeZone } from '../../src/common/calendar';
import { Link } from '../../src/common/link';
import { useLanguage } from '../../src/common/language';

let api: WebviewApi<unknown> | undefined;
const editor = (): WebviewApi<unknown> => (api ??= acquireVsCodeApi());

export function readBoot(): Boot {
  return v.parse(BootSchema, JSON.parse(document.getElementById(BOOT_ELEMENT)?.textContent ?? ''));
}

/** Loads the translations and opens the link. The host is silent until it is sent `ready`. */
export function openLink<Sent, Received extends { type: string }>(
  schema: v.GenericSchema<unknown, Received>,
): Link<Sent, Received> {
  const { translations, opening } = readBoot();
  useLanguage(document.documentElement.lang, translations);
  const link = new Link<Sent, Received>(schema, (message) => editor().postMessage(message));
  window.addEventListener('message', (event) => link.receive(event.data));
  // By then the caller is listening. A page that is rebuilt in its panel is past its opening.
  queueMicrotask(() => {
    if (editor().getState() !== undefined) return;
    keepInPanel('opened');
    for (const message of opening) link.receive(message);
  });
  return link;
}

/** After the first frame, since the zone's name takes a while to look up, and after a journey. */
export function tellTimeZone(link: {
  send(one: { type: 'timeZone'; timeZone: string }): void;
}): void {
  let offset: number | undefined;
  const tell = (): void => {
    if (offset === new Date().getTimezoneOffset()) return;
    offset = new Date().getTimezoneOffset();
    link.send({ type: 'timeZone', timeZone: ownTimeZone() });
  };
  requestAnimationFrame(() =>
    requestAnimationFrame(() => {
      tell();
      window.addEventListener('focus', tell);
    }),
  );
}

export function assetUrl(path: string): string {
  return `${readBoot().assets}/${path}`;
}

/** The editor keeps this for the panel while it is hidden, and over a restart. */
export function keepInPanel(state: unknown): void {
  editor().setState(state);
}
