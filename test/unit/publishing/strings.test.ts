import assert from 'node:assert/strict';
import { describe, it } from 'mocha';
import ts from 'typescript';
import { extractStrings, translatedSources } from '../../../scripts/strings';

function callsOfT(node) {
  const calls =
    ts.isCallExpression(node) && /(^|l10n\.)t$/.test(node.expression.getText()) ? [node] : [];
  node.forEachChild((child) => void calls.push(...callsOfT(child)));
  return calls;
}

function faultOf(call, extracted) {
  const [message, ...values] = call.arguments;
  if (!ts.isStringLiteralLike(message)) return 'is no literal';
  if (!Object.hasOwn(extracted, message.text)) return 'is not seen by the extractor';
  if (!ts.findAncestor(call, (node) => ts.isFunctionLike(node) || ts.isPropertyDeclaration(node))) {
    return 'runs before the translations are loaded';
  }
  const placeholders = new Set(message.text.match(/\{\d+\}/g));
  return placeholders.size === values.length ? undefined : 'has not one value for each placeholder';
}

async function untranslatable(sources) {
  const extracted = await extractStrings(sources);
  return sources.flatMap(({ path, contents }) =>
    callsOfT(ts.createSourceFile(path, contents, ts.ScriptTarget.Latest, true))
      .map((call) => ({ path, call: call.getText(), fault: faultOf(call, extracted) }))
      .filter(({ fault }) => fault),
  );
}

describe('text for translators', function () {
  this.timeout(60_000);

  it('can be extracted from every call of t() in the product', async () => {
    const sources = translatedSources();
    assert.ok(sources.some(({ path }) => path.endsWith('gameCode.ts')));
    assert.deepEqual(await untranslatable(sources), []);
  });

  const imported = "import { t } from '@vscode/l10n';";
  for (const [contents, fault] of [
    [`${imported} (name) => t(name);`, 'is no literal'],
    [`${imported} (won) => t(won ? 'Yes' : 'No');`, 'is no literal'],
    [`${imported} (count) => t(count + ' left');`, 'is no literal'],
    [`${imported} () => t?.('Yes');`, 'is not seen by the extractor'],
    [`${imported} const yes = t('Yes');`, 'runs before the translations are loaded'],
    [`${imported} () => t('{0} of {1}', 1);`, 'has not one value for each placeholder'],
  ]) {
    it(`is missed in: ${contents.split('; ').at(-1)}`, async () => {
      const found = await untranslatable([{ path: 'example.ts', contents }]);
      assert.deepEqual(
        found.map((call) => call.fault),
        [fault],
      );
    });
  }
});
