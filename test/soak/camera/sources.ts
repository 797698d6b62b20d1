import { after, before } from 'mocha';
import type { CameraSource } from '../../../src/common/settings';
import { dataPath, needsData } from '../../support/data';
import { useEditor } from '../../support/editor';
import { until } from '../../support/until';
import { FakeFfmpeg, realFfmpeg } from '../../unit/camera/fakeFfmpeg';

/** Call in a `describe`: an editor whose ffmpeg plays the video of a hand. */
export function useSources(desktop: boolean) {
  needsData();
  const editor = useEditor({ desktop, settings: { 'arcade.hand.model': 'lite' } });
  let ffmpeg: FakeFfmpeg;
  // Settings change one at a time, so the program is named before it is ever chosen.
  before(async () => {
    ffmpeg = new FakeFfmpeg();
    ffmpeg.behave(
      realFfmpeg('mp4 -re -stream_loop -1', dataPath('hands/video/asl_hand.25fps.mp4')),
    );
    await editor.configure({ 'arcade.camera.ffmpegPath': ffmpeg.path });
  });
  after(() => ffmpeg?.remove());
  const choose = (source: CameraSource) => editor.configure({ 'arcade.camera.source': source });
  const inUse = async () => (await editor.camera.liveTracks()) + ffmpeg.running().length;
  const isFree = () => until(inUse, (count) => count === 0);
  return { editor, choose, inUse, isFree, ffmpeg: () => ffmpeg };
}
