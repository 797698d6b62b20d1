import { t } from '@vscode/l10n';
import { describeDeviceProblem } from '../../common/cameraDevices';
import { findComplaint, logLines } from './log';
import type { Exit } from './program';

const QUOTED_CHARS = 200;

export function explainAbsence(configured: string, platform: NodeJS.Platform): string {
  if (configured.trim() !== '') {
    return t(
      'There is no program at “{0}”. Correct or clear the setting arcade.camera.ffmpegPath.',
      configured,
    );
  }
  if (platform === 'linux') {
    return t('ffmpeg was not found. Install it with your package manager to play without a tab.');
  }
  const command = platform === 'win32' ? 'winget install Gyan.FFmpeg' : 'brew install ffmpeg';
  return t('ffmpeg was not found. Install it with “{0}” to play without a tab.', command);
}

/** The first line of a log names the cause; those after it, the consequences. */
export function quote({ log, exit }: Exit): string {
  const [cause] = logLines(log).filter((line) => !/pixel format|^\w+$/.test(line));
  return cause?.slice(0, QUOTED_CHARS) ?? exit;
}

export function explainEnd(
  exit: Exit,
  device: string,
  hadVideo: boolean,
  platform: NodeJS.Platform,
): string {
  switch (findComplaint(exit.log)) {
    case 'busy':
      return describeDeviceProblem('busy', device);
    case 'missing':
      return describeDeviceProblem(hadVideo ? 'unplugged' : 'missing', device);
    case 'withheld':
      return describeDeviceProblem('silent', device);
    case 'denied':
      return platform === 'linux'
        ? t('You may not open the camera. Join the group “video”, log in anew and try again.')
        : t(
            'The system refused the editor the camera. Allow it in the privacy settings and try again.',
          );
    case 'notCamera':
      return t('“{0}” gives no video. Choose another camera in Set Up Camera.', device);
    case 'mode':
      return t(
        'ffmpeg and the camera “{0}” agreed on no picture size. Choose another camera or source in Set Up Camera.',
        device,
      );
    case 'noInput':
      return t('This ffmpeg was built without camera support. Install a full build and try again.');
    case undefined:
      return t(
        'ffmpeg stopped unexpectedly ({0}). Try again, or choose another source in Set Up Camera.',
        quote(exit),
      );
  }
}
