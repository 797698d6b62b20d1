import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { CameraPageSetup } from '../../common/camera';
import { inlineJson } from '../../common/text';
import type { ServedFile } from './server';

/** Every address is relative: an editor's proxy may serve the page under any path. */
function markup(setup: CameraPageSetup): string {
  return `<!doctype html>
<html>
<head>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<link rel="stylesheet" href="camera-page.css">
<script type="application/json" id="setup">${inlineJson(setup)}</script>
<script defer src="camera-page.js"></script>
</head>
<body></body>
</html>`;
}

export async function readPageFiles(
  folder: string,
  setup: CameraPageSetup,
): Promise<Map<string, ServedFile>> {
  const bundle = async (name: string, type: string): Promise<[string, ServedFile]> => [
    name,
    { type, body: await readFile(path.join(folder, name)) },
  ];
  return new Map([
    ['', { type: 'text/html', body: markup(setup) }],
    await bundle('camera-page.js', 'text/javascript'),
    await bundle('camera-page.css', 'text/css'),
  ]);
}
