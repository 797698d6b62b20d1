// Runs in every frame of the browser, where it stands in for the webcam.

export interface Scene {
  width: number;
  height: number;
  /** A photo and where it is drawn, in pixels of the unmirrored frame. */
  photo?: { file: string; left: number; top: number; scale: number };
  /** Fills the frame behind the photo, which then loses its blue ground. */
  backdrop?: string;
  /** The cameras that show nothing. */
  black: string[];
}

export interface Devices {
  names: string[];
  /** The name of the `DOMException` with which opening a camera fails. */
  failure?: string;
  /** Opens only in a tab that is in view, as in Safari and Firefox. */
  needsView: boolean;
}

declare global {
  /** The test's side, in Node. */
  function cameraDevices(): Promise<Devices>;
  function cameraOpened(name: string): Promise<Scene>;
  function cameraPhoto(file: string): Promise<string>;
  var cameraDevice: { show(scene: Scene): Promise<void>; liveTracks(): number; unplug(): void };
}

export function installCameraDevice(): void {
  const media = navigator.mediaDevices;
  if (!media) return;
  const tracks: MediaStreamTrack[] = [];
  const photos = new Map<string, ImageBitmap>();
  const live = () => tracks.filter((track) => track.readyState === 'live');
  let scene: Scene;

  async function show(next: Scene) {
    for (const file of [next.photo?.file, next.backdrop]) {
      if (!file || photos.has(file)) continue;
      const bytes = Uint8Array.from(atob(await cameraPhoto(file)), (char) => char.charCodeAt(0));
      photos.set(file, await createImageBitmap(new Blob([bytes])));
    }
    scene = next;
  }

  function cutOut(file: string): ImageBitmap {
    const key = `cut out ${file}`;
    if (!photos.has(key)) {
      const { width, height } = photos.get(file)!;
      const pen = new OffscreenCanvas(width, height).getContext('2d', {
        willReadFrequently: true,
      })!;
      pen.drawImage(photos.get(file)!, 0, 0);
      const pixels = pen.getImageData(0, 0, width, height);
      const { data } = pixels;
      for (let at = 0; at < data.length; at += 4)
        data[at + 3] = (data[at]! - data[at + 1]! + 20) * 13;
      pen.putImageData(pixels, 0, 0);
      photos.set(key, pen.canvas.transferToImageBitmap());
    }
    return photos.get(key)!;
  }

  function handOut(track: MediaStreamTrack, name: string): MediaStreamTrack {
    const settings = track.getSettings();
    tracks.push(track);
    return Object.defineProperties(track, {
      label: { value: name },
      getSettings: { value: () => ({ ...settings, deviceId: name }) },
      clone: { value: () => handOut(MediaStreamTrack.prototype.clone.call(track), name) },
    });
  }

  function film(name: string): MediaStream {
    const { width, height } = scene;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    // Kept off the graphics processor, which is slow where software plays its part.
    const pen = canvas.getContext('2d', { willReadFrequently: true, alpha: false })!;
    const timer = setInterval(() => {
      if (live().length === 0) clearInterval(timer);
      const isBlack = scene.black.includes(name);
      pen.fillStyle = isBlack ? '#030303' : '#acd9f5';
      pen.fillRect(0, 0, width, height);
      if (isBlack) return;
      if (scene.backdrop) pen.drawImage(photos.get(scene.backdrop)!, 0, 0, width, height);
      if (!scene.photo) return;
      const { file, left, top, scale } = scene.photo;
      const photo = scene.backdrop ? cutOut(file) : photos.get(file)!;
      pen.drawImage(photo, left, top, photo.width * scale, photo.height * scale);
    }, 1000 / 30);
    return canvas.captureStream();
  }

  const browsersOwn = media.getUserMedia.bind(media);
  media.getUserMedia = async (constraints) => {
    const { featurePolicy } = document as { featurePolicy?: { allowsFeature(name: string): true } };
    if (!featurePolicy?.allowsFeature('camera')) return browsersOwn(constraints);
    const { names, failure, needsView } = await cameraDevices();
    while (needsView && document.hidden) {
      await new Promise((shown) =>
        document.addEventListener('visibilitychange', shown, { once: true }),
      );
    }
    const [error, reason = 'The virtual camera was told to fail.'] = failure?.split(': ') ?? [];
    if (error) throw new DOMException(reason, error);

    const wish = (constraints?.video as MediaTrackConstraints).deviceId;
    const { exact, ideal = wish } = (wish ?? {}) as ConstrainDOMStringParameters;
    const name = names.find((known) => known === (exact ?? ideal)) ?? names[0]!;
    if (exact && name !== exact) throw new OverconstrainedError('deviceId');

    await show(await cameraOpened(name));
    const stream = film(name);
    handOut(stream.getVideoTracks()[0]!, name);
    return stream;
  };

  media.enumerateDevices = async () =>
    (await cameraDevices()).names.map(
      (name) => ({ kind: 'videoinput', label: name, deviceId: name }) as MediaDeviceInfo,
    );

  globalThis.cameraDevice = {
    show,
    liveTracks: () => live().length,
    unplug() {
      for (const track of live()) {
        track.stop();
        track.dispatchEvent(new Event('ended'));
      }
      media.dispatchEvent(new Event('devicechange'));
    },
  };
}
