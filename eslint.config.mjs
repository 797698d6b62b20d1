import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const border = (regex, message) => ({ regex, message });
const noNode = border('^node:', 'Only src/camera may use Node.');
const noEditor = border('^vscode$', 'This code also runs where there is no editor API.');
const noPage = border('/webview/', 'The host and the page share only src/protocol.');
const noHost = border('^\\..*/src/(?!protocol/)', 'The page and the host share only src/protocol.');
const noGame = border('/games/', 'Shared code knows no particular game.');
const noSibling = border('^\\.\\./(?!\\.\\./)', 'A game imports no other game.');
const noView = border(
  '([vV]iew|controls|\\.css|shell/(?!random|geometry|grid|game$))',
  'Rules are pure.',
);

const borders = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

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
  borders(['src/**'], noNode, noPage),
  borders(['src/camera/**'], noPage),
  borders(['src/protocol/**'], noNode, noPage, noEditor),
  borders(['webview/**'], noNode, noEditor, noHost, noGame),
  borders(['webview/games/*/*'], noNode, noEditor, noHost, noSibling),
  borders(['webview/games/*/rules.ts'], noNode, noEditor, noHost, noSibling, noView),
  {
    files: ['webview/games/*/rules.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'performance', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
