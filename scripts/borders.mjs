// The ESLint rule that says which folder may import which. It goes by where an import leads, so it
// holds at any depth of folders.
import { posix, relative } from 'node:path';

/** From the ground up. The folders of one layer do not import each other. */
const LAYERS = [
  ['base'],
  ['hand', 'images'],
  ['input'],
  ['engine'],
  ['ui'],
  ['games', 'camera-page', 'camera-setup', 'front-door'],
];
const FOR_RULES =
  /^(valibot|src\/common\/(games\/\w+|medals|modes|results)|webview\/(base\/(area|geometry|grid|history|random|repeat)|engine\/game|images\/reference))$/;

/** The web entry imports neither. */
const NODE_ONLY = ['src/camera', 'src/images/diskFiles.ts', 'src/storage/diskFolder.ts'];

const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
const within = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/** Both are paths from the root, unless `target` is a package. */
export function faultOf(file, target) {
  const [side, folder, game, part] = file.split('/');
  const [toSide, toFolder, toGame] = target.split('/');
  if (target.startsWith('node:') && !NODE_ONLY.some((path) => within(file, path)))
    return `Only ${NODE_ONLY.join(' and ')} may use Node.`;
  if (side === 'webview' || folder === 'common') {
    if (target === 'vscode') return 'This code also runs where there is no editor API.';
    if (toSide === 'src' && toFolder !== 'common')
      return 'The page and the host share only src/common.';
  }
  if (folder === 'games' && part === 'rules' && !FOR_RULES.test(target)) {
    if (!within(target, `webview/games/${game}/rules`)) return 'Rules are pure.';
  }
  if (toSide !== 'webview') return undefined;
  if (side === 'src') return 'The host and the page share only src/common.';
  if (folder === 'games' && toFolder === 'games' && toGame !== game)
    return 'A game imports no other game.';
  const runsDown =
    toFolder === folder || (layerOf(toFolder) >= 0 && layerOf(toFolder) < layerOf(folder));
  return runsDown ? undefined : `No import runs upward, as from ${folder} to ${toFolder}.`;
}

export const borders = {
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll('\\', '/');
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const isOurs = source.value.startsWith('.');
      const message = faultOf(file, isOurs ? posix.join(file, '..', source.value) : source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
};
