// The page that MediaPipe's web guide leads to: the model on the main thread, and raw landmarks.

import { FRAME, toCells } from '../camera/format';
import { createStockLandmarker } from './landmarker';

async function track(main: HTMLElement) {
  const landmarker = await createStockLandmarker(main.dataset.assets!);
  const video = main.appendChild(document.createElement('video'));
  const canvas = main.appendChild(Object.assign(document.createElement('canvas'), FRAME));
  canvas.style.cssText = 'position: absolute; left: 0; top: 0';
  const pen = canvas.getContext('2d')!;
  video.muted = true;
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
  await video.play();

  let lastVideoTime = -1;
  const renderLoop = () => {
    if (video.currentTime !== lastVideoTime) {
      lastVideoTime = video.currentTime;
      const tip = landmarker.detectForVideo(video, performance.now()).landmarks[0]?.[8];
      pen.clearRect(0, 0, FRAME.width, FRAME.height);
      if (tip) pen.fillRect(tip.x * FRAME.width - 4, tip.y * FRAME.height - 4, 8, 8);
      const cell = tip && toCells(tip);
      main.setAttribute('data-pointer', cell ? `${cell.x},${cell.y}` : '');
    }
    requestAnimationFrame(renderLoop);
  };
  renderLoop();
}

const main = document.querySelector('main')!;
const button = main.appendChild(document.createElement('button'));
button.textContent = 'Use camera';
button.onclick = () => {
  button.remove();
  void track(main);
};
