import * as v from 'valibot';
import * as vscode from 'vscode';
import type { GameId } from '../common/catalog';
import type { ChallengeProgress } from '../common/challenge';
import type { Standings } from '../common/standings';
import { dayOf, TimeZoneSchema, useTimeZone } from '../common/calendar';
import type { Ledger } from './ledger';
import { exportScores, importScores } from './fileCommands';
import type { Folder } from '../storage/folder';
import { storageFailureNotice, tellKeptAside } from './notices';
import { offerUndoOfReset, resetScores, undoResetScores } from './resetCommands';
import { ResetCopies } from './resetCopies';
import { progressOf, standingsOf } from './standings';
import { FORMAT_ONE_KEY, SYNCED_KEY } from './storage';
import { type Report, ScoreStore } from './store';
import { moveToTimeZone } from './timeZone';

/** Global state has no change event, so after a write we look whether it was overwritten. */
const RECHECK_DELAYS_MS = [250, 750, 2000, 5000, 15_000];
const TIME_ZONE_KEY = 'timeZone';

export interface Scores {
  ledger(): Ledger;
  catchUp(): void;
  standings(game: GameId): Standings;
  challenge(): ChallengeProgress;
  followTimeZone(timeZone: string): void;
  readonly onDidChange: vscode.Event<void>;
  enter(reports: readonly Report[]): void;
  readonly storageFailed: (error: unknown) => void;
  /** Resolves once everything reported so far has been handed to the editor's storage. */
  flush(): Promise<void>;
}

export function activateScores(context: vscode.ExtensionContext, resets: Folder): Scores {
  const stored = context.globalState.get(TIME_ZONE_KEY);
  let timeZone = v.is(TimeZoneSchema, stored) ? stored : undefined;
  useTimeZone(timeZone);
  const failed = storageFailureNotice();
  const changed = new vscode.EventEmitter<void>();
  const copies = new ResetCopies(resets);
  let rechecks: ReturnType<typeof setTimeout>[] = [];
  const recheck = (): void => {
    rechecks.forEach(clearTimeout);
    rechecks = RECHECK_DELAYS_MS.map((delay) => setTimeout(() => store.refresh(), delay));
  };
  let savingCopies = Promise.resolve();

  const store: ScoreStore = new ScoreStore(context.globalState, {
    changed: () => changed.fire(),
    wrote: recheck,
    keptAside: (reason) => void tellKeptAside(reason, () => store.keptAside),
    resetElsewhere: (before, resetAt) => {
      savingCopies = savingCopies
        .then(async () => {
          // A reset made in another window of this machine has its copy, and was told of there.
          const isNews = await copies.save(before, resetAt);
          if (isNews && before.entries.some(({ at }) => at <= resetAt))
            offerUndoOfReset('elsewhere', store, copies);
        })
        .catch(failed);
    },
    failed,
  });

  let shownDay = dayOf(new Date());
  function catchUp(): void {
    store.refresh();
    const today = dayOf(new Date());
    if (today !== shownDay) changed.fire();
    shownDay = today;
  }

  const commands = {
    exportScores: () => exportScores(store),
    importScores: () => importScores(store),
    resetScores: () => resetScores(store, copies),
    undoResetScores: () => undoResetScores(store, copies),
  };
  context.subscriptions.push(
    changed,
    { dispose: () => rechecks.forEach(clearTimeout) },
    vscode.window.onDidChangeWindowState(({ focused }) => focused && catchUp()),
    ...Object.entries(commands).map(([name, run]) =>
      vscode.commands.registerCommand(`arcade.${name}`, run),
    ),
  );
  context.globalState.setKeysForSync([SYNCED_KEY, FORMAT_ONE_KEY]);
  catchUp();

  return {
    ledger: () => store.ledger,
    catchUp,
    standings: (game) => standingsOf(store.ledger, game, dayOf(new Date())),
    challenge: () => progressOf(store.ledger, dayOf(new Date())),
    onDidChange: changed.event,
    followTimeZone: (told) => {
      if (told === timeZone) return;
      timeZone = told;
      void context.globalState.update(TIME_ZONE_KEY, told);
      moveToTimeZone(store, told);
      changed.fire();
    },
    enter: (reports) => store.enter(reports),
    storageFailed: failed,
    flush: async () => {
      await Promise.all([store.flush(), savingCopies]);
    },
  };
}
