import { t } from '@vscode/l10n';
import type { Facts } from '../common/camera';
import { CAMERA_SOURCES, type CameraSource } from '../common/settings';

export interface Circumstances {
  readonly setting: CameraSource | 'auto';
  /** The player has just asked for the camera page, or it is open and worked the last time. */
  readonly wantsPage: boolean;
  readonly isRemote: boolean;
}

export function planSources({ setting, wantsPage, isRemote }: Circumstances): {
  sources: CameraSource[];
  facts: Facts;
} {
  if (wantsPage) {
    return {
      sources: ['browser'],
      facts: { 'Other sources': t('Not tried: the camera page was open or asked for.') },
    };
  }
  if (setting !== 'auto') return { sources: [setting], facts: {} };
  if (!isRemote) return { sources: [...CAMERA_SOURCES], facts: {} };
  return {
    sources: ['panel', 'browser'],
    facts: { 'Source ffmpeg': t('Not tried: it would run on the remote host.') },
  };
}
