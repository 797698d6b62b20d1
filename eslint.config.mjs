import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';
import { borders } from './scripts/borders.mjs';

const PAGE_GLOBALS = ['window', 'document', 'navigator', 'performance', 'requestAnimationFrame'];

export default defineConfig(
  globalIgnores(['dist', '.cache', '.vscode-test']),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    files: ['{src,webview,scripts}/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { rules: { eqeqeq: 'error', 'max-lines': ['error', 300] } },
  {
    files: ['{src,webview}/**/*.ts'],
    plugins: { arcade: { rules: { borders } } },
    rules: { 'arcade/borders': 'error' },
  },
  {
    // All else in the host also runs in a browser.
    files: ['src/**'],
    ignores: ['src/camera/**', 'src/onNode.ts'],
    rules: { 'no-restricted-globals': ['error', 'process', 'Buffer', 'setImmediate', 'require'] },
  },
  {
    files: ['webview/engine/**', 'webview/games/*/rules/**'],
    rules: { 'no-restricted-globals': ['error', ...PAGE_GLOBALS] },
  },
  {
    files: ['webview/games/*/rules/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...PAGE_GLOBALS,
        'Date',
        'crypto',
        'setTimeout',
        'setInterval',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
