// What is compiled into MediaPipe's WebAssembly, which ships no list of its own. These are the
// projects whose names occur in the binary, and the libraries that their builds link in.

export interface WasmPart {
  readonly name: string;
  readonly licence: string;
  readonly remark?: string;
  /** In `scripts/licences`. Without one, the text is that of the Apache licence. */
  readonly file?: string;
}

const UNDER_APACHE = [
  'Abseil',
  'FlatBuffers',
  'gemmlowp',
  'OpenCV',
  'ruy',
  'SentencePiece',
  'TCMalloc',
  'TensorFlow Lite',
];

export const WASM_PARTS: readonly WasmPart[] = [
  ...UNDER_APACHE.map((name) => ({ name, licence: 'Apache-2.0' })),
  {
    name: 'Eigen',
    licence: 'MPL-2.0',
    remark: 'Its source is at https://gitlab.com/libeigen/eigen.',
    file: 'eigen',
  },
  { name: 'Emscripten', licence: 'MIT OR NCSA', file: 'emscripten' },
  { name: 'FarmHash', licence: 'MIT', file: 'farmhash' },
  { name: 'fft2d', licence: 'its own terms', file: 'fft2d' },
  { name: 'FP16', licence: 'MIT', file: 'fp16' },
  { name: 'FXdiv', licence: 'MIT', file: 'fxdiv' },
  { name: 'LLVM runtime libraries', licence: 'Apache-2.0 WITH LLVM-exception', file: 'llvm' },
  { name: 'musl', licence: 'MIT', file: 'musl' },
  { name: 'Protocol Buffers', licence: 'BSD-3-Clause', file: 'protobuf' },
  { name: 'pthreadpool', licence: 'BSD-2-Clause', file: 'pthreadpool' },
  { name: 'utf8_range', licence: 'MIT', file: 'utf8_range' },
  { name: 'XNNPACK', licence: 'BSD-3-Clause', file: 'xnnpack' },
  { name: 'zlib', licence: 'Zlib', file: 'zlib' },
];
