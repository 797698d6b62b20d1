import { Builder, ByteBuffer } from 'flatbuffers';

/** Field numbers in TensorFlow Lite's schemas for a model and for its metadata. */
const MODEL = {
  version: 0,
  operatorCodes: 1,
  subgraphs: 2,
  description: 3,
  buffers: 4,
  metadata: 6,
};
const BUFFER = { data: 0 };
const ENTRY = { name: 0, buffer: 1 };
const MODEL_METADATA = { subgraphs: 3 };
const SUBGRAPH_METADATA = { inputTensors: 2 };
const TENSOR_METADATA = { processUnits: 4 };
const PROCESS_UNIT = { optionsType: 0, options: 1 };
const NORMALIZATION = { mean: 0, deviation: 1 };
const NORMALIZATION_TYPE = 1;

const MOST_FIELDS = 8;
const WORD = 4;
/** The weights are used in place, so they must stay on such a boundary. */
const ALIGNMENT = 16;

function table(builder: Builder, offsets: Record<number, number>, addScalars?: () => void): number {
  builder.startObject(MOST_FIELDS);
  for (const [field, offset] of Object.entries(offsets)) {
    builder.addFieldOffset(Number(field), offset, 0);
  }
  addScalars?.();
  return builder.endObject();
}

function list(builder: Builder, offsets: readonly number[]): number {
  builder.startVector(WORD, offsets.length, WORD);
  for (const offset of offsets.toReversed()) builder.addOffset(offset);
  return builder.endVector();
}

function oneFloat(builder: Builder, value: number): number {
  builder.startVector(WORD, 1, WORD);
  builder.addFloat32(value);
  return builder.endVector();
}

/** Says that the model's one input wants pixels scaled from 0..255 to 0..1. */
function normalizationMetadata(): Uint8Array {
  const builder = new Builder();
  const options = table(builder, {
    [NORMALIZATION.mean]: oneFloat(builder, 0),
    [NORMALIZATION.deviation]: oneFloat(builder, 255),
  });
  const unit = table(builder, { [PROCESS_UNIT.options]: options }, () =>
    builder.addFieldInt8(PROCESS_UNIT.optionsType, NORMALIZATION_TYPE, 0),
  );
  const tensor = table(builder, { [TENSOR_METADATA.processUnits]: list(builder, [unit]) });
  const subgraph = table(builder, { [SUBGRAPH_METADATA.inputTensors]: list(builder, [tensor]) });
  builder.finish(table(builder, { [MODEL_METADATA.subgraphs]: list(builder, [subgraph]) }), 'M001');
  return builder.asUint8Array();
}

/**
 * Adds the metadata without which MediaPipe Tasks refuses a model. A flatbuffer only points
 * forward, so a new root goes in front of the old bytes and refers to the tables in them.
 */
export function withNormalization(model: Uint8Array): Uint8Array {
  const old = new ByteBuffer(model);
  const root = old.__indirect(0);
  const positionOf = (field: number): number => root + old.__offset(root, WORD + 2 * field);

  const builder = new Builder(model.length + 2 ** 16);
  builder.prep(ALIGNMENT, model.length);
  const oldStart = builder.createByteVector(model) - WORD;
  const reuse = (position: number): number => oldStart - old.__indirect(position);

  const firstBuffer = old.__vector(positionOf(MODEL.buffers));
  const buffers = Array.from({ length: old.__vector_len(positionOf(MODEL.buffers)) }, (_, index) =>
    reuse(firstBuffer + index * WORD),
  );
  const added = table(builder, {
    [BUFFER.data]: builder.createByteVector(normalizationMetadata()),
  });
  const entry = table(builder, { [ENTRY.name]: builder.createString('TFLITE_METADATA') }, () =>
    builder.addFieldInt32(ENTRY.buffer, buffers.length, 0),
  );
  const fields = {
    [MODEL.operatorCodes]: reuse(positionOf(MODEL.operatorCodes)),
    [MODEL.subgraphs]: reuse(positionOf(MODEL.subgraphs)),
    [MODEL.description]: reuse(positionOf(MODEL.description)),
    [MODEL.buffers]: list(builder, [...buffers, added]),
    [MODEL.metadata]: list(builder, [entry]),
  };
  const version = old.readUint32(positionOf(MODEL.version));
  builder.finish(
    table(builder, fields, () => builder.addFieldInt32(MODEL.version, version, 0)),
    'TFL3',
  );
  return builder.asUint8Array();
}
