// Lists what the extension bundles, with the licences: npx tsx scripts/notices.ts
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Metafile } from 'esbuild';
import * as v from 'valibot';
import { WASM_PARTS, type WasmPart } from './wasmParts';

export const NOTICES = 'THIRD-PARTY-NOTICES.md';

const HEAD = `# Third-party notices

Arcade contains the following work of others, under the licences given. This file is written by
\`npx tsx scripts/notices.ts\`.`;

/** Copied into the extension by `scripts/model`, so esbuild does not see them. */
const COPIED = ['@mediapipe/hands', '@mediapipe/tasks-vision'];

const REMARKS: Readonly<Record<string, string>> = {
  '@mediapipe/hands':
    'The hand models of MediaPipe, by Google. Arcade adds metadata to them and packs them as `.task` files; the weights are unchanged.',
  '@mediapipe/tasks-vision':
    'The MediaPipe runtime, by Google. Its WebAssembly is copied unchanged, and has the projects compiled in that are listed at the end of this file.',
  '@mdi/js':
    'The icons of the nonograms are Material Design Icons, by the Pictogrammers group and Google. Arcade colours them, and makes its grids from them. The text of the Apache licence is under @mediapipe/hands.',
  '@vscode/codicons':
    'Icons from https://github.com/microsoft/vscode-codicons, by Microsoft Corporation.',
};

const read = (path: string): string => readFileSync(`node_modules/${path}`, 'utf8');
const apacheLicence = (): string => read('flatbuffers/LICENSE');

/** These packages ship no licence file, so the text of their licence is found elsewhere. */
const LICENCES_ELSEWHERE: Readonly<Record<string, () => string>> = {
  '@mediapipe/hands': apacheLicence,
  '@mediapipe/tasks-vision': apacheLicence,
  '@vscode/l10n': () => read('@vscode/codicons/LICENSE-CODE'),
  '1eurofilter': () => {
    const header = /Copyright.*?SUCH DAMAGE\./s.exec(read('1eurofilter/dist/OneEuroFilter.js'));
    if (!header) throw new Error('1eurofilter no longer has its licence at the top of its code.');
    return header[0].replace(/^ \* ?/gm, '');
  },
};

/** Folders of `node_modules` that leave at least a byte in the extension. */
function shippedPackages(): string[] {
  const listed = execFileSync(process.execPath, ['esbuild.mjs', '--list'], { maxBuffer: Infinity });
  const bundled = (JSON.parse(listed.toString()) as Metafile[])
    .flatMap(({ outputs }) => Object.values(outputs))
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(
      ([path]) => /node_modules\/((.*node_modules\/)?(@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
    );
  return [...new Set([...bundled, ...COPIED])].sort();
}

function licenceText(folder: string): string {
  const files = readdirSync(`node_modules/${folder}`).sort();
  const file = files.find((name) => /^licen[cs]e/i.test(name));
  const text = file ? read(`${folder}/${file}`) : LICENCES_ELSEWHERE[folder]?.();
  if (!text) throw new Error(`${folder} has no licence file. Add it to LICENCES_ELSEWHERE.`);
  return text;
}

function heading(folder: string): string {
  const ManifestSchema = v.object({ name: v.string(), license: v.string() });
  const { name, license } = v.parse(ManifestSchema, JSON.parse(read(`${folder}/package.json`)));
  return [`## ${name} (${license})`, REMARKS[name]].filter(Boolean).join('\n\n');
}

interface Work {
  readonly name: string;
  readonly heading: string;
  readonly text: string;
}

function wasmWork({ name, licence, remark, file }: WasmPart): Work {
  return {
    name,
    heading: [`### ${name} (${licence})`, remark].filter(Boolean).join('\n\n'),
    text: file ? readFileSync(`scripts/licences/${file}.txt`, 'utf8') : apacheLicence(),
  };
}

export function composeNotices(): string {
  const firstWithText = new Map<string, string>();
  const section = (work: Work): string => {
    const text = work.text.replace(/[ \t\r]+$/gm, '').replace(/^\n+|\n+$/g, '');
    const first = firstWithText.get(text);
    if (first) return `${work.heading}\n\nThe licence's text is the one under ${first}.`;
    firstWithText.set(text, work.name);
    return `${work.heading}\n\n\`\`\`text\n${text}\n\`\`\``;
  };
  const packages = shippedPackages().map((name) =>
    section({ name, heading: heading(name), text: licenceText(name) }),
  );
  const inWasm = WASM_PARTS.map(wasmWork).map(section);
  return `${[HEAD, ...packages, "## Inside MediaPipe's WebAssembly", ...inWasm].join('\n\n')}\n`;
}

if (require.main === module) writeFileSync(NOTICES, composeNotices());
