import * as v from 'valibot';
import * as vscode from 'vscode';
import type { activateCamera } from './camera/activate';
import { playFromCode } from './challenges/playFromCode';
import { Enlargement } from './panels/enlargement';
import { showFrontDoor } from './panels/frontDoor';
import { Keyboard } from './panels/keyboard';
import { Panels } from './panels/panels';
import { Preferences } from './panels/preferences';
import { Placement } from './panels/placement';
import { activateSidebar } from './scores/sidebar';
import { WaitService } from './waits/service';
import type { Files } from './images/files';
import { Images, uriFrom } from './images/images';
import { GAME_IDS, type GameId, GameIdSchema, GAMES } from './common/catalog';
import { activateRuns } from './runs/activate';
import { isShelved } from './runs/shelfRules';
import { activateScores } from './scores/scores';
import type { Folder } from './storage/folder';
import { useLanguage } from './common/language';
import type { Arcade, Started } from './startup';

/** What only a host on Node has. */
interface Computer {
  readonly activateCamera: typeof activateCamera;
  readonly files: Files;
  readonly home: string;
}

type OpenFolder = (uri: vscode.Uri) => Folder;

const PROFILE_KEY = 'runs.profile';
/** What the two bindings of Arcade's key say. */
const KeySchema = v.object({ inTerminal: v.boolean() });

/** A row of the scores or of the shelf. It calls a mode's id `variation`. */
const ListedSchema = v.object({
  plays: v.object({
    game: GameIdSchema,
    variation: v.optional(v.string()),
    run: v.optional(v.string()),
  }),
});

export function activateOn(
  started: Started,
  openFolder: OpenFolder,
  computer: Computer | undefined,
): Arcade {
  const { context } = started;
  useLanguage(vscode.env.language, vscode.l10n.bundle);
  const preferences = new Preferences(context.globalState);
  const folder = (name: string): Folder =>
    openFolder(vscode.Uri.joinPath(context.globalStorageUri, name));
  // Profiles share the global storage, and not the global state.
  const profile = (): string => {
    const { globalState } = context;
    if (!globalState.get(PROFILE_KEY)) void globalState.update(PROFILE_KEY, crypto.randomUUID());
    return globalState.get(PROFILE_KEY, '');
  };
  const scores = activateScores(context, folder('resets'));
  const camera = computer?.activateCamera(context, () => preferences.settings());
  const files = computer?.files ?? vscode.workspace.fs;
  const images = new Images({
    workspaceState: context.workspaceState,
    files,
    home: computer?.home,
    ownFolder: () => preferences.settings().imageFolder,
    place: (name) => vscode.Uri.joinPath(context.globalStorageUri, name, profile()),
    openFolder,
  });
  const site = { extension: context.extensionUri, files, hasCamera: camera !== undefined };
  const runs = activateRuns(context, folder, profile, { scores, images });
  const waits = new WaitService(started, preferences, camera, computer?.home);
  const enlargement = new Enlargement(context.workspaceState);
  const placement = new Placement(context.workspaceState, enlargement);
  const keyboard = new Keyboard(started.lastPlace);
  const panels = new Panels({
    site,
    preferences,
    scores,
    runs,
    camera,
    images,
    waits,
    placement,
    keyboard,
  });
  const { registerCommand, executeCommand } = vscode.commands;
  const playOn = (game: GameId, argument: unknown): Promise<void> =>
    images.choose(argument, (image) => panels.playOn(game, image && { image }));
  const playListed = (listed: unknown): Promise<void> | undefined => {
    if (!v.is(ListedSchema, listed)) return undefined;
    const { game, variation, run } = listed.plays;
    if (run !== undefined) return panels.goOn(game, run);
    return variation === undefined ? panels.playOrdinary(game) : panels.play(game, variation);
  };
  runs.shelf.listeners.add(() => {
    const latest = runs.shelf.latestHere();
    const title = GAMES[latest?.game ?? GAME_IDS[0]].title();
    started.statusBar.offer({ title, isUnfinished: latest !== undefined && isShelved(latest) });
  });

  context.subscriptions.push(
    preferences,
    waits,
    keyboard,
    enlargement,
    placement,
    registerCommand('arcade.playListed', playListed),
    registerCommand('arcade.toggle', (key: unknown) =>
      panels.toggle(v.is(KeySchema, key) ? key.inTerminal : undefined),
    ),
    ...GAME_IDS.flatMap((game) => {
      const { command, imageCommand, picksImage } = GAMES[game];
      const own = registerCommand(command, (argument: unknown) =>
        picksImage && uriFrom(argument) ? playOn(game, argument) : panels.play(game),
      );
      return imageCommand
        ? [own, registerCommand(imageCommand, (argument: unknown) => playOn(game, argument))]
        : own;
    }),
    registerCommand('arcade.setUpCamera', () => panels.setUpCamera()),
    registerCommand('arcade.openSettings', () =>
      executeCommand('workbench.action.openSettings', `@ext:${context.extension.id}`),
    ),
    // Menus and keybindings pass arguments of their own, so neither command trusts what it gets.
    registerCommand('arcade.playFromCode', (code: unknown) =>
      playFromCode(code, ({ game, deal }) => void panels.deal(game, deal)),
    ),
    registerCommand('arcade.playDaily', (game: unknown) => panels.playDaily(game)),
  );
  return {
    rows: activateSidebar(started, scores),
    showFrontDoor: (view) => showFrontDoor(view, site, scores, runs),
    restore: (panel, state) => panels.restore(panel, state),
    finish: async () => {
      const stores = [runs.shelf, runs.ghosts, scores];
      await Promise.all([camera?.close(), ...stores.map((store) => store.flush())]);
    },
  };
}
