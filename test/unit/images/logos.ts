import { svg } from './samples';

const ROCKET =
  'M50 4C66 18 70 40 66 64L82 82V96L60 84H40L18 96V82L34 64C30 40 34 18 50 4ZM50 28a10 10 0 1 0 .1 0Z';
const KEY = 'M28 8a24 24 0 1 0 9 46L62 79V92H94V72L51 40A24 24 0 0 0 28 8ZM26 20a9 9 0 1 0 .1 0Z';

const logo = (path: string, colour: string, ground = '') =>
  svg('viewBox="0 0 100 100"', `${ground}<path fill-rule="evenodd" fill="${colour}" d="${path}"/>`);

/** Two logos. The second file of the rocket is the same mark as an app's icon. */
export const LOGOS = {
  rocket: logo(ROCKET, '#e8710a'),
  rocketOnTile: logo(ROCKET, '#fff', '<rect width="100" height="100" rx="12" fill="#2f7de1"/>'),
  key: logo(KEY, '#2f9e55'),
};
