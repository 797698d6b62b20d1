import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'mocha';
import * as v from 'valibot';
import * as vscode from 'vscode';
import manifest from '../../package.json';
import { GAME_IDS, GAMES } from '../../src/common/catalog';
import { SettingsSchema } from '../../src/common/settings';

const { commands, menus, configuration } = manifest.contributes;
const declared = commands.map(({ command }) => command).sort();

describe('the manifest', () => {
  const extension = vscode.extensions.getExtension(`${manifest.publisher}.${manifest.name}`)!;
  // As the editor read it, with the texts filled in.
  const translated = JSON.stringify(extension.packageJSON.contributes);
  // Until a command has run, each is only a stand-in that is made from the manifest.
  before(() => vscode.commands.executeCommand('arcade.playListed'));

  it('declares exactly the commands that are registered', async () => {
    // The editor adds commands of its own for the view.
    const registered = (await vscode.commands.getCommands()).filter((id) =>
      /^arcade\.\w+$/.test(id),
    );
    assert.deepEqual(registered.sort(), declared);
  });

  it('refers to declared commands only', () => {
    const referred = [
      ...GAME_IDS.map((game) => GAMES[game].command),
      ...Object.values(menus).flatMap((items) => items.map(({ command }) => command)),
      ...(translated.match(/(?<=command:)arcade\.\w+/gi) ?? []),
    ];
    assert.deepEqual(
      referred.filter((command) => !declared.includes(command)),
      [],
    );
  });

  it('has a text for every placeholder', () => {
    assert.equal(translated.match(/"%[\w.]+%"/g), null);
  });

  it('names only pictures that exist', () => {
    const pictures = JSON.stringify(manifest).match(/media\/[^"]+/g)!;
    assert.deepEqual(
      pictures.filter((path) => !existsSync(join(extension.extensionPath, path))),
      [],
    );
  });

  it('gives each setting the default that the code falls back to', () => {
    const settings = vscode.workspace.getConfiguration('arcade');
    const defaults = Object.keys(configuration.properties)
      .map((name) => name.replace('arcade.', ''))
      .map((name) => [name, settings.inspect(name)?.defaultValue]);
    assert.deepEqual(Object.fromEntries(defaults), v.parse(SettingsSchema, {}));
  });

  it('lets no workspace turn the camera on, or choose it or the program to run', async () => {
    const settings = vscode.workspace.getConfiguration('arcade.camera');
    for (const name of ['startWithGames', 'source', 'device', 'ffmpegPath']) {
      const write = async () => settings.update(name, 'x', vscode.ConfigurationTarget.Workspace);
      await assert.rejects(write, /only.* user settings/i, name);
    }
  });

  it('lets no workspace have terminals listened to', async () => {
    const settings = vscode.workspace.getConfiguration('arcade');
    const write = async () =>
      settings.update('listenToTerminals', true, vscode.ConfigurationTarget.Workspace);
    await assert.rejects(write, /only.* user settings/i);
  });

  it('takes one key, which types nothing with AltGr', () => {
    const keys = manifest.contributes.keybindings.flatMap(({ key, mac }) => [key, mac]);
    assert.equal(new Set(keys.map((key) => key.replace('cmd', 'ctrl'))).size, 1);
    assert.doesNotMatch(`${keys}`, /alt/);
  });

  it('activates after the editor has started, and for each panel to restore', () => {
    assert.deepEqual(
      manifest.activationEvents.toSorted(),
      [...GAME_IDS, 'cameraSetup']
        .map((panel) => `onWebviewPanel:arcade.${panel}`)
        .concat('onStartupFinished')
        .sort(),
    );
  });
});
