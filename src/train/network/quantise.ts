import type { NetworkWeights, Quantised } from '../../neural/lstm/data';
import type { Matrix } from './matrix';
import type { Trainer } from './trainer';

/** The largest value in a row. Embeddings make up most of the file, and with fewer levels they deflate further. */
const LEVELS = { dense: 127, embeddings: 47, pairs: 4 };

function quantiseRows({ values: floats, rows, columns }: Matrix, levels: number): Quantised {
  const values = new Int8Array(floats.length);
  const scales = new Float32Array(rows);
  for (let row = 0, from = 0; row < rows; row++, from += columns) {
    let largest = 0;
    for (let at = from; at < from + columns; at++) largest = Math.max(largest, Math.abs(floats[at]));
    scales[row] = largest / levels;
    for (let at = from; at < from + columns; at++) values[at] = Math.round(floats[at] / scales[row]);
  }
  return { values, scales };
}

export function quantise({ recipe, lexicon, parameters }: Trainer): NetworkWeights {
  return {
    ...lexicon,
    shape: recipe.shape,
    embeddings: quantiseRows(parameters.embeddings.weights, LEVELS.embeddings),
    pairEmbeddings: quantiseRows(parameters.pairEmbeddings.weights, LEVELS.pairs),
    gates: quantiseRows(parameters.gates.weights, LEVELS.dense),
    biases: parameters.biases.weights.values.slice(),
    projection: quantiseRows(parameters.projection.weights, LEVELS.dense),
  };
}
