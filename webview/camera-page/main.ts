import { t } from '@vscode/l10n';
import * as v from 'valibot';
import {
  cameraPageRequests,
  CameraPageSetupSchema,
  ToCameraPageSchema,
} from '../../src/common/camera';
import { JsonLink } from '../../src/common/cameraLink';
import { Capture, type HostEnd } from './capture';
import { View } from './view';
import { useLanguage } from '../../src/common/language';

/** Long enough to read that the camera is off. */
const LINGER_MS = 3000;

const setup = v.parse(
  CameraPageSetupSchema,
  JSON.parse(document.getElementById('setup')?.textContent ?? ''),
);
useLanguage(setup.language, setup.translations);

const address = new URL('link', location.href);
address.protocol = address.protocol.replace('http', 'ws');
const socket = new WebSocket(address);
const link: HostEnd = new JsonLink(ToCameraPageSchema, (text) => {
  if (socket.readyState === WebSocket.OPEN) socket.send(text);
});
const view = new View(setup, () => {
  link.send({ type: 'disconnect' });
  hangUp();
});
let capture: Capture | undefined;

/** The camera goes off first: a link that is already dead takes long to close. */
function hangUp(): void {
  void capture?.stop();
  socket.close();
  view.show('ended', t('The camera is off. You can close this tab.'));
}

const showIdle = (): void =>
  view.show(
    'off',
    t('The camera is off until you turn it on in a game. Leave this tab open for your next wait.'),
  );

link.on('start', (start) => {
  link.send({ type: 'starting', feed: start.feed });
  void capture?.stop();
  capture = new Capture(link, start, view, hangUp);
});
cameraPageRequests.answer(link, 'stop', () => {
  if (capture?.isOn) showIdle();
  return capture?.stop();
});

let wasLinked = false;
socket.addEventListener('open', () => {
  wasLinked = true;
  showIdle();
});
socket.addEventListener('message', ({ data }) => link.receiveText(String(data)));
socket.addEventListener('close', () => {
  hangUp();
  if (wasLinked) setTimeout(() => window.close(), LINGER_MS);
  else view.show('ended', t('This page has no game to lend the camera to. You can close it.'));
});
