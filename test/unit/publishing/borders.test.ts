import assert from 'node:assert/strict';
import { Linter } from 'eslint';
import { describe, it } from 'mocha';
import { borders } from '../../../scripts/borders.mjs';

const config = {
  files: ['**/*.ts'],
  plugins: { arcade: { rules: { borders } } },
  rules: { 'arcade/borders': 2 },
};
const faultOf = (file, source) =>
  new Linter().verify(`import '${source}';`, config, file)[0]?.message;

describe('the borders between folders', () => {
  for (const [file, source, fault] of [
    ['webview/hand/flow/deep/a.ts', '../../../ui/card', /upward/],
    ['webview/images/scenes/a.ts', '../../hand/session', /upward/],
    ['webview/engine/a.ts', '../games/racer/rules', /upward/],
    ['webview/games/puzzle/view/a.ts', '../../racer/view', /no other game/],
    ['webview/games/puzzle/rules/solver/a.ts', '../../view/grid', /pure/],
    ['webview/games/trail/rules/path.ts', '../../../base/dom', /pure/],
    ['webview/ui/a.ts', '../../src/scores/store', /only src.common/],
    ['src/runs/a.ts', '../../webview/base/grid', /only src.common/],
    ['src/common/a.ts', 'vscode', /no editor/],
    ['src/runs/a.ts', 'node:fs', /Only src.camera/],
  ]) {
    it(`keep ${file} from ${source}`, () => assert.match(faultOf(file, source), fault));
  }

  it('let an import run downward', () => {
    assert.equal(
      faultOf('webview/games/puzzle/rules/solver/a.ts', '../../../../base/grid'),
      undefined,
    );
  });
});
