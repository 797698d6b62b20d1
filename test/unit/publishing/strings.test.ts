import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'mocha';
import ts from 'typescript';
import { BUNDLE, composeBundle, extractStrings, translatedSources } from '../../../scripts/strings';

function callsOfT(node) {
  const calls =
    ts.isCallExpression(node) && /(^|l10n\.)t$/.test(node.expression.getText()) ? [node] : [];
  node.forEachChild((child) => void calls.push(...callsOfT(child)));
  return calls;
}

function faultOf(call, extracted) {
  const isPlural = call.parent.expression?.getText() === 'plural';
  const [message] = call.arguments;
  const [, ...values] = (isPlural ? call.parent : call).arguments;
  if (!ts.isStringLiteralLike(message)) return 'is no literal';
  if (!Object.hasOwn(extracted, message.text)) return 'is not seen by the extractor';
  if (!ts.findAncestor(call, (node) => ts.isFunctionLike(node) || ts.isPropertyDeclaration(node))) {
    return 'runs before the translations are loaded';
  }
  if (isPlural !== /^one: .+ \| other: /.test(message.text)) return 'has its plural forms wrong';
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

describe('text for translators', () => {
  it('can be extracted from every call of t() in the product', async () => {
    const sources = translatedSources();
    assert.ok(sources.some(({ path }) => path.endsWith('gameCode.ts')));
    assert.deepEqual(await untranslatable(sources), []);
  });

  it('is all in the bundle, with its comments', async () => {
    const remedy = `${BUNDLE} is out of date. Run: npx tsx scripts/strings.ts`;
    assert.deepEqual(JSON.parse(readFileSync(BUNDLE, 'utf8')), await composeBundle(), remedy);
  });

  const imported = "import { t } from '@vscode/l10n';";
  for (const [contents, fault] of [
    [`${imported} (name) => t(name);`, 'is no literal'],
    [`${imported} (won) => t(won ? 'Yes' : 'No');`, 'is no literal'],
    [`${imported} (count) => t(count + ' left');`, 'is no literal'],
    [`${imported} () => t?.('Yes');`, 'is not seen by the extractor'],
    [`${imported} const yes = t('Yes');`, 'runs before the translations are loaded'],
    [`${imported} () => t('{0} of {1}', 1);`, 'has not one value for each placeholder'],
    [`${imported} (count) => plural(t('{0} moves'), count);`, 'has its plural forms wrong'],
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
