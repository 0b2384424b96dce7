// A transformer of random weights, as a publisher would have it, and its forward pass in plain loops.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '../../src/install';
import { installLargeModel } from '../../src/large/install';
import { loadLargeModel } from '../../src/large/load';
import { MODEL_FILE } from '../../src/large/store';
import { layoutOf } from '../../src/neural/transformer/shape';
import { seeded } from '../../src/train/random';
import { folderOf } from '../folders';

const MERGES = [
  'Ġ t',
  'h e',
  'Ġt he',
  'Ġthe n',
  'Ġ a',
  'Ġa n',
  'r e',
  'Ġ T',
  'ĠT he',
  'i n',
  'Ġ m',
  'u c',
  'uc h',
  'Ġm uch',
  'Ċ Ċ',
];

/** Byte-level BPE writes each byte as a printable character. */
function byteTokens() {
  let spare = 0x100;
  const isPrintable = (byte) => (byte > 0x20 && byte < 0x7f) || (byte > 0xa0 && byte !== 0xad);
  return Array.from({ length: 256 }, (_, byte) => String.fromCharCode(isPrintable(byte) ? byte : spare++));
}

const TOKENS = ['<s>', ...byteTokens(), ...MERGES.map((merge) => merge.replace(' ', ''))];
export const tokenOf = (text) => TOKENS.indexOf(text.replace(' ', 'Ġ'));

export const SHAPE = {
  vocabulary: TOKENS.length,
  layers: 2,
  width: 128,
  inner: 96,
  heads: 4,
  keyHeads: 2,
  ropeBase: 1000,
  epsilon: 1e-5,
  start: 0,
};

const BYTE_LEVEL = { type: 'ByteLevel', add_prefix_space: false, use_regex: true };
const tokenizer = JSON.stringify({
  added_tokens: [],
  normalizer: null,
  post_processor: null,
  pre_tokenizer: BYTE_LEVEL,
  decoder: BYTE_LEVEL,
  model: { type: 'BPE', vocab: Object.fromEntries(TOKENS.map((token, id) => [token, id])), merges: MERGES },
});

const layout = layoutOf(SHAPE);
const random = seeded(1);

/** Whole numbers over a power of two, with a 127 in each row: both bfloat16 and 8 bits hold them exactly. */
function randomRow(columns) {
  const unit = 2 ** -(9 + Math.floor(2 * random()));
  return Array.from({ length: columns }, (_, at) => unit * (at === 0 ? 127 : Math.round(254 * random() - 127)));
}

const weights = new Map(
  layout.tensors.map((tensor) => {
    const rows = Array.from({ length: tensor.rows }, () => randomRow(tensor.columns));
    return [tensor, tensor.rows === 1 ? [rows[0].map((value) => (value > 0 ? 1.25 : 0.75))] : rows];
  }),
);

function safetensors() {
  let end = 0;
  const places = layout.tensors.map(({ name, rows, columns }) => [
    name,
    { dtype: 'BF16', data_offsets: [end, (end += 2 * rows * columns)] },
  ]);
  const header = Buffer.from(JSON.stringify(Object.fromEntries(places)));
  const bits = new Uint32Array(Float32Array.from([...weights.values()].flat(2)).buffer);
  const halves = Uint16Array.from(bits, (value) => value >>> 16);
  return Buffer.concat([
    Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer),
    header,
    Buffer.from(halves.buffer),
  ]);
}

export const FILES = { 'model.safetensors': safetensors(), 'tokenizer.json': Buffer.from(tokenizer) };
const pinned = (bytes) => ({ bytes: bytes.length, sha256: createHash('sha256').update(bytes).digest('hex') });

export const TINY = {
  name: 'Tiny',
  repository: 'test/tiny',
  revision: 'abc',
  licence: 'MIT',
  summary: '',
  languages: ['en'],
  memory: 1e6,
  shape: SHAPE,
  weights: pinned(FILES['model.safetensors']),
  tokenizer: pinned(FILES['tokenizer.json']),
};

/** Gives the path of the installed file. */
export async function installTiny(store = folderOf(), model = TINY) {
  await installLargeModel({ store, model, folder: folderOf(FILES) });
  return join(store, MODEL_FILE);
}

export const load = (path) => loadLargeModel(path, readFileSync(installedPath('dist', 'inference.wasm')));

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const times = (tensor, vector) => weights.get(tensor)!.map((row) => dot(row, vector));
const plus = (a, b) => a.map((value, at) => value + b[at]);

function normalized(vector, gains) {
  const size = Math.sqrt(dot(vector, vector) / vector.length + SHAPE.epsilon);
  return vector.map((value, at) => (value / size) * weights.get(gains)![0][at]);
}

function softmax(scores) {
  const total = scores.reduce((sum, score) => sum + Math.exp(score), 0);
  return scores.map((score) => Math.exp(score) / total);
}

const SIZE = SHAPE.width / SHAPE.heads;
const headOf = (vector, head) => vector.slice(head * SIZE, (head + 1) * SIZE);

function rotated(head, position) {
  const half = SIZE / 2;
  return head.map((value, at) => {
    const angle = position / SHAPE.ropeBase ** ((at % half) / half);
    return value * Math.cos(angle) + (at < half ? -head[at + half] : head[at - half]) * Math.sin(angle);
  });
}

function attention(block, inputs) {
  const [queries, keys, values] = [block.query, block.key, block.value].map((matrix) =>
    inputs.map((input) => times(matrix, input)),
  );
  return queries.map((query, position) =>
    Array.from({ length: SHAPE.heads }, (_, head) => {
      const shared = Math.floor(head / (SHAPE.heads / SHAPE.keyHeads));
      const asked = rotated(headOf(query, head), position);
      const scores = keys
        .slice(0, position + 1)
        .map((key, at) => dot(asked, rotated(headOf(key, shared), at)) / Math.sqrt(SIZE));
      return softmax(scores)
        .map((weight, at) => headOf(values[at], shared).map((value) => weight * value))
        .reduce(plus);
    }).flat(),
  );
}

/** The probability of each token after the start token and these. */
export function plainForward(tokens) {
  let states = [SHAPE.start, ...tokens].map((token) => weights.get(layout.embeddings)![token]);
  for (const block of layout.blocks) {
    const attended = attention(
      block,
      states.map((state) => normalized(state, block.attentionNorm)),
    );
    states = states.map((before, at) => {
      const state = plus(before, times(block.output, attended[at]));
      const input = normalized(state, block.feedNorm);
      const ups = times(block.up, input);
      const gated = times(block.gate, input).map((gate, unit) => (gate / (1 + Math.exp(-gate))) * ups[unit]);
      return plus(state, times(block.down, gated));
    });
  }
  return softmax(times(layout.embeddings, normalized(states.at(-1), layout.finalNorm)));
}
