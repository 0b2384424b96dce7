import assert from 'node:assert/strict';
import { ZLIB } from '../../../src/disk/zlib';
import { movableBuffers } from '../../../src/work/transfer';
import { decodeNetwork } from '../../../src/neural/lstm/decode';
import { encodeNetwork } from '../../../src/neural/lstm/encode';
import { packSections } from '../../../src/ngram/sections';
import { quantise } from '../../../src/train/network/quantise';
import { finished, inference, tinyTrainer } from '../../train/network/tiny';

const encoded = (weights) => encodeNetwork(weights, ZLIB);

describe('a network file', () => {
  const weights = quantise(finished(tinyTrainer(100)));
  const file = encoded(weights);
  const described = (fields: object) => packSections([new TextEncoder().encode(JSON.stringify(fields))], ZLIB);

  it('holds the whole network, as data that a worker can transfer', () => {
    const kernels = new Uint8Array(inference);
    const data = decodeNetwork(file, kernels, ZLIB);
    assert.deepEqual(structuredClone(data, { transfer: movableBuffers(data) }), { ...weights, kernels });
  });

  const faults = {
    'is text': ['foreign', new TextEncoder().encode('some text')],
    'holds an n-gram model': ['foreign', described({ order: 3 })],
    'is cut off': ['cut off', file.subarray(0, -1)],
    'has a changed byte': ['damaged', file.with(200, file[200] ^ 1)],
    'is of a later version': ['newer', described({ kind: 'network', version: 2 })],
    'has the wrong shape': ['damaged', encoded({ ...weights, shape: { ...weights.shape, cells: 64 } })],
    'has tokens out of order': ['damaged', encoded({ ...weights, tokens: weights.tokens.toReversed() })],
    'has a weight that is no number': ['damaged', encoded({ ...weights, biases: weights.biases.with(0, NaN) })],
  } as const;
  for (const [name, [fault, bytes]] of Object.entries(faults)) {
    it(`is refused if it ${name}`, () => assert.throws(() => decodeNetwork(bytes, inference, ZLIB), { fault }));
  }
});
