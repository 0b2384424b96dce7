import { START, UNKNOWN } from '../../text/tokens';
import { ensure } from '../../ngram/format';
import { type Codec, SectionReader } from '../../ngram/sections';
import { GATES, type NetworkData, type Quantised, type Shape } from './data';
import { KIND, TOKEN_SEPARATOR, VERSION } from './format';

/** The kernels take 16 values at a time, and their sums have room for no more than 4,096. */
const isSize = (size: unknown): size is number =>
  typeof size === 'number' && size > 0 && size <= 2048 && size % 16 === 0;

/** Reads a network file, or throws a `ModelError`. The file holds no code: `kernels` is dist/inference.wasm. */
export function decodeNetwork(bytes: Uint8Array, kernels: Uint8Array, codec: Codec): NetworkData {
  const sections = new SectionReader(bytes, codec);
  const shape = decodeShape(sections.nextFields());
  const tokens = new TextDecoder().decode(sections.next()).split(TOKEN_SEPARATOR);
  ensure(tokens.includes(START) && tokens.includes(UNKNOWN));
  ensure(tokens.every((token, id) => id === 0 || tokens[id - 1] < token));
  const priors = decodeFloats(sections, tokens.length);
  const keys = sections.next();
  const pairs = new Uint32Array(keys.buffer, keys.byteOffset, keys.length >> 2);
  const biases = decodeFloats(sections, GATES * shape.cells);
  const embeddings = decodeMatrix(sections, tokens.length, shape.width);
  const pairEmbeddings = decodeMatrix(sections, pairs.length, shape.input);
  const gates = decodeMatrix(sections, GATES * shape.cells, shape.input + shape.feedback);
  const projection = decodeMatrix(sections, shape.width, shape.cells);
  ensure(sections.done);
  return { shape, tokens, priors, pairs, biases, embeddings, pairEmbeddings, gates, projection, kernels };
}

function decodeShape(fields: Record<string, unknown>): Shape {
  const { kind, version, cells, width, input, feedback } = fields;
  ensure(kind === KIND, 'foreign');
  ensure(version === VERSION, 'newer');
  ensure(isSize(cells) && isSize(width) && isSize(input) && isSize(feedback));
  ensure(input <= width && feedback <= width);
  return { cells, width, input, feedback };
}

function decodeFloats(sections: SectionReader, length: number): Float32Array {
  const { buffer, byteOffset } = sections.next(length * Float32Array.BYTES_PER_ELEMENT);
  const floats = new Float32Array(buffer, byteOffset, length);
  ensure(floats.every(Number.isFinite));
  return floats;
}

function decodeMatrix(sections: SectionReader, rows: number, columns: number): Quantised {
  const scales = decodeFloats(sections, rows);
  const { buffer, byteOffset, length } = sections.next(rows * columns);
  return { scales, values: new Int8Array(buffer, byteOffset, length) };
}
