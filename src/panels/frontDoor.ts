import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { type DoorContent, type FromDoor, FromDoorSchema } from '../common/frontDoor';
import { Link } from '../common/link';
import { copy } from '../notices';
import type { Runs } from '../runs/activate';
import { shelvedOf } from '../runs/shelved';
import { longestStreak } from '../scores/days';
import type { Scores } from '../scores/scores';
import { pageHtml, pageOptions, type Site } from './html';

/** A disk that a build keeps busy holds the view up for no longer. */
const DISK_PATIENCE_MS = 500;

/** The view above the scores. While it is hidden it has no page, and is told nothing. */
export async function showFrontDoor(
  view: vscode.WebviewView,
  site: Site,
  scores: Scores,
  { shelf, refresh }: Runs,
): Promise<void> {
  const { webview } = view;
  const { executeCommand } = vscode.commands;
  const link = new Link<DoorContent, FromDoor>(
    FromDoorSchema,
    (one) => void webview.postMessage(one),
  );
  const content = (): DoorContent => ({
    type: 'content',
    challenge: scores.challenge(),
    longestStreak: longestStreak(scores.ledger().days),
    shelf: shelf.shelved().map(shelvedOf),
  });
  const tell = (): void => {
    if (view.visible) link.send(content());
  };
  const catchUp = (): Promise<void> => {
    scores.catchUp();
    return refresh();
  };

  link.on('ready', tell);
  link.on('timeZone', ({ timeZone }) => scores.followTimeZone(timeZone));
  link.on('play', (plays) => void executeCommand('arcade.playListed', { plays }));
  link.on('playDaily', ({ game }) => void executeCommand('arcade.playDaily', game));
  link.on('discard', (plays) => void executeCommand('arcade.discardRun', { plays }));
  link.on('copy', ({ text }) => copy(text));
  shelf.listeners.add(tell);
  const events = vscode.Disposable.from(
    { dispose: () => shelf.listeners.delete(tell) },
    scores.onDidChange(tell),
    webview.onDidReceiveMessage((data) => link.receive(data)),
    view.onDidChangeVisibility(() => view.visible && catchUp()),
  );
  view.onDidDispose(() => void events.dispose());

  // Otherwise the shelf would come a moment after the tiles, and move them.
  const isRead = new Promise((resolve) => {
    setTimeout(resolve, DISK_PATIENCE_MS);
    void catchUp().then(resolve);
  });
  const opening = isRead.then(() => [content()]);
  const html = await pageHtml(webview, site, { title: t('Arcade'), bundle: 'front-door' }, opening);
  // Each of these loads the page, unless the other follows at once.
  webview.options = pageOptions(site.extension);
  webview.html = html;
}
