export interface Graphics {
  readonly name: string;
  /** Drawn by the main processor, on which the model's GPU form takes half a second a frame. */
  readonly software: boolean;
}

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render|software/i;

/** Undefined without WebGL, which MediaPipe needs even to run on the main processor. */
export function probeGraphics(): Graphics | undefined {
  const canvas = new OffscreenCanvas(1, 1);
  const gl = canvas.getContext('webgl2') ?? canvas.getContext('webgl');
  if (!gl) return undefined;
  const details = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return { name, software: SOFTWARE_RENDERERS.test(name) };
}
