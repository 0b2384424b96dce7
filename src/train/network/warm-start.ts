import { GATES, type Lexicon, type NetworkWeights, pairOf, type Quantised } from '../../neural/lstm/data';
import { readingOf } from '../../neural/lstm/endings';
import type { Matrix } from './matrix';
import type { Trainer } from './trainer';

/** Fills a row from a quantised one, and with zeros where that is shorter. */
function copyRow(target: Matrix, row: number, { values, scales }: Quantised, from: number): void {
  const length = values.length / scales.length;
  const floats = target.band(row, 1).values.fill(0);
  for (let at = 0; at < length; at++) floats[at] = values[from * length + at] * scales[from];
}

/** For each token, the id that an earlier lexicon read it as. */
function earlierIds({ tokens }: Lexicon, earlier: Lexicon): number[] {
  const ids = new Map(earlier.tokens.map((token, id) => [token, id]));
  return tokens.map((token) => readingOf(token, ids));
}

/**
 * Starts a trainer from a trained network, whose lexicon may differ and which may have fewer cells. A new token starts
 * as what it was read as. A new cell keeps its random gates, and has no say in the output until it has learned something.
 */
export function warmStart({ recipe: { shape }, lexicon, parameters }: Trainer, earlier: NetworkWeights): void {
  const { cells, width, input, feedback } = earlier.shape;
  if (cells > shape.cells || width !== shape.width || input !== shape.input || feedback !== shape.feedback) {
    throw new Error('The network to start from must have the same shape, or else only fewer cells.');
  }
  const { embeddings, pairEmbeddings, gates, biases, projection } = parameters;
  const ids = earlierIds(lexicon, earlier);
  ids.forEach((id, row) => copyRow(embeddings.weights, row, earlier.embeddings, id));
  lexicon.pairs.forEach((key, row) => {
    const pair = pairOf(earlier.pairs, ids[key >>> 16], ids[key & 0xffff]);
    if (pair >= 0) copyRow(pairEmbeddings.weights, row, earlier.pairEmbeddings, pair);
  });
  for (let from = 0; from < GATES * cells; from++) {
    const row = Math.floor(from / cells) * shape.cells + (from % cells);
    copyRow(gates.weights, row, earlier.gates, from);
    biases.weights.values[row] = earlier.biases[from];
  }
  for (let row = 0; row < width; row++) copyRow(projection.weights, row, earlier.projection, row);
}
