import * as vscode from 'vscode';
import { tabOf, viewTypeOf } from '../panels/tabs';
import type { GameId } from '../common/catalog';
import type { RunResult, Standings } from '../common/results';
import { dayOf } from '../common/deal';
import { entryOf } from './entries';
import { exportScores, importScores } from './fileCommands';
import { Folder } from '../storage/folder';
import { storageFailureNotice, tellKeptAside } from './notices';
import { OpenRuns } from './openRuns';
import { offerUndoOfReset, resetScores, undoResetScores } from './resetCommands';
import { ResetCopies } from './resetCopies';
import type { Row } from './rows';
import { RunJournal } from './runJournal';
import { Sidebar, VIEW_ID } from './sidebar';
import { standingsOf } from './standings';
import { nowInSeconds, SYNCED_KEY } from './storage';
import { ScoreStore } from './store';

/** Global state has no change event, so after a write we look whether it was overwritten. */
const RECHECK_DELAYS_MS = [250, 750, 2000, 5000, 15_000];
/** A tab on its way to another group is in none for a moment. */
const TABS_SETTLE_MS = 500;
/** How often a window tells the others that its open runs are not abandoned. */
const KEEP_ALIVE_MS = 60_000;

export interface Scores {
  standings(game: GameId): Standings;
  readonly onDidChange: vscode.Event<void>;
  /** A page's word on its run: at each change of score, and `final` when the run is over. */
  report(result: RunResult, final: boolean): void;
  panelClosed(game: GameId): void;
  /** Resolves once everything reported so far has been handed to the editor's storage. */
  flush(): Promise<void>;
}

export function activateScores(
  context: vscode.ExtensionContext,
  play: (game: GameId, variation?: string) => void,
): Scores {
  const folder = (name: string): Folder =>
    new Folder(vscode.Uri.joinPath(context.globalStorageUri, name));
  const failed = storageFailureNotice();
  const changed = new vscode.EventEmitter<void>();
  const copies = new ResetCopies(folder('resets'));
  const journal = new RunJournal(folder('runs'), failed);
  const recheck = timers(RECHECK_DELAYS_MS, () => store.refresh());
  const tidyJournal = timers(RECHECK_DELAYS_MS.slice(-1), () => journal.forgetEnded());
  const keepAlive = timers([KEEP_ALIVE_MS], noteOpenRuns);
  const checkTabs = timers([TABS_SETTLE_MS], () =>
    runs.endThoseWithoutTab((game) => tabOf(viewTypeOf(game)) !== undefined),
  );
  let savingCopies = Promise.resolve();

  const store: ScoreStore = new ScoreStore(context.globalState, {
    changed: () => changed.fire(),
    wrote: recheck.restart,
    keptAside: (reason) => void tellKeptAside(reason, () => store.keptAside),
    resetElsewhere: (before, resetAt) => {
      savingCopies = savingCopies
        .then(async () => {
          // A reset made in another window of this machine has its copy, and was told of there.
          const isNews = await copies.save(before, resetAt);
          if (isNews && before.entries.some(({ at }) => at <= resetAt)) {
            offerUndoOfReset('elsewhere', store, copies);
          }
        })
        .catch(failed);
    },
    failed,
  });
  const runs: OpenRuns = new OpenRuns(context.workspaceState, {
    reported: (report) => {
      if (report.ended) {
        journal.note(report, nowInSeconds());
        store.record(entryOf(report.result, report.at));
        tidyJournal.restart();
      }
      noteOpenRuns();
    },
    failed,
  });

  function noteOpenRuns(): void {
    const open = runs.open();
    for (const report of open) journal.note(report, nowInSeconds());
    if (open.length > 0) keepAlive.restart();
  }

  async function recordRunsLeftBehind(): Promise<void> {
    for (const { result, at } of await journal.leftBehind(nowInSeconds())) {
      if (runs.open().some((report) => report.result.id === result.id)) continue;
      if (at > store.ledger.resetAt) store.record(entryOf(result, at));
      journal.takeOver(result.id);
      tidyJournal.restart();
    }
  }

  let shownDay = dayOf(new Date());
  function catchUp(): void {
    store.refresh();
    recordRunsLeftBehind().catch(failed);
    const today = dayOf(new Date());
    if (today !== shownDay) changed.fire();
    shownDay = today;
  }

  const view = vscode.window.createTreeView(VIEW_ID, {
    treeDataProvider: new Sidebar(context.extensionUri, () => store.ledger, changed.event),
  });
  const commands = {
    showScores: () => {
      catchUp();
      return vscode.commands.executeCommand(`${VIEW_ID}.focus`);
    },
    playListed: (row?: Row) => row?.plays && play(row.plays.game, row.plays.variation),
    exportScores: () => exportScores(store),
    importScores: () => importScores(store),
    resetScores: () => resetScores(store, copies),
    undoResetScores: () => undoResetScores(store, copies),
  };
  context.subscriptions.push(
    changed,
    recheck,
    tidyJournal,
    keepAlive,
    checkTabs,
    view,
    view.onDidChangeVisibility(({ visible }) => visible && catchUp()),
    vscode.window.onDidChangeWindowState(({ focused }) => focused && catchUp()),
    vscode.window.tabGroups.onDidChangeTabs(checkTabs.restart),
    vscode.window.tabGroups.onDidChangeTabGroups(checkTabs.restart),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`arcade.${name}`, run),
    ),
  );
  context.globalState.setKeysForSync([SYNCED_KEY]);
  catchUp();
  noteOpenRuns();
  checkTabs.restart();

  return {
    standings: (game) => standingsOf(store.ledger, game, dayOf(new Date())),
    onDidChange: changed.event,
    report: (result, final) => runs.report({ result, at: nowInSeconds(), ended: final }),
    panelClosed: (game) => runs.end(game),
    flush: async () => {
      await Promise.all([store.flush(), runs.flush(), journal.flush(), savingCopies]);
    },
  };
}

function timers(
  delays: readonly number[],
  action: () => void,
): Record<'restart' | 'dispose', () => void> {
  let running: ReturnType<typeof setTimeout>[] = [];
  const dispose = (): void => running.forEach(clearTimeout);
  const restart = (): void => {
    dispose();
    running = delays.map((delay) => setTimeout(action, delay));
  };
  return { dispose, restart };
}
