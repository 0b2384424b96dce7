import { type FileHandle, open } from 'node:fs/promises';
import { inWholeTiles, tile } from '../neural/tiles';
import { layoutOf, type Shape, type Tensor } from '../neural/transformer/shape';

/** So many weights take a millisecond or two, after which the thread is free for others. */
const CHUNK_WEIGHTS = 1 << 18;
const LARGEST_WEIGHT = 127;
/** A safetensors file starts with the length of its JSON header. */
const LENGTH_BYTES = 8;

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  return (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
}

/** A bfloat16 is the upper half of a float. */
async function floatsAt(file: FileHandle, position: number, count: number): Promise<Float32Array> {
  const halves = new Uint16Array((await bytesAt(file, position, 2 * count)).buffer);
  const bits = new Uint32Array(count);
  for (let at = 0; at < count; at++) bits[at] = halves[at] << 16;
  return new Float32Array(bits.buffer);
}

/** Rounds each row to 8 bits, and puts its scale in `scales`. */
function quantiseRows(floats: Float32Array, columns: number, scales: Float32Array): Uint8Array {
  const values = new Int8Array(floats.length);
  for (let from = 0; from < floats.length; from += columns) {
    let largest = Number.MIN_VALUE;
    for (let at = from; at < from + columns; at++) if (Math.abs(floats[at]) > largest) largest = Math.abs(floats[at]);
    scales[from / columns] = largest / LARGEST_WEIGHT;
    const factor = LARGEST_WEIGHT / largest;
    for (let at = from; at < from + columns; at++) values[at] = Math.floor(floats[at] * factor + 0.5);
  }
  return new Uint8Array(tile(values, columns).buffer);
}

async function* convertTensor(file: FileHandle, start: number, { rows, columns }: Tensor): AsyncGenerator<Uint8Array> {
  if (rows === 1) {
    yield new Uint8Array((await floatsAt(file, start, columns)).buffer);
    return;
  }
  const scales = new Float32Array(rows);
  const step = inWholeTiles(CHUNK_WEIGHTS / columns);
  for (let row = 0; row < rows; row += step) {
    const floats = await floatsAt(file, start + 2 * row * columns, Math.min(step, rows - row) * columns);
    yield quantiseRows(floats, columns, scales.subarray(row));
  }
  yield new Uint8Array(scales.buffer);
}

/** The weights as inference wants them, from a safetensors file of bfloat16 whose checksum has been checked. */
export async function* convertWeights(path: string, shape: Shape, done: (share: number) => void) {
  const file = await open(path);
  try {
    const length = (await bytesAt(file, 0, LENGTH_BYTES)).readUInt32LE();
    const header = (await bytesAt(file, LENGTH_BYTES, length)).toString();
    const places = JSON.parse(header) as Record<string, { data_offsets: [number, number] }>;
    const { tensors, bytes } = layoutOf(shape);
    for (const tensor of tensors) {
      done(tensor.offset / bytes);
      yield* convertTensor(file, LENGTH_BYTES + length + places[tensor.name].data_offsets[0], tensor);
    }
  } finally {
    await file.close();
  }
}
