import { statSync } from 'node:fs';
import { VSIX } from '../../../scripts/editor/paths';
import type { Section } from '../stage';

export const sizes: Section = async () => {
  const megabytes = statSync(VSIX).size / 1e6;
  return [
    {
      figure: 'Package',
      ours: `${megabytes.toFixed(1)} MB`,
      target: 'at most 15 MB',
      met: megabytes <= 15,
    },
  ];
};
